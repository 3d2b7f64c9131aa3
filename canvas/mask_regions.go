package canvas

import (
	"image"
	"math/bits"
)

// A run is the pixels from x0 up to x1 of row y. Runs that touch form a region,
// kept as a union-find tree.
type run struct {
	y, x0, x1 int32
	parent    int32
	area      int32 // of the region, at its root
}

type runs []run

// regions returns the mask's runs, joined wherever they share a side.
func (m *Mask) regions() (all runs) {
	above := 0
	for y := range m.size.Y {
		start := len(all)
		all = m.appendRuns(all, y)
		for a, b := above, start; a < start && b < len(all); {
			if all[a].x0 < all[b].x1 && all[b].x0 < all[a].x1 {
				all.join(a, b)
			}
			if all[a].x1 < all[b].x1 {
				a++
			} else {
				b++
			}
		}
		above = start
	}
	return all
}

func (m *Mask) appendRuns(all runs, y int) runs {
	var start int32
	var carry uint64
	// One word past the end closes a run that reaches it.
	for tx := range tilesIn(m.size.X) + 1 {
		var word uint64
		if tx < tilesIn(m.size.X) {
			word = m.tile(tx, y/tileSide)[y%tileSide]
		}
		for ends := word ^ (word<<1 | carry); ends != 0; ends &= ends - 1 {
			bit := bits.TrailingZeros64(ends)
			if x := int32(tx*tileSide + bit); word>>bit&1 != 0 {
				start = x
			} else {
				all = append(all, run{int32(y), start, x, int32(len(all)), x - start})
			}
		}
		carry = word >> (tileSide - 1)
	}
	return all
}

func (rs runs) root(i int) int {
	for int(rs[i].parent) != i {
		rs[i].parent = rs[rs[i].parent].parent
		i = int(rs[i].parent)
	}
	return i
}

func (rs runs) join(a, b int) {
	a, b = rs.root(a), rs.root(b)
	if a != b {
		a, b = min(a, b), max(a, b)
		rs[b].parent = int32(a)
		rs[a].area += rs[b].area
	}
}

// keepRegions returns the regions of the mask that hold the pixel at or have at
// least minArea pixels.
func (m *Mask) keepRegions(at image.Point, minArea int) *Mask {
	all, chosen := m.regions(), -1
	for i, r := range all {
		if at.In(image.Rect(int(r.x0), int(r.y), int(r.x1), int(r.y)+1)) {
			chosen = all.root(i)
		}
	}
	kept := NewMask(m.size)
	for i, r := range all {
		if root := all.root(i); root == chosen || int(all[root].area) >= minArea {
			kept.setRun(int(r.y), int(r.x0), int(r.x1))
		}
	}
	return kept.sealed()
}
