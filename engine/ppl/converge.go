package ppl

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"trompe/engine/graph"
)

// A Patience says when a corrected run may stop.
type Patience struct {
	Effective float64 // draws of every quantity
	MaxDraws  int     // from each chain
	MaxLeaps  int
}

// Converge judges evidence afresh with Metropolis-corrected chains. Each starts
// from the best of fits of its own, so they are dispersed over the modes that matter.
// The mass, ε and the trajectories' length adapt in a warm-up.
func (o *Observer) Converge(ctx context.Context, e Evidence, s Start, patience Patience) ([]Posterior, error) {
	c, err := o.disperse(ctx, e, s)
	if err != nil {
		return nil, err
	}
	leaps, err := c.warmUp(ctx, patience.MaxLeaps)
	if err != nil {
		return nil, err
	}
	posteriors, open := make([]Posterior, len(c.problems)), make([]int, len(c.problems))
	for i := range open {
		open[i], posteriors[i] = i, c.noDraws()
	}
	for draws, round := 0, 120; len(open) > 0 && draws < patience.MaxDraws; draws, round = draws+round, max(round, draws/2) {
		if err := c.draw(ctx, leaps, round, pick(pointers(posteriors), open)); err != nil {
			return nil, err
		}
		var left []int
		rough := false
		for j, i := range open {
			p := &posteriors[i]
			if p.diagnose(); p.RHat < WellMixed && p.Effective >= patience.Effective {
				continue
			}
			// Divergences mean that ε is too long for part of the posterior. So far it was all warm-up.
			if left = append(left, j); p.Divergences > roughShare*len(p.Draws[0][0])*c.each/100 && 3*(draws+round) < patience.MaxDraws {
				floats.Scale(0.6, row(c.epsilon, j, c.each))
				*p, rough = c.noDraws(), true
			}
		}
		if c, open = c.only(left), pick(open, left); rough {
			leaps = min(leaps*5/3, patience.MaxLeaps)
		}
	}
	return posteriors, nil
}

// roughShare is the percentage of divergent transitions above which ε is shortened.
const roughShare = 2

func pointers[T any](values []T) []*T {
	all := make([]*T, len(values))
	for i := range values {
		all[i] = &values[i]
	}
	return all
}

func (c *Chains) noDraws() Posterior {
	p := Posterior{Draws: make([][][]float64, c.Quantities)}
	for q := range p.Draws {
		p.Draws[q] = make([][]float64, c.each)
	}
	return p
}

// draw adds so many transitions to each problem's posterior.
func (c *Chains) draw(ctx context.Context, leaps, count int, posteriors []*Posterior) error {
	for range count {
		t, err := c.transition(ctx, leaps)
		if err != nil {
			return err
		}
		for i := range c.epsilon {
			posteriors[i/c.each].record(i%c.each, row(c.quantities, i, c.Quantities), t.diverged(i))
		}
	}
	return nil
}

// disperse starts each chain as a problem of its own, and then groups them.
func (o *Observer) disperse(ctx context.Context, e Evidence, s Start) (*Chains, error) {
	apart, each := e, Start{Chains: 1, Tries: s.Tries}
	apart.Seen = nil
	for i := range len(e.Seen) * s.Chains {
		apart.Seen, each.Seeds = append(apart.Seen, e.Seen[i/s.Chains]), append(each.Seeds, s.Seeds[i/s.Chains]<<16+uint64(i%s.Chains))
		if s.Hints != nil {
			each.Hints = append(each.Hints, s.Hints[i/s.Chains])
		}
	}
	c, err := o.Start(ctx, apart, each)
	if err != nil {
		return nil, err
	}
	var problems []problem
	for group := range slices.Chunk(c.problems, s.Chains) {
		problems = append(problems, group[0])
	}
	c.Evidence, c.each, c.problems = e, s.Chains, problems
	return c, nil
}

// only returns the chains of some of the problems.
func (c *Chains) only(problems []int) *Chains {
	some := &Chains{Observer: c.Observer, Evidence: c.Evidence, each: c.each, problems: pick(c.problems, problems)}
	some.Seen = pick(c.Seen, problems)
	for _, p := range problems {
		some.z, some.slope = append(some.z, row(c.z, p, c.each*c.Latents)...), append(some.slope, row(c.slope, p, c.each*c.Latents)...)
		some.potential, some.epsilon = append(some.potential, row(c.potential, p, c.each)...), append(some.epsilon, row(c.epsilon, p, c.each)...)
		some.quantities = append(some.quantities, row(c.quantities, p, c.each*c.Quantities)...)
	}
	return some
}

// transition is one step of Hamiltonian Monte Carlo, with its correction.
func (c *Chains) transition(ctx context.Context, leaps int) (trajectory, error) {
	t, err := c.propose(ctx, leaps, 0.7)
	for i := 0; i < len(c.epsilon) && err == nil; i++ {
		if c.problems[i/c.each].rng.Float64() < t.acceptance(i) {
			c.accept(t, i)
		}
	}
	return t, err
}

// warmUp returns the number of leaps that crosses most of the problems' posteriors.
func (c *Chains) warmUp(ctx context.Context, maxLeaps int) (leaps int, err error) {
	reaches, leaps := slices.Repeat([]float64{1}, len(c.problems)), min(16, maxLeaps)
	windows := []int{25, 20, 30, 45, 20}
	for w, length := range windows {
		draws, slopes, err := c.tune(ctx, leaps, length, reaches)
		if err != nil {
			return 0, err
		}
		needs := make([]float64, len(c.problems))
		for p := range c.problems {
			needs[p] = 2 * reaches[p] / slices.Max(row(c.epsilon, p, c.each))
			if w > 0 && w < len(windows)-1 {
				var learned metric
				learned, reaches[p] = c.problems[p].mass.learn(draws[p], slopes[p])
				c.problems[p].mass = learned.mass()
			}
		}
		slices.Sort(needs)
		leaps = int(min(float64(maxLeaps), math.Ceil(1.8*needs[len(needs)*4/5])))
	}
	return leaps, nil
}

// tune adapts each chain's ε over some transitions, by Robbins and Monro's rule,
// and returns each problem's draws and slopes.
func (c *Chains) tune(ctx context.Context, leaps, length int, reaches []float64) (draws, slopes []*mat.Dense, err error) {
	const wanted = 0.93 // a ridge is steepest where a warm-up has not been
	for range c.problems {
		draws, slopes = append(draws, mat.NewDense(length*c.each, c.Latents, nil)), append(slopes, mat.NewDense(length*c.each, c.Latents, nil))
	}
	for n := range length {
		t, err := c.transition(ctx, leaps)
		if err != nil {
			return nil, nil, err
		}
		for i := range c.epsilon {
			p := i / c.each
			c.epsilon[i] = min(c.epsilon[i]*math.Exp(4*(t.acceptance(i)-wanted)/math.Sqrt(float64(n+4))), 1.2, 3*reaches[p]/float64(leaps))
			draws[p].SetRow(n*c.each+i%c.each, graph.Widen(row(c.z, i, c.Latents)))
			slopes[p].SetRow(n*c.each+i%c.each, graph.Widen(row(c.slope, i, c.Latents)))
		}
	}
	return draws, slopes, nil
}
