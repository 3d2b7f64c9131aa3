package studio

import (
	"image"
	"image/color"
	"slices"

	"trompe/canvas"
	"trompe/engine/illusion"
)

// A Reading is one pixel of every panel, exactly as it would be exported.
type Reading struct {
	At     image.Point
	Colors []color.RGBA
}

// Probe reads the pixel at a point of a scene's pictures.
func Probe(scene illusion.Scene, at canvas.Point) Reading {
	size, p := scene.Panels[0].Picture.Size(), Pixel(at)
	r := Reading{At: image.Pt(min(max(p.X, 0), size.X-1), min(max(p.Y, 0), size.Y-1))}
	pixel := image.NewRGBA(image.Rectangle{r.At, r.At.Add(image.Pt(1, 1))})
	for _, panel := range scene.Panels {
		panel.Picture.Draw(pixel, canvas.Actual)
		r.Colors = append(r.Colors, pixel.RGBAAt(r.At.X, r.At.Y))
	}
	return r
}

// Equal reports whether the pixel is the same in every panel.
func (r Reading) Equal() bool {
	return !slices.ContainsFunc(r.Colors, func(c color.RGBA) bool { return c != r.Colors[0] })
}
