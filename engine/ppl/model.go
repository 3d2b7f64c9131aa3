package ppl

import "trompe/engine/graph"

// A Program samples a scene, observes what was seen, and returns the quantities to infer.
type Program func(m *Model, seen *graph.Node) *graph.Node

// A Model collects the density of a program. Its latents are standard normal.
type Model struct {
	latents *graph.Node // nil while they are being counted
	count   int
	// Both are log-densities, or nil. correction is what priors add to the standard normal.
	correction, likelihood *graph.Node
}

// A Prior is a distribution to sample from.
type Prior interface {
	// Draw turns standard normal numbers into draws. It also returns what must be
	// added to their log-density for that to be the prior's, or nil.
	Draw(z *graph.Node) (x, correction *graph.Node)
}

// A Likelihood is a distribution to observe under.
type Likelihood interface {
	// LogDensity may leave out constants, and need not sum over elements.
	LogDensity(x *graph.Node) *graph.Node
}

// Sample returns size independent draws.
func (m *Model) Sample(p Prior, size int) *graph.Node {
	z := graph.Input(size)
	if m.latents != nil {
		z = m.latents.Slice(m.count, m.count+size)
	}
	m.count += size
	x, correction := p.Draw(z)
	m.correction = plus(m.correction, correction)
	return x
}

// Observe conditions the model on x.
func (m *Model) Observe(l Likelihood, x *graph.Node) {
	m.likelihood = plus(m.likelihood, l.LogDensity(x))
}

func plus(sum, terms *graph.Node) *graph.Node {
	switch {
	case terms == nil:
		return sum
	case sum == nil:
		return terms.Sum()
	}
	return sum.Add(terms.Sum())
}

// trace returns a program's potential, −log p up to a constant, and its quantities.
// The likelihood is raised to the power sharpness.
func (p Program) trace(z, seen, sharpness *graph.Node) (potential, quantities *graph.Node) {
	m := Model{latents: z}
	quantities, potential = p(&m, seen), z.Square().Sum().Scale(0.5)
	if m.correction != nil {
		potential = potential.Sub(m.correction)
	}
	if m.likelihood != nil {
		potential = potential.Sub(m.likelihood.Mul(sharpness))
	}
	return potential, quantities.Spread()
}
