//go:build evidence

package face

import (
	"testing"

	"trompe/engine/design"
)

func TestEvidenceRecovery(t *testing.T) {
	each, all, misfit := recovery(t, 100, 8)
	t.Logf("correlations %.2f for %v; %.2f in all; median misfit %.2f", each, expressionNames, all, misfit)
	if all < 0.8 {
		t.Fail()
	}
}

func TestEvidenceYield(t *testing.T) {
	var seeds []int
	for seed := range 20 {
		seeds = append(seeds, seed+21)
	}
	results, err := Design.Explore(t.Context(), newEngine(t), design.Exploration{Piece: usual(), Seeds: seeds})
	if err != nil {
		t.Fatal(err)
	}
	verified := 0
	for _, r := range results {
		if t.Logf("seed %v: %s Change %.1f σ, misfit %.2f.", r.Piece.Get(Design.Seed), r.Verdict(), r.Figures["change"], r.Figures["misfit"]); r.Verified() {
			verified++
		}
	}
	if verified < 14 {
		t.Errorf("%d of 20 are verified", verified)
	}
}
