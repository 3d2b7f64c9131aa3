//go:build evidence

package kinds

import (
	"testing"

	"trompe/engine/design"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/illusion/color"
	"trompe/engine/illusion/size"
)

// The losses were tuned on seeds 1 to 30; these are others.
func TestEvidenceMostSeedsVerify(t *testing.T) {
	engine, _ := flow.NewEngine("cpu")
	for _, d := range []*design.Design{color.Design, size.Design} {
		e, verified := design.Exploration{Piece: illusion.Piece{Kind: d.Kind}}, 0
		for i := range 90 {
			e.Seeds = append(e.Seeds, 501+i)
		}
		results, err := d.Explore(t.Context(), engine, e)
		for _, r := range results {
			if r.Verified() {
				verified++
			}
		}
		if t.Logf("%s: %d of %d", d.Kind.Name, verified, len(e.Seeds)); err != nil || 10*verified < 7*len(e.Seeds) {
			t.Error("under 70%", err)
		}
	}
}
