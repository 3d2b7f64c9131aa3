package ppl

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"trompe/engine/graph"
)

// A fit is a point on its way to a mode of the posterior.
type fit struct {
	z, slope  []float32
	potential float32
	metric    metric // from the Hessian
}

// dampings are those of Levenberg and Marquardt, which are all tried at once.
var dampings = []float64{0, 1, 4, 16, 64, 512, 4096, 1 << 17}

// descend takes up to so many Newton steps on the fits, one for each problem.
// It leaves each with the metric of where it ends.
func (o *Observer) descend(ctx context.Context, e Evidence, fits []fit, steps int) error {
	moving := make([]int, len(fits))
	for i := range fits {
		moving[i] = i
	}
	for ; len(moving) > 0; steps-- {
		some := e
		some.Seen = pick(e.Seen, moving)
		if err := o.measure(ctx, some, fits, moving); err != nil || steps == 0 {
			return err
		}
		var tries []float32
		for _, i := range moving {
			tries = append(tries, fits[i].tries()...)
		}
		each := len(dampings) + 1
		results, err := o.run(ctx, o.point, some, each, values{o.z: tries})
		if err != nil {
			return err
		}
		var next []int
		for j, i := range moving {
			if fits[i].takeBest(row(tries, j, each*o.Latents), row(results[0], j, each)) {
				next = append(next, i)
			}
		}
		moving = next
	}
	return nil
}

func pick[T any](all []T, which []int) []T {
	picked := make([]T, len(which))
	for i, at := range which {
		picked[i] = all[at]
	}
	return picked
}

// measure finds the slope and the Hessian of some fits, one column an item.
func (o *Observer) measure(ctx context.Context, e Evidence, fits []fit, which []int) error {
	d := o.Latents
	points, axes := make([][]float32, len(which)), make([]float32, d*d)
	for j, i := range which {
		points[j] = fits[i].z
	}
	for i := range d {
		axes[i*d+i] = 1
	}
	results, err := o.run(ctx, o.curve, e, d, values{o.z: repeatEach(points, d), o.toward: slices.Repeat(axes, len(which))})
	if err != nil {
		return err
	}
	for j, i := range which {
		fits[i].metric, fits[i].slope = laplace(mat.NewDense(d, d, graph.Widen(row(results[0], j, d*d)))), row(results[2], j*d, d)
	}
	return nil
}

// tries returns the fit's own point, and where each damping leads.
func (f fit) tries() []float32 {
	var along mat.VecDense
	along.MulVec(f.metric.axes.T(), mat.NewVecDense(len(f.z), graph.Widen(f.slope)))
	tries, damped, move := slices.Clone(f.z), make([]float64, len(f.z)), make([]float32, len(f.z))
	for _, damping := range dampings {
		for k, variance := range f.metric.variances {
			damped[k] = along.AtVec(k) / (1/variance + damping)
		}
		apply(move, -1, f.metric.axes.RawMatrix().Data, damped)
		for k, z := range f.z {
			tries = append(tries, z+move[k])
		}
	}
	return tries
}

// takeBest reports whether one of the tries is better enough to go on from.
func (f *fit) takeBest(tries, potentials []float32) bool {
	const progress = 2e-3
	best := 0
	for i, u := range potentials {
		if u < potentials[best] || math.IsNaN(float64(potentials[best])) {
			best = i
		}
	}
	if f.potential = potentials[0]; f.potential-potentials[best] < progress || potentials[best] != potentials[best] {
		return false
	}
	f.z, f.potential = row(tries, best, len(f.z)), potentials[best]
	return true
}
