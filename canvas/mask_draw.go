package canvas

import (
	"image"
	"math/bits"
)

// Draw fills dst with the mask as a [Picture] is drawn under the same view: 0
// or 255 at a scale of 1 or more, and below that the share of each pixel that
// the target covers.
func (m *Mask) Draw(dst *image.Alpha, v View) {
	x, y := v.axes(m.size)
	switch {
	case dst.Rect.Empty():
	case v.Scale >= 1:
		m.drawNearest(dst, x, y)
	default:
		m.drawCoverage(dst, x, y)
	}
}

func (m *Mask) drawNearest(dst *image.Alpha, x, y axis) {
	columns := x.nearests(dst.Rect.Min.X, dst.Rect.Max.X)
	left, right := int(columns[0])/tileSide, int(columns[len(columns)-1])/tileSide
	line := make([]byte, (right-left+1)*tileSide)
	for d := dst.Rect.Min.Y; d < dst.Rect.Max.Y; d++ {
		out := alphaRow(dst, d)
		if d > dst.Rect.Min.Y && y.nearest(d) == y.nearest(d-1) {
			copy(out, alphaRow(dst, d-1))
			continue
		}
		m.unpack(line, left, y.nearest(d))
		if consecutive(columns) {
			copy(out, line[int(columns[0])-left*tileSide:])
			continue
		}
		for i, c := range columns {
			out[i] = line[int(c)-left*tileSide]
		}
	}
}

// unpack fills line with 0 or 255 for each pixel of row y from tile column tx on.
func (m *Mask) unpack(line []byte, tx, y int) {
	for ; len(line) > 0; tx, line = tx+1, line[tileSide:] {
		word := m.tile(tx, y/tileSide)[y%tileSide]
		for i := range 8 {
			// Give each byte its own bit, carry that to the top, and widen it.
			own := word >> (8 * i) & 0xff * 0x0101010101010101 & 0x8040201008040201
			le.PutUint64(line[8*i:], (own+0x7f7f7f7f7f7f7f7f)>>7&0x0101010101010101*0xff)
		}
	}
}

// drawCoverage works as font rasterizers do: the ends of each run of target
// pixels go into a row of differences, whose running sum is the covered area.
// The cost follows the length of the target's outline, not its area.
func (m *Mask) drawCoverage(dst *image.Alpha, x, y axis) {
	c := newCoverage(x, dst.Rect.Min.X, dst.Rect.Max.X)
	for d := dst.Rect.Min.Y; d < dst.Rect.Max.Y; d++ {
		first, shares := y.shares(d)
		for len(shares) > 0 {
			n := min(len(shares), tileSide-first%tileSide)
			c.addTiles(m.tiles[first/tileSide], first%tileSide, shares[:n])
			first, shares = first+n, shares[n:]
		}
		c.flush(alphaRow(dst, d))
	}
}

// coverage accumulates one destination row.
type coverage struct {
	left        int      // the first tile column in view
	edges       []uint32 // where each source pixel from there on begins
	differences []int32
}

func newCoverage(x axis, lo, hi int) coverage {
	left, right := x.source(float64(lo))/tileSide, x.source(float64(hi))/tileSide
	c := coverage{left, make([]uint32, (right-left+1)*tileSide+1), make([]int32, hi-lo+2)}
	for i := range c.edges {
		c.edges[i] = uint32(x.edge(left*tileSide+i, lo, hi))
	}
	return c
}

// addTiles adds some rows of a row of tiles, from top on, each with its share.
func (c *coverage) addTiles(row []*tile, top int, shares []uint64) {
	if row == nil {
		return
	}
	var total int32
	for _, share := range shares {
		total += int32(share)
	}
	wasFull := false
	for i, t := range row[c.left:][:len(c.edges)/tileSide] {
		if (t == full) != wasFull {
			c.step(i*tileSide, total)
			wasFull, total = !wasFull, -total
		}
		if t != nil && t != full {
			for j, share := range shares {
				c.addWord(i*tileSide, t[top+j], int32(share))
			}
		}
	}
	if wasFull {
		c.step(len(c.edges)-1, total)
	}
}

func (c *coverage) addWord(x int, word uint64, share int32) {
	for ends := word ^ word<<1; ends != 0; ends &= ends - 1 {
		c.step(x+bits.TrailingZeros64(ends), share)
		share = -share
	}
	if word>>(tileSide-1) != 0 {
		c.step(x+tileSide, share)
	}
}

// step changes the coverage of everything from source pixel x rightward.
func (c *coverage) step(x int, change int32) {
	d, part := c.edges[x]/byteUnit, int32(c.edges[x]%byteUnit)
	c.differences[d] += change * (byteUnit - part)
	c.differences[d+1] += change * part
}

func (c *coverage) flush(out []byte) {
	const whole = byteUnit * byteUnit
	var area int32
	for i, change := range c.differences[:len(out)] {
		area += change
		out[i] = byte(uint32(area*255+whole/2) / whole)
	}
	clear(c.differences)
}
