package canvas

import (
	"image"
	"math"
	"sync"
)

// Stretched returns a picture as if it had another size of the same shape, so
// that a rough one can stand in for the final one.
func Stretched(p Picture, size image.Point) Picture {
	if p.Size() == size {
		return p
	}
	return stretched{p, size}
}

type stretched struct {
	Picture
	size image.Point
}

func (s stretched) Size() image.Point { return s.size }

func (s stretched) Draw(dst *image.RGBA, v View) {
	k := float64(s.Picture.Size().X) / float64(s.size.X)
	s.Picture.Draw(dst, View{Point{v.Origin.X * k, v.Origin.Y * k}, v.Scale / k})
}

// OnDemand returns a picture that is drawn only when it is looked at, and only as
// many pixels wide as the view needs.
func OnDemand(size image.Point, draw func(width int) Picture) Picture {
	return &onDemand{size: size, draw: draw}
}

type onDemand struct {
	size image.Point
	draw func(width int) Picture

	mu    sync.Mutex
	width int
	last  Picture
}

func (o *onDemand) Size() image.Point { return o.size }

func (o *onDemand) Draw(dst *image.RGBA, v View) {
	o.mu.Lock()
	if width := clamp(int(math.Ceil(v.Scale*float64(o.size.X))), 4, o.size.X); width != o.width {
		o.width, o.last = width, Stretched(o.draw(width), o.size)
	}
	p := o.last
	o.mu.Unlock()
	p.Draw(dst, v)
}
