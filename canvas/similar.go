package canvas

import (
	"image"
	"math"
	"slices"
)

// Similar selects the pixels whose color is within tolerance, in CIE ΔE76, of
// the color at a point: all of them, or only those connected to it. Noise does
// not speckle the selection, and the edges of flat graphics stay exact.
func Similar(p *Photo, at image.Point, tolerance float64, contiguous bool) *Mask {
	if !at.In(p.Pixels.Rect) {
		return NewMask(p.Size())
	}
	noise := noiseAround(p.Pixels, at)
	m := matching(p, colorAround(p.Pixels, at, noise), tolerance, noise)
	m = m.Add(Stroke{Points: []Point{Actual.At(at.X, at.Y)}})

	// Islands and holes too small to see with the whole photo on screen are speckle.
	speck := p.Size().X*p.Size().Y/50_000 + noise
	m = m.Invert().keepRegions(image.Pt(-1, -1), speck).Invert()
	if contiguous {
		speck = math.MaxInt
	}
	return m.keepRegions(at, speck)
}

// matching selects each pixel that matches, or that differs only by noise from
// a block of 4×4 whose mean matches.
func matching(p *Photo, color []byte, tolerance float64, noise int) *Mask {
	tables, blocks := labs(), p.half().half().Pixels
	want, limit := tables.of(color), float32(tolerance*tolerance)
	matches := func(pixel []byte) bool { return tables.of(pixel).distance2(want) <= limit }
	return maskOfRows(p.Size(), func(y int, levels []byte) {
		clear(levels)
		pixels, means := row(p.Pixels, y), row(blocks, y/4)
		var meanMatches bool
		for x := range levels {
			pixel, mean := pixels[4*x:4*x+3], means[x&^3:x&^3+3]
			if x%4 == 0 {
				meanMatches = matches(mean)
			}
			if meanMatches && difference(pixel, mean) <= noise || matches(pixel) {
				levels[x] = 255
			}
		}
	})
}

// around yields the pixels within reach of a point, each with its position.
func around(img *image.RGBA, at image.Point, reach int) func(func(image.Point, []byte) bool) {
	r := image.Rectangle{at, at.Add(image.Pt(1, 1))}.Inset(-reach).Intersect(img.Rect)
	return func(yield func(image.Point, []byte) bool) {
		for i := range r.Dx() * r.Dy() {
			p := r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))
			if !yield(p, img.Pix[img.PixOffset(p.X, p.Y):]) {
				return
			}
		}
	}
}

// noiseAround estimates how many levels noise moves a pixel at most: twice the
// median step between neighbors, about 3.5σ. Edges are too few to move a median.
func noiseAround(img *image.RGBA, at image.Point) int {
	const most = 48 // beyond this it is a pattern
	var steps []int
	for p, pixel := range around(img, at, 5) {
		steps = append(steps, difference(pixel, row(img, p.Y)[4*max(p.X-1, 0):]))
	}
	slices.Sort(steps)
	return min(2*steps[len(steps)/2], most)
}

// colorAround averages the nearby pixels that differ from the one at a point
// only by noise.
func colorAround(img *image.RGBA, at image.Point, noise int) []byte {
	var r, g, b, n int
	for _, pixel := range around(img, at, 3) {
		if difference(pixel, row(img, at.Y)[4*at.X:]) <= noise {
			r, g, b, n = r+int(pixel[0]), g+int(pixel[1]), b+int(pixel[2]), n+1
		}
	}
	return []byte{byte((r + n/2) / n), byte((g + n/2) / n), byte((b + n/2) / n)}
}

// difference returns the largest difference between two pixels in any channel.
func difference(a, b []byte) int {
	r, g, bl := int(a[0])-int(b[0]), int(a[1])-int(b[1]), int(a[2])-int(b[2])
	return max(r, -r, g, -g, bl, -bl)
}
