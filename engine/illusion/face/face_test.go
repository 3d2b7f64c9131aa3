package face

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/morph"
)

func newEngine(t *testing.T) *flow.Engine {
	engine, err := flow.NewEngine("cpu")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(engine.Close)
	return engine
}

func lopsided() illusion.Piece {
	return usual().With(variables[leftAt].Param, illusion.Value{2}).With(variables[rightAt+1].Param, illusion.Value{2})
}

func TestTheAxesAreTheModels(t *testing.T) {
	if h := morph.Shipped(); !slices.Equal(h.Expressions, expressionNames[:]) || len(h.Full.Identity) != identities {
		t.Errorf("the model has %v and %d axes of identity", h.Expressions, len(h.Full.Identity))
	}
}

func TestAsymmetryLimitsTheHalves(t *testing.T) {
	for want, p := range map[[2]float64]illusion.Piece{
		{2, 0}: lopsided(), {1.5, 0.5}: lopsided().With(Asymmetry, illusion.Value{0.5}), {1, 1}: lopsided().With(Setup, illusion.Value{1}),
	} {
		if who := sitterOf(p); [2]float64{who[leftAt], who[rightAt]} != want {
			t.Errorf("the halves smile by %v and %v, want %v", who[leftAt], who[rightAt], want)
		}
	}
}

func TestASearchPartsTheExpressionsOfOneIdentity(t *testing.T) {
	start := Design.Seeded(usual().With(Design.Iterations, illusion.Value{8}), 3)
	s := Design.Search(newEngine(t), start)
	for !s.Done() {
		if err := s.Advance(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	who, losses := sitterOf(s.Runs[0].Piece), s.Runs[0].Losses
	if change := who[leftAt] - who[leftAt+1] - who[rightAt] + who[rightAt+1]; change < 2 || losses[len(losses)-1][0] > losses[0][0]/3 {
		t.Errorf("the halves differ by %.1f σ, and the losses were %.1f", change, losses)
	}
	if !slices.Equal(who[:leftAt], sitterOf(start)[:leftAt]) {
		t.Error("the search changed the identity")
	}
}

func TestAnIllusionNeedsAChangeAndAnOrdinaryPicture(t *testing.T) {
	for _, c := range []struct {
		smile, frown, misfit float64
		works                bool
	}{{1.6, 1.6, 1.5, true}, {1.4, 1.4, 1, false}, {-2, -2, 1, false}, {2, 2, 2.1, false}} {
		first, second := make([]float64, misfitAt+1), make([]float64, misfitAt+1)
		first[0], second[1], second[misfitAt] = c.smile, c.frown, c.misfit
		if j := judge(usual(), [][]float64{first, second}); (j.Shortfall == "") != c.works {
			t.Errorf("%+v: %q", c, j.Shortfall)
		}
	}
}

func TestTheSwingRunsFromOnePictureToTheOther(t *testing.T) {
	scene := draw(lopsided(), nil, false)
	pixels := func(p illusion.Panel) []byte { return canvas.Thumbnail(p.Picture, p.Picture.Size()).Pix }
	for view, seconds := range []float64{0, illusion.RevealPeriod / 2} {
		if swung := pixels(scene.Reveal(seconds)[0]); !slices.Equal(swung, pixels(scene.Panels[view])) || slices.Equal(swung, pixels(scene.Panels[1-view])) {
			t.Errorf("after %v s the swing is not picture %d", seconds, view)
		}
	}
}

func TestTheLightAndTheHeadFollowThePointer(t *testing.T) {
	corner, middle := canvas.Point{X: 20, Y: 20}, canvas.Point{X: pictureSide / 2, Y: pictureSide / 2}
	for _, setup := range []float64{0, 1} {
		for view := range 2 {
			p := usual().With(Setup, illusion.Value{setup})
			moved := grab(view)(corner).Move(p, corner, canvas.Point{X: 40, Y: 0})
			if way := r3.Sub(stageOf(moved).lamp(float64(view)).toward, stageOf(p).lamp(float64(view)).toward); way.X <= 0 && way.Z*float64(1-2*view) <= 0 || way.Y <= 0 {
				t.Errorf("setup %v, view %d: a drag right and up moves the light by %v", setup, view, way)
			}
		}
	}
	turned := grab(0)(middle).Move(usual(), middle, canvas.Point{X: 1e4, Y: middle.Y})
	if turned.Get(Turn).Float() != Turn.Max {
		t.Errorf("a long drag turns the head by %v", turned.Get(Turn))
	}
}

func TestPicturesComeBeforeTheObserver(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var previews []illusion.Scene
	_, err := Design.Kind.NewRenderer(newEngine(t)).Render(ctx, lopsided(), func(s illusion.Scene) {
		if previews = append(previews, s); s.Caption != "" {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || len(previews) != 3 || len(previews[0].Panels) != 2 || len(previews[2].Figures) != 2 {
		t.Errorf("%d previews, and error %v", len(previews), err)
	}
}

func TestTheSolidIsALifeSizeHeadOnItsBase(t *testing.T) {
	head, volume, top, standing := solid(Design.Seeded(lopsided(), 5)), 0.0, 0.0, 0
	for i := range head.Triangles {
		c := head.Corners(i)
		volume, top = volume+r3.Dot(c[0], r3.Cross(c[1], c[2]))/6, max(top, c[0].Z)
		if math.Abs(c[0].Z)+math.Abs(c[1].Z)+math.Abs(c[2].Z) < 0.01 {
			standing++
		}
	}
	if litres := volume / 1e6; litres < 2.5 || litres > 6 || top < 220 || top > 320 || standing < 20 {
		t.Errorf("%.1f litres, %.0f mm high, on %d triangles", litres, top, standing)
	}
}
