package gallery

import (
	"testing"

	"trompe/app/kinds"
	"trompe/engine/flow"
	"trompe/engine/illusion/thermometer"
)

func TestExamplesHaveATargetAndASurround(t *testing.T) {
	for _, e := range Examples {
		t.Run(e.Title, func(t *testing.T) {
			p, err := e.Piece()
			if err != nil {
				t.Fatal(err)
			}
			if p.Name != e.Title || e.Blurb == "" {
				t.Errorf("name %q, blurb %q", p.Name, e.Blurb)
			}
			if p.Kind.Paintable && (p.Mask.Empty() || p.Mask.Invert().Empty()) {
				t.Errorf("the target has %d pixels of %v", p.Mask.Count(), p.Photo.Size())
			}
		})
	}
}

func TestDesignedExamplesAreVerified(t *testing.T) {
	engine, _ := flow.NewEngine("cpu")
	for _, e := range designed {
		p, _ := e.Piece()
		if d := kinds.DesignOf(p.Kind); d != thermometer.Design { // that one is left for the user to solve
			if results, err := d.Verify(t.Context(), engine, p); err != nil || !results[0].Verified() {
				t.Errorf("%s: %v %s", e.Title, err, results[0].Verdict())
			}
		}
	}
}
