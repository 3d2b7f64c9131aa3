package thermometer

import (
	"math"
	"strings"
	"testing"

	"trompe/engine/design"
	"trompe/engine/flow"
	"trompe/engine/illusion"
)

var lesson = illusion.Piece{Kind: Design.Kind}

func explore(t *testing.T, engine *flow.Engine, p illusion.Piece, seeds ...int) []design.Result {
	t.Helper()
	results, err := Design.Explore(t.Context(), engine, design.Exploration{Piece: p, Seeds: seeds})
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestThePapersTwoAnswersOnBothBackEnds(t *testing.T) {
	for _, backend := range []string{"cpu", "gl"} {
		engine, err := flow.NewEngine(backend)
		if err != nil {
			t.Fatal(err)
		}
		defer engine.Close()
		at100, err := Design.Verify(t.Context(), engine, lesson)
		if err != nil || math.Abs(at100[0].Means[0][0]-2780./29) > 0.15 || at100[0].Effective < 10_000 || at100[0].Backend != backend {
			t.Errorf("%s: E[T | M = 100] = %v, %v", backend, at100[0].Means, err)
		}
		if r := explore(t, engine, lesson, 7)[0]; math.Abs(r.Piece.Get(Reading).Float()-104.8) > 0.15 || !r.Verified() {
			t.Errorf("%s: M = %v. %s", backend, r.Piece.Get(Reading), r.Verdict())
		}
	}
}

var engine, _ = flow.NewEngine("cpu")

func TestOtherPriorsAndSchedulesMatchTheClosedForm(t *testing.T) {
	other := lesson.With(Usual, illusion.Value{90}).With(Spread, illusion.Value{4}).With(Noise, illusion.Value{4}).With(Goal, illusion.Value{75})
	long := lesson.With(Design.Chains, illusion.Value{250}).With(Design.Samples, illusion.Value{4}).With(Design.Leaps, illusion.Value{300})
	for want, p := range map[float64]illusion.Piece{60: other, 104.8: long} {
		if got := explore(t, engine, p, 2)[0].Piece.Get(Reading).Float(); math.Abs(got-want) > 0.15 {
			t.Errorf("M = %v, want %v", got, want)
		}
	}
}

func TestASeedsSceneDoesNotDependOnItsCompany(t *testing.T) {
	short := lesson.With(Design.Iterations, illusion.Value{6})
	alone := explore(t, engine, short, 4)[0].Piece
	for _, r := range explore(t, engine, short, 3, 4, 5) {
		if same := Design.SameScene(r.Piece, alone); same != (r.Piece.Get(Design.Seed).Int() == 4) {
			t.Errorf("seed %v ends at %v, and seed 4 alone at %v", r.Piece.Get(Design.Seed), r.Piece.Get(Reading), alone.Get(Reading))
		}
	}
}

func TestDivergenceStopsTheSearchAtTheLastGoodScene(t *testing.T) {
	wild := lesson.With(Design.Step, illusion.Value{10})
	r := explore(t, engine, wild, 1)[0]
	if r.Err == nil || !strings.Contains(r.Err.Error(), "diverging") || !Design.SameScene(r.Piece, Design.Seeded(wild, 1)) || math.IsNaN(r.Loss) {
		t.Errorf("%v, at M = %v", r.Err, r.Piece.Get(Reading))
	}
}
