package bench

import (
	"context"
	"image"

	"trompe/app/gallery"
	"trompe/app/training"
	"trompe/engine/flow"
)

var throughputs = []Benchmark{
	{"encode/cpu", Rate, "the shipped flow, forward, in batches of 256", on("cpu", encode)},
	{"encode/gl", Rate, "the same through OpenGL, with upload and read-back", on("gl", encode)},
	{"train/cpu", Rate, "whole iterations of 256 patches: sampling, gradient and Adam", on("cpu", train)},
}

// on measures the rate of work on one batch, on a fixed back end.
func on(backend string, prepare func(context.Context, *flow.Engine, *image.RGBA) (batch func(int) error, err error)) func(context.Context, *flow.Engine) (float64, error) {
	return func(ctx context.Context, _ *flow.Engine) (float64, error) {
		engine, err := flow.NewEngine(backend)
		if err != nil {
			return 0, err
		}
		defer engine.Close()
		sample, err := gallery.Sample()
		if err != nil {
			return 0, err
		}
		batch, err := prepare(ctx, engine, training.Shrink(sample.Photo))
		if err != nil {
			return 0, err
		}
		took, err := median(batch)
		return flow.Batch / took.Seconds(), err
	}
}

func encode(ctx context.Context, engine *flow.Engine, photo *image.RGBA) (func(int) error, error) {
	f, patches, z := engine.Flow(nil, flow.Batch), make([]float32, flow.Batch*flow.Dims), make([]float32, flow.Batch*flow.Dims)
	for i := range flow.Batch {
		flow.Cut(patches[i*flow.Dims:], photo, image.Pt(i%16, i/16).Mul(flow.Side))
	}
	return func(int) error { return f.Encode(ctx, patches, z) }, nil
}

func train(ctx context.Context, engine *flow.Engine, photo *image.RGBA) (func(int) error, error) {
	m := flow.Shipped()
	t, err := flow.NewTrainer(engine.BackendFor(m.Architecture, flow.Batch), m, []*image.RGBA{photo},
		flow.Schedule{Iterations: flow.MaxIterations, Batch: flow.Batch, Rate: m.UsualRate()})
	return func(int) error {
		_, err := t.Step(ctx)
		return err
	}, err
}
