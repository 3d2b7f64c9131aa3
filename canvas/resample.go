package canvas

import (
	"encoding/binary"
	"image"
)

// The loops here work on four channels at once, each in a 16-bit lane of a uint64.
const (
	lanes   = 0x00ff00ff00ff00ff
	perLane = 0x0001000100010001
)

var le = binary.LittleEndian

func spread(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & lanes }

// gather undoes spread, ignoring the high byte of each lane.
func gather(v uint64) uint32 {
	v &= lanes
	return uint32(v | v>>24)
}

func drawNearest(dst, src *image.RGBA, x, y axis) {
	columns := x.nearests(dst.Rect.Min.X, dst.Rect.Max.X)
	for d := dst.Rect.Min.Y; d < dst.Rect.Max.Y; d++ {
		out, in := row(dst, d), row(src, y.nearest(d))
		switch {
		case d > dst.Rect.Min.Y && y.nearest(d) == y.nearest(d-1):
			copy(out, row(dst, d-1))
		case consecutive(columns):
			copy(out, in[4*columns[0]:])
		default:
			for i, c := range columns {
				le.PutUint32(out[4*i:], le.Uint32(in[4*c:]))
			}
		}
	}
}

// taps weigh three consecutive source pixels, which is the most that a
// destination pixel touches at a scale above one half.
type taps struct {
	first   int
	a, b, c uint64
}

func (a axis) taps(d int) taps {
	i, _ := a.span(d)
	second, third := a.edge(i+1, d, d+1), a.edge(i+2, d, d+1)
	return taps{i, uint64(second), uint64(third - second), uint64(a.unit - third)}
}

// drawAveraged is an area filter for scales from one half to one.
func drawAveraged(dst, src *image.RGBA, x, y axis) {
	columns := make([]taps, dst.Rect.Dx())
	left, _ := x.span(dst.Rect.Min.X)
	for i := range columns {
		columns[i] = x.taps(dst.Rect.Min.X + i)
		columns[i].first -= left
	}
	line := make([]uint64, columns[len(columns)-1].first+3)
	part := func(r int) []byte { return row(src, min(r, y.n-1))[4*left : 4*min(left+len(line), x.n)] }
	for d := dst.Rect.Min.Y; d < dst.Rect.Max.Y; d++ {
		t := y.taps(d)
		mixRows(line, part(t.first), part(t.first+1), part(t.first+2), t)
		mixColumns(row(dst, d), line, columns)
	}
}

// half rounds a weighted sum in every lane.
const half = byteUnit / 2 * perLane

// mixRows fills line with spread pixels, two at a time.
func mixRows(line []uint64, a, b, c []byte, t taps) {
	wa, wb, wc := t.a, t.b, t.c
	b, c = b[:len(a):len(a)], c[:len(a):len(a)]
	i := 0
	for ; i < len(a)-7; i += 8 {
		p, q, r := le.Uint64(a[i:i+8]), le.Uint64(b[i:i+8]), le.Uint64(c[i:i+8])
		even := (p&lanes*wa + q&lanes*wb + r&lanes*wc + half) >> 8 & lanes
		odd := (p>>8&lanes*wa + q>>8&lanes*wb + r>>8&lanes*wc + half) >> 8 & lanes
		*(*[2]uint64)(line[uint(i)/4:]) = [2]uint64{uint64(uint32(even)) | odd<<32, even>>32 | odd>>32<<32}
	}
	if i < len(a) {
		line[i/4] = (spread(le.Uint32(a[i:]))*wa + spread(le.Uint32(b[i:]))*wb + spread(le.Uint32(c[i:]))*wc + half) >> 8 & lanes
	}
}

func mixColumns(out []byte, line []uint64, columns []taps) {
	for i := range columns {
		t := &columns[i]
		in := line[t.first : t.first+3 : t.first+3]
		le.PutUint32(out[4*i:4*i+4:4*i+4], gather((in[0]*t.a+in[1]*t.b+in[2]*t.c+half)>>8))
	}
}

// halve averages blocks of 2×2 pixels. An odd last row or column is repeated.
func halve(src *image.RGBA) *image.RGBA {
	size := src.Rect.Size()
	dst := image.NewRGBA(image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2))
	Bands(dst.Rect, func(band image.Rectangle) {
		for y := band.Min.Y; y < band.Max.Y; y++ {
			// Halves round up and down on alternate rows, so levels do not grow lighter.
			halveRows(row(dst, y), row(src, 2*y), row(src, min(2*y+1, size.Y-1)), uint64(1+y%2)*perLane)
		}
	})
	return dst
}

func halveRows(out, a, b []byte, bias uint64) {
	pairs := len(a) / 8
	for i := range pairs {
		le.PutUint32(out[4*i:4*i+4], meanOfPairs(le.Uint64(a[8*i:8*i+8]), le.Uint64(b[8*i:8*i+8]), bias))
	}
	if len(a)%8 != 0 {
		const twice = 1<<32 + 1
		le.PutUint32(out[4*pairs:], meanOfPairs(uint64(le.Uint32(a[8*pairs:]))*twice, uint64(le.Uint32(b[8*pairs:]))*twice, bias))
	}
}

// meanOfPairs averages the four pixels in p and q.
func meanOfPairs(p, q, bias uint64) uint32 {
	even, odd := p&lanes+q&lanes, p>>8&lanes+q>>8&lanes
	return gather((uint64(uint32(even+even>>32)) + (odd+odd>>32)<<32 + bias) >> 2)
}

// fineUnit resolves the shares of thousands of pixels in one mean.
const fineUnit = 1 << 16

// shares returns the first source pixel that destination pixel d covers, and
// the share of each from there on.
func (a axis) shares(d int) (first int, shares []uint64) {
	first, last := a.span(d)
	shares = make([]uint64, last-first+1)
	for i := range shares {
		shares[i] = uint64(a.share(first+i, first+i+1, d))
	}
	return first, shares
}

// resize is an area filter for any scale, on axes in fineUnit.
func resize(dst, src *image.RGBA, x, y axis) {
	firsts, columns := make([]int, dst.Rect.Dx()), make([][]uint64, dst.Rect.Dx())
	for d := range columns {
		firsts[d], columns[d] = x.shares(d)
	}
	line := make([]uint64, 4*x.n)
	for d := dst.Rect.Min.Y; d < dst.Rect.Max.Y; d++ {
		clear(line)
		top, shares := y.shares(d)
		for i, share := range shares {
			addRow(line, row(src, top+i), share)
		}
		out := row(dst, d)
		for i, shares := range columns {
			sumPixels(out[4*i:4*i+4], line[4*firsts[i]:], shares)
		}
	}
}

func addRow(line []uint64, in []byte, share uint64) {
	line = line[:len(in)]
	for i, v := range in {
		line[i] += uint64(v) * share
	}
}

func sumPixels(out []byte, line, shares []uint64) {
	const whole uint64 = fineUnit * fineUnit
	r, g, b := whole/2, whole/2, whole/2
	for i, share := range shares {
		in := line[4*i : 4*i+3]
		r, g, b = r+in[0]*share, g+in[1]*share, b+in[2]*share
	}
	out[0], out[1], out[2], out[3] = byte(r/whole), byte(g/whole), byte(b/whole), 255
}
