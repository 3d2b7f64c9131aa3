package design_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"trompe/engine/design"
	"trompe/engine/flow"
	"trompe/engine/graph"
	"trompe/engine/illusion"
	"trompe/engine/ppl"
)

// The observer believes half of what it is shown. The views say x + y, but people see 1 more.
func TestTheSearchAimsWhatIsDisplayedAndLeavesWhatIsHeld(t *testing.T) {
	x, y := illusion.Param{Name: "x", Min: -9, Max: 9, Default: illusion.Value{0}}, illusion.Param{Name: "y", Min: -9, Max: 9, Default: illusion.Value{0.5}}
	one, prior := graph.Const(1), distuv.Normal{Sigma: 3}
	d := design.New(design.Spec{
		Kind:    illusion.Kind{Params: []illusion.Param{x, y}},
		Free:    []design.Variable{{Param: x, Prior: prior}, {Param: y, Prior: prior, Held: func(illusion.Piece) bool { return true }}},
		Weights: []illusion.Param{design.Term("miss", "", "", 1)},
		Sampler: design.Sampler{Chains: 512, Schedule: ppl.Schedule{Samples: 2, Leaps: 4}, Tries: 1, Iterations: 60, Rate: 0.1},
		Build: func(in *design.Inputs, _ illusion.Piece) design.Problem {
			return design.Problem{
				Views: []*graph.Node{in.Of(x).Add(in.Of(y))},
				Displayed: func(p illusion.Piece, _ bool) []float32 {
					return []float32{float32(p.Get(x).Float() + p.Get(y).Float() + 1)}
				},
				Observer: func(m *ppl.Model, seen *graph.Node) *graph.Node {
					z := m.Sample(ppl.Normal{Mean: graph.Const(0), Sigma: one}, 1)
					m.Observe(ppl.Normal{Mean: z, Sigma: one}, seen)
					return z
				},
				Terms: func(perceived []*graph.Node) []*graph.Node { return []*graph.Node{perceived[0].Shift(-2).Square()} },
			}
		},
	})
	engine, err := flow.NewEngine("cpu")
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	s := d.Search(engine, illusion.Piece{Kind: d.Kind})
	for !s.Done() {
		if err := s.Advance(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	if p := s.Runs[0].Piece; math.Abs(p.Get(x).Float()-2.5) > 0.15 || p.Get(y).Float() != 0.5 {
		t.Errorf("x = %v and y = %v, want 2.5 and 0.5", p.Get(x), p.Get(y))
	}
}
