package canvas

import "image"

// Scaled returns the mask stretched to another size, with smooth edges.
func (m *Mask) Scaled(size image.Point) *Mask {
	switch {
	case size == m.size:
		return m
	case size.X > 2*m.size.X || size.Y > 2*m.size.Y:
		return contour(softened(m.levels(m.size)), size)
	}
	return contour(m.levels(size), size)
}

// levels returns the target's coverage of each pixel at any size.
func (m *Mask) levels(size image.Point) *image.Alpha {
	dst := image.NewAlpha(image.Rectangle{Max: size})
	Bands(dst.Rect, func(band image.Rectangle) {
		m.drawCoverage(dst.SubImage(band).(*image.Alpha), stretch(m.size.X, size.X, byteUnit), stretch(m.size.Y, size.Y, byteUnit))
	})
	return dst
}

// softened blurs away the stairs of a binary image, but keeps every pixel on
// its own side of 128 so that thin lines and small holes survive.
func softened(src *image.Alpha) *image.Alpha {
	dst, last := image.NewAlpha(src.Rect), src.Rect.Max.Sub(image.Pt(1, 1))
	Bands(src.Rect, func(band image.Rectangle) {
		for y := band.Min.Y; y < band.Max.Y; y++ {
			above, here, below := alphaRow(src, max(y-1, 0)), alphaRow(src, y), alphaRow(src, min(y+1, last.Y))
			column := func(x int) int { return int(above[x]) + 2*int(here[x]) + int(below[x]) }
			out := alphaRow(dst, y)
			for x, own := range here {
				blurred := byte((column(max(x-1, 0)) + 2*column(x) + column(min(x+1, last.X)) + 8) / 16)
				if own >= 128 {
					out[x] = max(blurred, 160)
				} else {
					out[x] = min(blurred, 95)
				}
			}
		}
	})
	return dst
}

// contour returns the mask of where src, interpolated to size, is 128 or more.
func contour(src *image.Alpha, size image.Point) *Mask {
	if src.Rect.Size() == size {
		return maskOfRows(size, func(y int, levels []byte) { copy(levels, alphaRow(src, y)) })
	}
	columns, rows := neighbors(src.Rect.Dx(), size.X), neighbors(src.Rect.Dy(), size.Y)
	return maskOfRows(size, func(y int, levels []byte) {
		above, below := alphaRow(src, rows[y].before), alphaRow(src, rows[y].after)
		line := make([]uint32, len(above))
		for x := range line {
			line[x] = rows[y].mix(uint32(above[x]), uint32(below[x]))
		}
		for x, c := range columns {
			levels[x] = byte((c.mix(line[c.before], line[c.after]) + byteUnit*byteUnit/2) / (byteUnit * byteUnit))
		}
	})
}

// A neighborhood is the two source pixels around a destination pixel's center.
type neighborhood struct {
	before, after int
	toward        uint32 // how near it is to after, in byteUnit
}

func (n neighborhood) mix(before, after uint32) uint32 {
	return before*(byteUnit-n.toward) + after*n.toward
}

func neighbors(from, to int) []neighborhood {
	table := make([]neighborhood, to)
	for d := range table {
		at := clamp((float64(d)+0.5)*float64(from)/float64(to)-0.5, 0, float64(from-1))
		i := int(at)
		table[d] = neighborhood{i, min(i+1, from-1), uint32((at-float64(i))*byteUnit + 0.5)}
	}
	return table
}
