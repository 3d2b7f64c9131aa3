package bench

import (
	"context"
	"time"

	"trompe/engine/design"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/illusion/face"
)

var faces = []Benchmark{
	{"search/face", Seconds, "one seed, once, without verification", once(func(ctx context.Context, engine *flow.Engine, p illusion.Piece) error {
		_, err := face.Design.Explore(ctx, engine, design.Exploration{Piece: p, Seeds: []int{1}, Unverified: true})
		return err
	})},
	{"verify/face", Seconds, "the verification of one face, once", once(func(ctx context.Context, engine *flow.Engine, p illusion.Piece) error {
		_, err := face.Design.Verify(ctx, engine, p)
		return err
	})},
	interaction("face/drag", "one frame of a drag of the light", func(s *session) func(int) {
		s.Add(illusion.Piece{Kind: face.Design.Kind})
		return func(round int) { s.Set(face.Azimuth, illusion.Value{60 + 20*sway(round)}); s.shown() }
	}),
}

// once times work on a face that is too slow to repeat.
func once(work func(context.Context, *flow.Engine, illusion.Piece) error) func(context.Context, *flow.Engine) (float64, error) {
	return func(ctx context.Context, engine *flow.Engine) (float64, error) {
		start := time.Now()
		err := work(ctx, engine, face.Design.Seeded(illusion.Piece{Kind: face.Design.Kind}, 1))
		return time.Since(start).Seconds(), err
	}
}

func fineRaster(p illusion.Piece) illusion.Piece { return p.With(face.Fine, illusion.Value{1}) }
