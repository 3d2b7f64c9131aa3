package size

import (
	"math"
	"testing"

	"trompe/canvas"
	"trompe/engine/design"
	"trompe/engine/flow"
	"trompe/engine/graph"
	"trompe/engine/graph/graphtest"
	"trompe/engine/illusion"
	"trompe/engine/mesh"
)

var (
	engine, _ = flow.NewEngine("cpu")
	usual     = illusion.Piece{Kind: Design.Kind}
)

func TestTheObserverSeesWhatThePictureShows(t *testing.T) {
	for _, angle := range []float64{-155, -20, 90} {
		p := moved(usual, Angle, angle)
		of := func(param illusion.Param) *graph.Node { return graph.Const(float32(p.Get(param).Float())) }
		own := tables[0]
		r := room{of(Radius), of(Angle), of(Height), of(Field), of(own[0]), of(own[1]), of(own[2]), of(own[3]), of(own[4])}
		lens, b, want := camera(p).Lens(), boxes(p)[0], make([]float64, 16)
		for i := range 8 {
			seen := lens.Project(mesh.Vec{X: []float64{b.Min.X, b.Max.X}[i%2], Y: []float64{b.Min.Y, b.Max.Y}[i/2%2], Z: []float64{0, b.Max.Z}[i/4]})
			want[i], want[8+i] = seen.X, seen.Y
		}
		got := graph.Reference(graph.Feed{}, nil, r.corners(), r.distances())
		graphtest.Near(t, "corners", got[0], want, 1e-4)
		graphtest.Near(t, "distance", got[1], measures(p)["distance"][:1], 1e-5)
	}
}

func TestFromAboveTheObserverIsNotFooled(t *testing.T) {
	results, err := Design.Verify(t.Context(), engine, usual.With(Count, illusion.Value{4}))
	if r := results[0]; err != nil || r.RHat > 1.05 || r.Figures["misjudgement"] > 0.05 || r.Verified() {
		t.Errorf("%v: %v %s", err, r.Figures, r.Verdict())
	}
}

func TestSearchesVerify(t *testing.T) {
	results, err := Design.Explore(t.Context(), engine, design.Exploration{Piece: usual, Seeds: []int{101, 102, 103, 104, 105, 106, 107, 108}})
	if err != nil || !results[4].Verified() {
		t.Error(err, results[4].Verdict())
	}
}

func TestEachOfThePapersTermsFalls(t *testing.T) {
	for term, weight := range Design.Weights[1:3] {
		s := Design.Search(engine, Design.Seeded(usual.With(Design.Weights[0], illusion.Value{0}).With(weight, illusion.Value{1}), 5))
		for !s.Done() {
			if err := s.Advance(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		if losses := s.Runs[0].Losses; losses[len(losses)-1][term+1] > losses[0][term+1]-0.3 {
			t.Errorf("%s goes from %v to %v", weight.Name, losses[0][term+1], losses[len(losses)-1][term+1])
		}
	}
}

func TestADraggedTableStaysUnderThePointer(t *testing.T) {
	across := func(p illusion.Piece) canvas.Point {
		lens := camera(p).Lens()
		seen := lens.Project(boxes(p)[1].Center())
		return canvas.Point{X: (1 + seen.X) * fullSide / 2, Y: (1 - seen.Y) * fullSide / 2}
	}
	from := across(usual)
	to := canvas.Point{X: from.X + 90, Y: from.Y}
	if got := across(grab(usual, from).Move(usual, from, to)); math.Abs(got.X-to.X) > 1 {
		t.Errorf("it is at %v, want %v", got, to)
	}
	if turned := grab(usual, canvas.Point{}).Move(usual, from, to); turned.Get(Angle).Float() == usual.Get(Angle).Float() {
		t.Error("the background does not move the camera")
	}
}
