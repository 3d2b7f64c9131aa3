package canvas

import (
	"image"
	"math"
)

// An axis is one direction of a View: it maps n source pixels to destination
// pixels. The first and last source pixels reach to infinity, which is how the
// edge repeats.
type axis struct {
	origin, scale float64
	n             int
	unit          int // fixed-point steps in one destination pixel
}

// byteUnit keeps a weighted sum of bytes within 16 bits.
const byteUnit = 256

func (v View) axes(size image.Point) (x, y axis) {
	return axis{v.Origin.X, v.Scale, size.X, byteUnit}, axis{v.Origin.Y, v.Scale, size.Y, byteUnit}
}

// stretch maps n source pixels onto exactly m destination pixels.
func stretch(n, m, unit int) axis { return axis{0, float64(m) / float64(n), n, unit} }

// halved returns the axis of the next level of a pyramid.
func (a axis) halved() axis { return axis{a.origin / 2, a.scale * 2, (a.n + 1) / 2, a.unit} }

// source returns the source pixel under destination position d.
func (a axis) source(d float64) int { return int(clamp(a.origin+d/a.scale, 0, float64(a.n-1))) }

// nearest returns the source pixel under the center of destination pixel d.
func (a axis) nearest(d int) int { return a.source(float64(d) + 0.5) }

// nearests tabulates nearest from lo up to hi.
func (a axis) nearests(lo, hi int) []int32 {
	table := make([]int32, hi-lo)
	for i := range table {
		table[i] = int32(a.nearest(lo + i))
	}
	return table
}

// span returns the first and last source pixel that destination pixel d covers.
func (a axis) span(d int) (first, last int) { return a.source(float64(d)), a.source(float64(d + 1)) }

// edge returns where source pixel i begins, in units from destination pixel
// lo, limited to the destination pixels from lo up to hi.
func (a axis) edge(i, lo, hi int) int {
	switch {
	case i <= 0:
		return 0
	case i >= a.n:
		return (hi - lo) * a.unit
	}
	at := int(math.Floor((float64(i)-a.origin)*a.scale*float64(a.unit) + 0.5))
	return clamp(at-lo*a.unit, 0, (hi-lo)*a.unit)
}

// share returns how much of destination pixel d the source pixels from i up to
// j cover. The shares of a span add up to exactly one unit.
func (a axis) share(i, j, d int) int { return a.edge(j, d, d+1) - a.edge(i, d, d+1) }

func clamp[T int | float64](x, lo, hi T) T { return min(max(x, lo), hi) }

// consecutive reports whether a table of nearests, at a scale of 1 or more,
// repeats no pixel.
func consecutive(table []int32) bool { return int(table[len(table)-1]-table[0]) == len(table)-1 }
