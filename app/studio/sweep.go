package studio

import (
	"context"
	"image"
	"slices"
	"strings"

	"trompe/app/job"
	"trompe/engine/illusion"
)

// A sweep of one parameter has so many values; one of two has a row of SheetColumns for each of sweepRows.
const sweepValues, sweepRows = 3 * SheetColumns, 4

// A Dial is one number of a piece that can be swept.
type Dial struct {
	illusion.Param
	Element int // of a List
}

// Dials returns those of the selected piece.
func (s *Studio) Dials() (dials []Dial) {
	p := s.Selected().Piece
	for _, param := range p.Kind.Params {
		if param.Affects(p) && !param.Expert && param.Type != illusion.Array && param.Type != illusion.Color {
			for i := range p.Get(param) {
				dials = append(dials, Dial{param, i})
			}
		}
	}
	return dials
}

// values returns up to count, spread evenly along the dial's slider.
func (d Dial) values(count int) (values []float64) {
	if d.Type == illusion.Choice {
		for _, w := range d.Words[:min(count, len(d.Words))] {
			values = append(values, w.Value)
		}
		return values
	}
	for i := range count {
		values = append(values, Track(d.Param).At(float64(i)/float64(count-1)))
	}
	return slices.Compact(values)
}

// along returns a cell for each value of a dial, starting from another cell.
func (d Dial) along(from SheetCell, count int) (cells []SheetCell) {
	for _, x := range d.values(count) {
		v, text := slices.Clone(from.Piece.Get(d.Param)), d.Format(illusion.Value{x})
		v[d.Element] = x
		cells = append(cells, SheetCell{Piece: from.Piece.With(d.Param, v), Label: strings.TrimSuffix(text+", "+from.Label, ", ")})
	}
	return cells
}

// Sweep shows the selected piece along one dial, or across one and down another.
// The cells are there at once, and their pictures follow.
func (s *Studio) Sweep(thumbnail image.Point, dials ...Dial) *Sheet {
	sh, own := &Sheet{lane: s.Jobs.NewLane(), Columns: SheetColumns, adopt: func(_, cell illusion.Piece) illusion.Piece { return cell }}, SheetCell{Piece: s.Selected().Piece}
	s.search.Running = false
	if sh.Cells = dials[0].along(own, sweepValues); len(dials) > 1 {
		sh.Cells, sh.Columns = nil, len(dials[0].values(SheetColumns))
		for _, row := range dials[1].along(own, sweepRows) {
			sh.Cells = append(sh.Cells, dials[0].along(row, SheetColumns)...)
		}
	}
	for i, c := range sh.Cells {
		job.Start(sh.lane, "", func(ctx context.Context) (*image.RGBA, error) {
			scene, err := firstScene(ctx, s.Engine, c.Piece)
			if err != nil {
				return nil, err
			}
			return drawThumbnail(scene, thumbnail), nil
		}, func(img *image.RGBA, err error) {
			if sh.Cells[i].Thumbnail = img; err != nil {
				sh.Cells[i].Tip = err.Error()
			}
		})
	}
	return sh
}
