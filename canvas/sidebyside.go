package canvas

import (
	"image"
	"math"
)

// SideBySide joins pictures from left to right, with no gap and their tops level.
func SideBySide(pictures ...Picture) Picture { return strip(pictures) }

type strip []Picture

func (s strip) Size() (size image.Point) {
	for _, p := range s {
		size.X += p.Size().X
		size.Y = max(size.Y, p.Size().Y)
	}
	return size
}

// Draw gives each column of dst to the picture that lies under its center.
func (s strip) Draw(dst *image.RGBA, v View) {
	rest := dst.Rect
	for i, p := range s {
		part, width := rest, float64(p.Size().X)
		if i < len(s)-1 {
			end := math.Ceil((width-v.Origin.X)*v.Scale - 0.5)
			part.Max.X = int(clamp(end, float64(rest.Min.X), float64(rest.Max.X)))
		}
		if !part.Empty() {
			p.Draw(crop(dst, part), v)
		}
		rest.Min.X = part.Max.X
		v.Origin.X -= width
	}
}
