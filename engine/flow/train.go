package flow

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gorgonia.org/gorgonia"

	"trompe/engine/graph"
)

// A Schedule says how long and how fast to train.
type Schedule struct {
	Iterations int     // in all, counting those that the starting model has had
	Batch      int     // patches an iteration
	Rate       float64 // Adam's, at its peak
	Seed       uint64
}

// Limits on a schedule.
const (
	MaxIterations = 1_000_000_000
	MaxBatch      = 4096
)

// Check reports whether training can follow the schedule.
func (s Schedule) Check() error {
	switch {
	case s.Iterations < 1 || s.Iterations > MaxIterations:
		return fmt.Errorf("training takes 1 to %d iterations, not %d", MaxIterations, s.Iterations)
	case s.Batch < 1 || s.Batch > MaxBatch:
		return fmt.Errorf("a batch has 1 to %d patches, not %d", MaxBatch, s.Batch)
	case !(s.Rate > 0 && s.Rate <= 1):
		return fmt.Errorf("the learning rate is above 0 and at most 1, not %v", s.Rate)
	}
	return nil
}

// UsualRate returns a peak rate that suits the architecture: wider and deeper
// models need a lower one.
func (a Architecture) UsualRate() float64 {
	return 8e-3 * min(1, 32/float64(a.Width)) * min(1, math.Sqrt(8/float64(a.Steps)))
}

const (
	warmUp = 100 // iterations in which the rate rises; Adam's state is not saved, so a resumed run needs them too
	// spike is how many times the usual norm a gradient may have before it is
	// scaled down. One rare patch can otherwise undo hours of training.
	spike = 2
)

// A Trainer fits a model to photographs by maximum likelihood.
type Trainer struct {
	Schedule
	model     Model
	first     int // the starting model's iterations
	photos    []*image.RGBA
	objective *objective
	adam      *graph.Optimizer
	usualNorm float32
}

// NewTrainer continues the training of start.
func NewTrainer(backend graph.Backend, start *Model, photos []*image.RGBA, s Schedule) (*Trainer, error) {
	t := &Trainer{Schedule: s, model: *start, first: start.Iterations, photos: photos}
	t.model.weights = slices.Clone(start.weights)
	t.adam = graph.NewOptimizer(t.model.weights, gorgonia.NewAdamSolver(gorgonia.WithBeta2(0.99)))
	var err error
	if t.objective, err = newObjective(backend, start.Architecture, t.model.weights, t.adam.Grad, s.Batch); err != nil {
		return nil, err
	}
	return t, nil
}

// Iteration returns how many iterations the model has had.
func (t *Trainer) Iteration() int { return t.model.Iterations }

// Done reports whether the schedule is over.
func (t *Trainer) Done() bool { return t.model.Iterations >= t.Iterations }

// Model returns a copy of the model as it is now.
func (t *Trainer) Model() *Model {
	m := t.model
	m.weights = slices.Clone(m.weights)
	return &m
}

// Close frees the compiled program.
func (t *Trainer) Close() { t.objective.program.Close() }

// Step trains on one batch, and returns its bits per dimension beforehand.
// After an error the model is as it was.
func (t *Trainer) Step(ctx context.Context) (float64, error) {
	sample(t.objective.patches, t.photos, rand.NewPCG(t.Seed, uint64(t.model.Iterations)+1))
	loss, err := t.objective.eval(ctx)
	if err != nil {
		return 0, err
	}
	if !t.clip() || math.IsNaN(loss-loss) {
		return 0, errors.New("training diverged; lower the rate")
	}
	if err := t.adam.Step(t.rate()); err != nil {
		return 0, err
	}
	t.model.Iterations++
	return loss, nil
}

// rate rises, then falls along half a cosine.
func (t *Trainer) rate() float64 {
	rising := min(1, float64(t.model.Iterations-t.first+1)/warmUp)
	return t.Rate * rising * (1 + math.Cos(math.Pi*float64(t.model.Iterations)/float64(t.Iterations))) / 2
}

// clip tames a spike in the gradient, and reports whether the gradient is finite.
func (t *Trainer) clip() bool {
	grad := blas32.Vector{N: len(t.objective.grad), Inc: 1, Data: t.objective.grad}
	norm := float32(math.Sqrt(float64(blas32.Dot(grad, grad))))
	if t.usualNorm == 0 {
		t.usualNorm = norm
	}
	if limit := spike * t.usualNorm; norm > limit {
		blas32.Scal(limit/norm, grad)
	}
	t.usualNorm += 0.02 * (min(norm, spike*t.usualNorm) - t.usualNorm)
	return !math.IsNaN(float64(norm - norm))
}
