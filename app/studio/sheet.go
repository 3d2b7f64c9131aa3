package studio

import (
	"context"
	"fmt"
	"image"

	"trompe/app/job"
	"trompe/canvas"
	"trompe/engine/design"
	"trompe/engine/illusion"
)

// How many scenes a contact sheet of seeds has, and the most in a row of any sheet.
const (
	SheetSize    = 30
	SheetColumns = 6
)

// A Sheet is a contact sheet of scenes for the selected piece.
type Sheet struct {
	Cells    []SheetCell // nil until they are known
	Columns  int
	Progress float64 // of the searching; verification follows
	Err      error

	lane  *job.Lane
	adopt func(own, cell illusion.Piece) illusion.Piece
}

// A SheetCell is one scene of a sheet.
type SheetCell struct {
	Piece      illusion.Piece
	Thumbnail  *image.RGBA
	Label, Tip string
}

// Close stops the sheet's work.
func (sh *Sheet) Close() { sh.lane.Cancel() }

// Explore searches from the selected piece's seed and those after it, and ranks the results.
func (s *Studio) Explore(thumbnail image.Point) *Sheet {
	return s.sheet(thumbnail, func(ctx context.Context, sh *Sheet, d *design.Design, p illusion.Piece) (cells []SheetCell, err error) {
		e := design.Exploration{Piece: p, Progress: func(done float64) { s.Jobs.Post(func() { sh.Progress = done }) }}
		for i := range SheetSize {
			e.Seeds = append(e.Seeds, (p.Get(d.Seed).Int()+i)%design.MaxSeed)
		}
		results, err := d.Explore(ctx, s.Engine, e)
		for _, r := range results {
			label := fmt.Sprintf("Seed %d", r.Piece.Get(d.Seed).Int())
			if !r.Verified() {
				label += ", unverified"
			}
			cells = append(cells, SheetCell{Piece: r.Piece, Label: label, Tip: r.Sentence + " " + r.Verdict()})
		}
		return cells, err
	})
}

// Expected draws scenes from the prior of the selected piece's observer.
func (s *Studio) Expected(thumbnail image.Point) *Sheet {
	return s.sheet(thumbnail, func(ctx context.Context, _ *Sheet, d *design.Design, p illusion.Piece) (cells []SheetCell, err error) {
		pieces, err := d.Expected(ctx, s.Engine, p, SheetSize)
		for i, piece := range pieces {
			cells = append(cells, SheetCell{Piece: piece, Label: fmt.Sprint("Sample ", i+1)})
		}
		return cells, err
	})
}

func (s *Studio) sheet(thumbnail image.Point, fill func(context.Context, *Sheet, *design.Design, illusion.Piece) ([]SheetCell, error)) *Sheet {
	d, p := s.Design(), s.Selected().Piece
	sh := &Sheet{lane: s.Jobs.NewLane(), Columns: SheetColumns, adopt: func(own, cell illusion.Piece) illusion.Piece {
		return d.Adopt(own, cell).With(d.Seed, cell.Get(d.Seed))
	}}
	s.search.Running = false
	job.Start(sh.lane, "", func(ctx context.Context) ([]SheetCell, error) {
		cells, err := fill(ctx, sh, d, p)
		for i, c := range cells {
			cells[i].Thumbnail = canvas.Thumbnail(d.Sketch(c.Piece, thumbnail.X), thumbnail)
		}
		return cells, err
	}, func(cells []SheetCell, err error) { sh.Cells, sh.Err = cells, err })
	return sh
}

// Adopt gives the selected piece what one of a sheet's cells shows.
func (s *Studio) Adopt(sh *Sheet, cell int) {
	s.forgetSearch()
	s.Edit("Adopt "+sh.Cells[cell].Label, func(p illusion.Piece) illusion.Piece { return sh.adopt(p, sh.Cells[cell].Piece) })
}
