package bench

import (
	"context"

	"trompe/engine/design"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/illusion/color"
	"trompe/engine/illusion/face"
	"trompe/engine/illusion/size"
	"trompe/engine/illusion/thermometer"
)

var designs = []Benchmark{
	{"design/thermometer", Seconds, "a search step with the paper's 1000 samples of 300 leapfrog steps, over 250 chains", step(thermometer.Design, paperSchedule)},
	{"design/color", Seconds, "a search step as shipped: 1280 leapfrog steps on 128×128 pixels", step(color.Design, nil)},
	{"design/size", Seconds, "a search step as shipped: 2048 leapfrog steps", step(size.Design, nil)},
	{"design/face", Seconds, "a search step with 128 leapfrog steps, 512 triangles and the rasterizer at 64×64", step(face.Design, fineRaster)},
	{"search/color", Seconds, "one seed, searched and verified", explore(color.Design, 1)},
	{"search/size", Seconds, "the same", explore(size.Design, 1)},
	{"seeds/color", Seconds, "30 seeds, searched and verified", explore(color.Design, 30)},
	{"seeds/size", Seconds, "the same", explore(size.Design, 30)},
}

func paperSchedule(p illusion.Piece) illusion.Piece {
	d := thermometer.Design
	return p.With(d.Chains, illusion.Value{250}).With(d.Samples, illusion.Value{4}).With(d.Leaps, illusion.Value{300})
}

// step times all of one: the fit, the chains, their adjoint and Adam. adjust may be nil.
func step(d *design.Design, adjust func(illusion.Piece) illusion.Piece) func(context.Context, *flow.Engine) (float64, error) {
	return func(ctx context.Context, engine *flow.Engine) (float64, error) {
		p := d.Seeded(illusion.Piece{Kind: d.Kind}, 1)
		if adjust != nil {
			p = adjust(p)
		}
		s := d.Search(engine, p)
		took, err := median(func(int) error {
			if s.Done() {
				s = d.Search(engine, p)
			}
			return s.Advance(ctx)
		})
		return took.Seconds(), err
	}
}

// explore takes other seeds in each round.
func explore(d *design.Design, count int) func(context.Context, *flow.Engine) (float64, error) {
	return func(ctx context.Context, engine *flow.Engine) (float64, error) {
		took, err := median(func(round int) error {
			e := design.Exploration{Piece: illusion.Piece{Kind: d.Kind}}
			for i := range count {
				e.Seeds = append(e.Seeds, 1000+round*count+i)
			}
			_, err := d.Explore(ctx, engine, e)
			return err
		})
		return took.Seconds(), err
	}
}
