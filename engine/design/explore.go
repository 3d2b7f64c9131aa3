package design

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"trompe/engine/flow"
	"trompe/engine/illusion"
)

// together is the most seeds that are searched at once.
const together = 64

// An Exploration searches from many seeds, and verifies each.
type Exploration struct {
	Piece      illusion.Piece // has the settings, and whatever is locked
	Seeds      []int
	Unverified bool          // skips the verification
	Progress   func(float64) // gets the share of the searching that is done; optional
}

// Explore returns the results ranked: the verified first, and then by loss.
func (d *Design) Explore(ctx context.Context, engine *flow.Engine, e Exploration) (all []Result, err error) {
	for seeds := range slices.Chunk(e.Seeds, together) {
		var pieces []illusion.Piece
		for _, seed := range seeds {
			pieces = append(pieces, d.Seeded(e.Piece, seed))
		}
		s := d.Search(engine, pieces...)
		for !s.Done() {
			if err := s.Advance(ctx); err != nil {
				return nil, err
			}
			if e.Progress != nil {
				e.Progress((float64(len(all)) + float64(len(seeds)*s.Steps)/e.Piece.Get(d.Iterations).Float()) / float64(len(e.Seeds)))
			}
		}
		results, err := s.results(ctx, e.Unverified)
		if err != nil {
			return nil, err
		}
		all = append(all, results...)
	}
	slices.SortStableFunc(all, func(a, b Result) int {
		return cmp.Or(cmp.Compare(min(len(a.Shortfall), 1), min(len(b.Shortfall), 1)), cmp.Compare(a.Loss, b.Loss))
	})
	return all, nil
}

func (s *Search) results(ctx context.Context, unverified bool) (results []Result, err error) {
	if !unverified {
		results, err = s.Verify(ctx, s.engine, s.pieces()...)
	} else {
		results, err = s.glances(ctx)
	}
	for i := range results {
		results[i].Err = s.Runs[i].Err
	}
	return results, err
}

// glances judges the pieces by the search's own short chains.
func (s *Search) glances(ctx context.Context) ([]Result, error) {
	seen, err := s.glance(ctx, s.pieces())
	results := make([]Result, len(seen))
	for i, run := range s.Runs[:len(seen)] {
		r := Result{Piece: run.Piece, Percept: seen[i], Judgement: s.Judge(run.Piece, seen[i].Means), Backend: s.last.observer.Backend.Name()}
		if r.Shortfall = "verification was skipped"; len(run.Losses) > 0 {
			r.Loss = floats.Sum(run.Losses[len(run.Losses)-1])
		}
		results[i] = r
	}
	return results, err
}
