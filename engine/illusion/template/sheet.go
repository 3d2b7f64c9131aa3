package template

import (
	"image"
	"image/color"
	"image/draw"

	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/percept"
)

// panelSide is that of the full-size illusion, in pixels.
const panelSide = 576

// A sheet is a square picture with a target, made of rectangles.
type sheet struct {
	pixels *image.RGBA
	target *canvas.Mask
	turned bool // x and y change places
}

func newSheet(side int, ground color.RGBA, turned bool) *sheet {
	s := &sheet{image.NewRGBA(image.Rect(0, 0, side, side)), canvas.NewMask(image.Pt(side, side)), turned}
	s.fill(s.pixels.Rect, ground)
	return s
}

func (s *sheet) fill(r image.Rectangle, c color.RGBA) image.Rectangle {
	if s.turned {
		r = image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
	}
	draw.Draw(s.pixels, r, image.NewUniform(c), image.Point{}, draw.Src)
	return r
}

// mark fills a rectangle and makes it part of the target.
func (s *sheet) mark(r image.Rectangle, c color.RGBA) {
	s.target = s.target.Add(canvas.RectangleOf(s.fill(r, c)))
}

// centered returns a rectangle in the middle of a square.
func centered(side, width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(image.Pt(side-width, side-height).Div(2))
}

func (s *sheet) picture() *canvas.Photo { return canvas.PhotoOf("", s.pixels) }

// enlarged returns a patch at a panel's size.
func (s *sheet) enlarged() *sheet {
	const scale = panelSide / flow.Side
	bounds := image.Rect(0, 0, panelSide, panelSide)
	large := &sheet{pixels: canvas.Render(s.picture(), bounds, canvas.View{Scale: scale})}
	large.target = canvas.MaskOf(bounds.Max, func(x, y int) bool { return s.target.At(x/scale, y/scale) })
	return large
}

func (s *sheet) patch() percept.Patch {
	cover := image.NewAlpha(percept.PatchBounds)
	s.target.Draw(cover, canvas.Actual)
	return percept.Patch{Pixels: s.pixels, Cover: cover}
}
