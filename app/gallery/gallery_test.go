package gallery

import "testing"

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
