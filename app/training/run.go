package training

import (
	"context"
	"errors"
	"image"
	"time"

	"trompe/app/export"
	"trompe/engine/flow"
)

const (
	milestones      = 20 // validations in a run
	reportEvery     = 100 * time.Millisecond
	checkpointEvery = 5 * time.Second
)

// A Run is one spell of training.
type Run struct {
	Engine       *flow.Engine
	Architecture flow.Architecture
	Start        *flow.Model // nil for a fresh start
	Schedule     flow.Schedule
	Photos       []*image.RGBA
	Validation   []*image.RGBA // optional
	Output       string        // the model's file; without one, nothing is written
}

// Progress is the state of a run.
type Progress struct {
	Backend    string
	Iteration  int
	Bits       float64  // per dimension, in a running mean over recent batches
	Validation *float64 // bits per dimension at the last milestone
	Milestone  bool
	Model      *flow.Model // at the last milestone
}

// Train runs to the end of the schedule, calling report about ten times a
// second. Cancelling it leaves a checkpoint.
func (r Run) Train(ctx context.Context, report func(Progress)) (p Progress, err error) {
	t, err := r.trainer(ctx, &p)
	if err != nil {
		return p, err
	}
	defer t.Close()
	first, reported, saved := t.Iteration(), time.Now(), time.Now()
	for !t.Done() && err == nil {
		if err = r.step(ctx, t, &p, first); err == nil && (p.Milestone || time.Since(reported) > reportEvery) {
			report(p)
			reported = time.Now()
		}
		if interrupted := ctx.Err() != nil && t.Iteration() > first; r.Output != "" && (interrupted || err == nil && time.Since(saved) > checkpointEvery) {
			err, saved = errors.Join(err, export.Model(r.Output+CheckpointSuffix, t.Model())), time.Now()
		}
	}
	if err == nil && p.Model == nil { // the starting model had had all its iterations
		p.Bits, err = r.Engine.Flow(t.Model(), 0).Validate(ctx, r.Photos)
		err = errors.Join(err, r.milestone(ctx, t, &p))
	}
	if err != nil || r.Output == "" {
		return p, err
	}
	return p, finish(r.Output, p.Model)
}

func (r Run) trainer(ctx context.Context, p *Progress) (_ *flow.Trainer, err error) {
	if r.Start == nil {
		if r.Start, err = flow.NewModel(ctx, r.Architecture, r.Photos, r.Schedule.Seed); err != nil {
			return nil, err
		}
	}
	// What decides is one iteration, three passes a patch: the card waits for the optimizer between them.
	backend := r.Engine.BackendFor(r.Architecture, 3*r.Schedule.Batch)
	p.Backend, p.Iteration = backend.Name(), r.Start.Iterations
	return flow.NewTrainer(backend, r.Start, r.Photos, r.Schedule)
}

func (r Run) step(ctx context.Context, t *flow.Trainer, p *Progress, first int) error {
	bits, err := t.Step(ctx)
	if err != nil {
		return err
	}
	p.Iteration = t.Iteration()
	// The mean remembers about a tenth of the run so far, and at most 500 batches.
	p.Bits += (bits - p.Bits) / min(500, 1+float64(p.Iteration-first-1)/10)
	if p.Milestone = p.Iteration*milestones/t.Iterations > (p.Iteration-1)*milestones/t.Iterations; !p.Milestone {
		return nil
	}
	return r.milestone(ctx, t, p)
}

func (r Run) milestone(ctx context.Context, t *flow.Trainer, p *Progress) error {
	if p.Model = t.Model(); r.Validation == nil {
		return nil
	}
	bits, err := r.Engine.Flow(p.Model, 0).Validate(ctx, r.Validation)
	p.Validation = &bits
	return err
}

// Quick returns a run that fits a small model to one picture in seconds.
func Quick(engine *flow.Engine, picture *image.RGBA) Run {
	a := flow.Architecture{Steps: 8, Width: 12, Coupling: flow.Additive}
	return Run{
		Engine: engine, Architecture: a, Photos: []*image.RGBA{picture},
		Schedule: flow.Schedule{Iterations: 2500, Batch: 64, Rate: 2 * a.UsualRate(), Seed: flow.UsualSeed},
	}
}
