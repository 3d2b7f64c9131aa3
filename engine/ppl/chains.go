package ppl

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// Chains are Markov chains on a batch of problems, the same number on each.
type Chains struct {
	*Observer
	Evidence
	each     int
	problems []problem
	// These hold a part for each chain.
	z, potential, slope, quantities []float32
	epsilon                         []float64
}

type problem struct {
	mode fit
	mass mass
	rng  *rand.Rand
}

// A Start says how chains find their problems' modes.
type Start struct {
	Chains int      // on each problem
	Tries  int      // fits from random points, of which the best is taken
	Seeds  []uint64 // one for each problem
	// Hints are one more point to fit from, for each problem; optional.
	Hints [][]float32
}

const newtonSteps = 60

// Start fits each problem, and scatters its chains around the best fit by Laplace's approximation.
func (o *Observer) Start(ctx context.Context, e Evidence, s Start) (*Chains, error) {
	c := &Chains{Observer: o, Evidence: e, each: s.Chains, problems: make([]problem, len(e.Seen)), epsilon: slices.Repeat([]float64{0.5}, s.Chains*len(e.Seen))}
	all := e
	all.Seen = nil
	var fits []fit
	for i := range c.problems {
		c.problems[i].rng = rand.New(rand.NewPCG(s.Seeds[i], uint64(s.Chains)))
		for range s.Tries {
			fits, all.Seen = append(fits, fit{z: c.problems[i].normal(o.Latents)}), append(all.Seen, e.Seen[i])
		}
		if s.Hints != nil {
			fits, all.Seen = append(fits, fit{z: s.Hints[i]}), append(all.Seen, e.Seen[i])
		}
	}
	if err := o.descend(ctx, all, fits, newtonSteps); err != nil {
		return nil, err
	}
	for i := range c.problems {
		p := &c.problems[i]
		p.mode = slices.MaxFunc(row(fits, i, len(fits)/len(c.problems)), func(a, b fit) int { return cmp.Compare(-a.potential, -b.potential) }) // NaN is least
		p.mass = p.mode.metric.mass()
		for range c.each {
			c.z = append(c.z, p.nearMode()...)
		}
	}
	return c, c.refresh(ctx)
}

func (p *problem) normal(size int) []float32 {
	values := make([]float32, size)
	for i := range values {
		values[i] = float32(p.rng.NormFloat64())
	}
	return values
}

func (p *problem) nearMode() []float32 {
	z := make([]float32, len(p.mode.z))
	apply(z, 1, p.mass.root, p.normal(len(z)))
	for i, center := range p.mode.z {
		z[i] += center
	}
	return z
}

func (c *Chains) refresh(ctx context.Context) error {
	results, err := c.run(ctx, c.point, c.Evidence, c.each, values{c.Observer.z: c.z})
	if err == nil {
		c.potential, c.slope, c.quantities = results[0], results[1], results[2]
	}
	return err
}

// Follow gives the problems new evidence, a little different from the last. Each
// mode and mass is found again, and the chains move along with their mode.
func (c *Chains) Follow(ctx context.Context, e Evidence) error {
	const steps = 3
	fits := make([]fit, len(c.problems))
	for i, p := range c.problems {
		fits[i] = p.mode
	}
	if err := c.descend(ctx, e, fits, steps); err != nil {
		return err
	}
	for i := range c.z {
		p, k := i/c.Latents/c.each, i%c.Latents
		c.z[i] += fits[p].z[k] - c.problems[p].mode.z[k]
	}
	for i, f := range fits {
		c.problems[i].mode, c.problems[i].mass = f, f.metric.mass()
	}
	c.Evidence = e
	return c.refresh(ctx)
}

// A trajectory is one leapfrog run of every chain. Its end is the checkpoint
// from which it is retraced.
type trajectory struct {
	leaps               int
	z, step, kick       []float32
	gain                []float64 // of energy, for each chain; NaN counts as infinite
	potential, slope, q []float32
}

// divergence is the error in energy at which a trajectory has left the posterior.
const divergence = 50

func (t trajectory) acceptance(chain int) float64 { return math.Exp(min(0, -t.gain[chain])) }
func (t trajectory) diverged(chain int) bool      { return t.gain[chain] > divergence }

// propose draws momenta and integrates. Each chain's ε is shortened by up to
// jitter of itself, which breaks resonances.
func (c *Chains) propose(ctx context.Context, leaps int, jitter float64) (trajectory, error) {
	d, count := c.Latents, len(c.epsilon)
	t := trajectory{leaps: leaps, kick: make([]float32, count*d*d), gain: make([]float64, count)}
	step, epsilons, white := make([]float32, count*d), make([]float64, count), make([]float64, d)
	for i := range count {
		p := &c.problems[i/c.each]
		epsilons[i] = c.epsilon[i] * (1 - jitter*p.rng.Float64())
		for k := range white {
			white[k] = p.rng.NormFloat64()
			t.gain[i] -= white[k] * white[k] / 2
		}
		apply(row(step, i, d), epsilons[i], p.mass.root, white)
		for k, v := range p.mass.covariance {
			t.kick[i*d*d+k] = float32(epsilons[i] * epsilons[i] * v)
		}
	}
	results, err := c.run(ctx, c.forth, c.Evidence, c.each, values{c.Observer.z: c.z, c.step: step, c.kick: t.kick, c.leaps: {float32(leaps)}})
	if err != nil {
		return t, err
	}
	t.potential, t.slope, t.q, t.z, t.step = results[0], results[1], results[2], results[3], results[4]
	for i := range count {
		apply(white, 1/epsilons[i], c.problems[i/c.each].mass.inverseRoot, row(t.step, i, d))
		t.gain[i] += float64(t.potential[i]) - float64(c.potential[i])
		for _, v := range white {
			t.gain[i] += v * v / 2
		}
		if !finite(row(t.q, i, c.Quantities)) || math.IsNaN(t.gain[i]) {
			t.gain[i] = math.Inf(1)
		}
	}
	return t, nil
}

func finite(values []float32) bool {
	return !slices.ContainsFunc(values, func(v float32) bool { return v-v != 0 })
}

// accept moves a chain to the end of a trajectory.
func (c *Chains) accept(t trajectory, i int) {
	c.potential[i] = t.potential[i]
	copy(row(c.z, i, c.Latents), row(t.z, i, c.Latents))
	copy(row(c.slope, i, c.Latents), row(t.slope, i, c.Latents))
	copy(row(c.quantities, i, c.Quantities), row(t.q, i, c.Quantities))
}

// Draws returns where a problem's chains are now, by quantity.
func (c *Chains) Draws(problem int) [][]float64 {
	draws := make([][]float64, c.Quantities)
	for i, v := range row(c.quantities, problem, c.each*c.Quantities) {
		draws[i%c.Quantities] = append(draws[i%c.Quantities], float64(v))
	}
	return draws
}
