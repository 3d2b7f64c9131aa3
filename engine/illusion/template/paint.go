package template

import (
	"image"
	"image/color"
	"math"
	"slices"

	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
)

// What the brush does, as values of [Brush].
const (
	paintSurround = iota
	addTarget
	removeTarget
)

// The parameters of painted patches.
var (
	Brush = illusion.Param{
		Name: "brush", Label: "Drag on a patch to paint", Help: "The brush paints one patch's surround, or shapes the target in both",
		Type: illusion.Choice, Words: illusion.Options("surround", "target", "erase"), Default: illusion.Value{paintSurround}, When: Figure.Is(Painted),
	}
	Ink = illusion.Param{
		Name: "ink", Label: "Ink", Help: "Color of the brush", Type: illusion.Color, Default: illusion.Value{255, 255, 255}, When: Brush.Is(paintSurround),
	}
	Nib = length("nib", "Brush size", "Side of the brush", 2, 8, Figure.Is(Painted))

	LeftPaint   = cells("left_paint", "The left patch's colors as 0xRRGGBB", 0xffffff, checks(0x101010, 0x505050))
	RightPaint  = cells("right_paint", "The right patch's colors as 0xRRGGBB", 0xffffff, checks(0xb0b0b0, 0xf0f0f0))
	TargetPaint = cells("target_paint", "1 in the target and 0 around it", 1, func(at image.Point) float64 {
		if at.In(centered(flow.Side, 4, 4)) {
			return 1
		}
		return 0
	})
)

func cells(name, help string, most float64, value func(image.Point) float64) illusion.Param {
	v := make(illusion.Value, flow.Side*flow.Side)
	for i := range v {
		v[i] = value(cell(i))
	}
	return illusion.Param{Name: name, Label: "Painting", Help: help + ", row by row", Type: illusion.Array, Max: most, Default: v, When: Figure.Is(Painted)}
}

func cell(i int) image.Point { return image.Pt(i%flow.Side, i/flow.Side) }

func checks(a, b float64) func(image.Point) float64 {
	return func(at image.Point) float64 { return [2]float64{a, b}[((at.X+2)/4+(at.Y+2)/4)%2] }
}

func (p palette) painted(name string, paint illusion.Param) setting {
	patch, target := newSheet(flow.Side, color.RGBA{}, false), p.Get(TargetPaint)
	for i, v := range p.Get(paint) {
		r, rgb := image.Rectangle{cell(i), cell(i).Add(image.Pt(1, 1))}, int(v)
		if target[i] >= 0.5 {
			patch.mark(r, p.of(Target))
		} else {
			patch.fill(r, color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255})
		}
	}
	return setting{name, math.NaN(), patch, patch.enlarged()}
}

// brushOn returns the grip that paints one of the patches.
func brushOn(paint illusion.Param) func(canvas.Point) *illusion.Grip {
	grip := &illusion.Grip{Label: "Paint", Move: func(p illusion.Piece, from, to canvas.Point) illusion.Piece {
		ink := p.Get(Ink)
		param, value := paint, ink[0]*65536+ink[1]*256+ink[2]
		if brush := p.Get(Brush).Int(); brush != paintSurround {
			param, value = TargetPaint, float64(removeTarget-brush)
		}
		v := slices.Clone(p.Get(param))
		for _, dab := range dabs(from, to, p.Get(Nib).Int()) {
			for i := range v {
				if cell(i).In(dab) {
					v[i] = value
				}
			}
		}
		return p.With(param, v)
	}}
	return func(canvas.Point) *illusion.Grip { return grip }
}

// dabs returns the squares of cells that a nib covers between two points of a panel.
func dabs(from, to canvas.Point, nib int) (squares []image.Rectangle) {
	const scale, count = panelSide / flow.Side, 4 * flow.Side
	for i := range count + 1 {
		along := func(a, b float64) int {
			return int(math.Round((a+(b-a)*float64(i)/count)/scale - float64(nib)/2))
		}
		squares = append(squares, image.Rect(0, 0, nib, nib).Add(image.Pt(along(from.X, to.X), along(from.Y, to.Y))))
	}
	return slices.Compact(squares)
}
