package ppl

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"trompe/engine/graph"
)

// A Schedule is the paper's N, L, ε and skip.
type Schedule struct {
	Samples int // from each chain, besides the skipped
	Leaps   int
	// Step is ε, in the posterior's standard deviations. At 0 it adapts.
	Step float64
	Skip int
}

// quarterTurn is how long a trajectory takes to forget its start in a normal posterior.
const quarterTurn = math.Pi / 2

// An Inference is the mean of some samples, and what it takes to differentiate that.
type Inference struct {
	Means [][]float32 // of the quantities, for each problem
	// Diverged is the share of each problem's chains that diverged. They count for nothing.
	Diverged []float64

	chains       *Chains
	schedule     Schedule
	trajectories []trajectory
	lost         []bool // for each chain
}

// Infer continues the chains without the Metropolis correction, which has no derivative.
func (c *Chains) Infer(ctx context.Context, s Schedule) (*Inference, error) {
	for i := range c.epsilon {
		if c.epsilon[i] = min(c.epsilon[i], 1.25*quarterTurn/float64(s.Leaps)); s.Step > 0 {
			c.epsilon[i] = s.Step
		}
	}
	inf := &Inference{chains: c, schedule: s, lost: make([]bool, len(c.epsilon))}
	sums, acceptance := make([]float64, len(c.quantities)), make([]float64, len(c.problems))
	for n := range s.Skip + s.Samples {
		t, err := c.propose(ctx, s.Leaps, 0.4)
		if err != nil {
			return nil, err
		}
		for i := range inf.lost {
			acceptance[i/c.each] += t.acceptance(i) / float64(c.each*(s.Skip+s.Samples))
			if inf.lost[i] = inf.lost[i] || t.diverged(i); !t.diverged(i) {
				c.accept(t, i)
			}
		}
		if inf.trajectories = append(inf.trajectories, t); n >= s.Skip {
			floats.Add(sums, graph.Widen(c.quantities))
		}
	}
	for p := range c.problems {
		inf.summarize(p, sums)
		c.recover(p, acceptance[p], inf.lost)
	}
	return inf, c.refreshIf(ctx, slices.Contains(inf.lost, true))
}

func (inf *Inference) summarize(p int, sums []float64) {
	c := inf.chains
	mean, kept := make([]float64, c.Quantities), 0.0
	for i := p * c.each; i < (p+1)*c.each; i++ {
		if !inf.lost[i] {
			floats.Add(mean, row(sums, i, c.Quantities))
			kept++
		}
	}
	if floats.Scale(1/(kept*float64(inf.schedule.Samples)), mean); kept == 0 {
		mean = graph.Widen(row(c.quantities, p*c.each, c.Quantities)) // where a chain last was
	}
	inf.Means, inf.Diverged = append(inf.Means, graph.Narrow(mean)), append(inf.Diverged, 1-kept/float64(c.each))
}

// recover steers a problem's ε toward small errors in energy, and gives its lost chains a new start.
func (c *Chains) recover(p int, acceptance float64, lost []bool) {
	const wanted = 0.85
	for i := p * c.each; i < (p+1)*c.each; i++ {
		if c.epsilon[i] *= math.Exp(acceptance - wanted); lost[i] {
			copy(row(c.z, i, c.Latents), c.problems[p].mode.z)
		}
	}
}

func (c *Chains) refreshIf(ctx context.Context, moved bool) error {
	if !moved {
		return nil
	}
	return c.refresh(ctx)
}

// Pullback takes the derivative of a loss by each problem's means, and returns
// that by what it saw. The chains must not have moved on.
//
// A chain starts at a fixed offset from the mode, which itself moves with what is
// seen. That makes the derivative right for a normal posterior however short the run.
func (inf *Inference) Pullback(ctx context.Context, byMeans [][]float32) ([][]float32, error) {
	c := inf.chains
	byStart, bySeen, err := inf.retrace(ctx, byMeans)
	if err != nil {
		return nil, err
	}
	var modes, toward []float32
	starts, direct := inf.average(byStart, bySeen)
	for p, problem := range c.problems {
		move := make([]float32, c.Latents)
		apply(move, -1, problem.mass.covariance, starts[p]) // ∂mode/∂seen = −H⁻¹ ∂²U/∂z∂seen
		modes, toward = append(modes, problem.mode.z...), append(toward, move...)
	}
	results, err := c.run(ctx, c.curve, c.Evidence, 1, values{c.Observer.z: modes, c.toward: toward})
	if err != nil {
		return nil, err
	}
	gradients := make([][]float32, len(direct))
	for p, gradient := range direct {
		floats.Add(gradient, graph.Widen(row(results[1], p, c.Shown)))
		gradients[p] = graph.Narrow(gradient)
	}
	return gradients, nil
}

// retrace returns each chain's derivatives of its own mean: by its start, and by what it saw.
func (inf *Inference) retrace(ctx context.Context, byMeans [][]float32) (byZ []float32, bySeen []float64, err error) {
	c := inf.chains
	byZ, bySeen = make([]float32, len(c.z)), make([]float64, len(inf.lost)*c.Shown)
	wanted := repeatEach(byMeans, c.each)
	for i := range wanted {
		wanted[i] /= float32(inf.schedule.Samples)
	}
	for n, t := range slices.Backward(inf.trajectories) {
		if n < inf.schedule.Skip {
			clear(wanted)
		}
		results, err := c.run(ctx, c.back, c.Evidence, c.each, values{c.Observer.z: t.z, c.step: t.step, c.kick: t.kick, c.leaps: {float32(t.leaps)}, c.toward: byZ, c.wanted: wanted})
		if err != nil {
			return nil, nil, err
		}
		byZ = results[0]
		floats.Add(bySeen, graph.Widen(results[1]))
	}
	return byZ, bySeen, nil
}

// wild is how many times the median a chain's derivative may be. On a long
// trajectory one can grow without bound, and would swamp the rest.
const wild = 4

// average returns the means over each problem's chains.
func (inf *Inference) average(byStart []float32, bySeen []float64) (starts, direct [][]float64) {
	c := inf.chains
	for p := range c.problems {
		var kept []int
		var norms []float64
		for i := p * c.each; i < (p+1)*c.each; i++ {
			if norm := floats.Norm(row(bySeen, i, c.Shown), 2); !inf.lost[i] && norm-norm == 0 && finite(row(byStart, i, c.Latents)) {
				kept, norms = append(kept, i), append(norms, norm)
			}
		}
		start, seen, sorted := make([]float64, c.Latents), make([]float64, c.Shown), slices.Sorted(slices.Values(norms))
		for j, i := range kept {
			weight := 1 / float64(len(kept))
			if limit := wild * sorted[len(sorted)/2]; norms[j] > limit {
				weight *= limit / norms[j]
			}
			floats.AddScaled(start, weight, graph.Widen(row(byStart, i, c.Latents)))
			floats.AddScaled(seen, weight, row(bySeen, i, c.Shown))
		}
		starts, direct = append(starts, start), append(direct, seen)
	}
	return starts, direct
}
