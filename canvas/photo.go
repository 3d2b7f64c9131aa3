package canvas

import (
	"image"
	"sync"
)

// A Photo is a picture made of pixels. Its fields are read-only.
type Photo struct {
	Name   string      // for people: usually the file's base name
	File   []byte      // the bytes it was decoded from; nil if it was generated
	Pixels *image.RGBA // upright, opaque sRGB, with its origin at (0, 0)
	DPI    DPI         // as the file states it

	shrinking sync.Once
	smaller   *Photo
}

// PhotoOf makes a photo of generated pixels, which must be opaque and must not
// change afterwards.
func PhotoOf(name string, pixels *image.RGBA) *Photo {
	moved := *pixels
	moved.Rect = pixels.Rect.Sub(pixels.Rect.Min)
	return &Photo{Name: name, Pixels: &moved}
}

// Size returns the photo's width and height.
func (p *Photo) Size() image.Point { return p.Pixels.Rect.Size() }

// Draw implements [Picture], at a cost that does not depend on the photo's size.
func (p *Photo) Draw(dst *image.RGBA, v View) {
	x, y := v.axes(p.Size())
	switch {
	case dst.Rect.Empty():
	case v.Scale >= 1:
		drawNearest(dst, p.Pixels, x, y)
	default:
		level, x, y := p.level(x, y, 1)
		drawAveraged(dst, level, x, y)
	}
}

// Resized returns the photo at another size, each pixel the mean of the area
// that it covers. At the photo's own size that is Pixels itself.
func (p *Photo) Resized(size image.Point) *image.RGBA {
	if size == p.Size() {
		return p.Pixels
	}
	// Stopping a level early keeps the pyramid's blocks from blurring the result.
	level, x, y := p.level(stretch(p.Size().X, size.X, fineUnit), stretch(p.Size().Y, size.Y, fineUnit), 0.5)
	dst := image.NewRGBA(image.Rectangle{Max: size})
	Bands(dst.Rect, func(band image.Rectangle) { resize(crop(dst, band), level, x, y) })
	return dst
}

// level returns the smallest level of the photo's pyramid whose scale is at
// most limit, and its axes.
func (p *Photo) level(x, y axis, limit float64) (*image.RGBA, axis, axis) {
	for 2*max(x.scale, y.scale) <= limit && max(x.n, y.n) > 1 {
		p, x, y = p.half(), x.halved(), y.halved()
	}
	return p.Pixels, x, y
}

// half returns the next level of the pyramid, which is built when first needed.
func (p *Photo) half() *Photo {
	p.shrinking.Do(func() { p.smaller = &Photo{Pixels: halve(p.Pixels)} })
	return p.smaller
}
