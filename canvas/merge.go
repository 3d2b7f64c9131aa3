package canvas

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// A labImage is a small photo in CIE L*a*b*.
type labImage struct {
	size   image.Point
	colors []lab
}

func labImageOf(img *image.RGBA) labImage {
	f, tables := labImage{size: img.Rect.Size()}, labs()
	for y := range f.size.Y {
		for pixels := row(img, y); len(pixels) > 0; pixels = pixels[4:] {
			f.colors = append(f.colors, tables.of(pixels))
		}
	}
	return f
}

// sides yields each pair of pixels that share a side, with the contrast across
// it. That reaches one pixel further each way, since real edges are blurred.
func (f labImage) sides(visit func(a, b int, contrast float32)) {
	along := func(i, at, limit, step int) {
		if at+1 < limit {
			wide := f.colors[i-step*min(at, 1)].distance(f.colors[i+step*min(limit-1-at, 2)])
			visit(i, i+step, (wide+f.colors[i].distance(f.colors[i+step]))/2)
		}
	}
	for i := range f.colors {
		along(i, i%f.size.X, f.size.X, 1)
		along(i, i/f.size.X, f.size.Y, f.size.X)
	}
}

func (c lab) distance(d lab) float32 { return float32(math.Sqrt(float64(c.distance2(d)))) }

// A segment is area pixels of a merger's chain, from first on.
type segment struct {
	first, last, area int32
	sum               lab
	inner             float32 // the dearest merge inside it
}

func (s segment) mean() lab {
	n := float32(s.area)
	return lab{s.sum.l / n, s.sum.a / n, s.sum.b / n}
}

// A border lies between two segments.
type border struct {
	a, b                   int32
	length, contrast, cost float32 // contrast is summed along it
}

// A merger grows segments from single pixels, joining the most alike first.
type merger struct {
	segments []segment // by their first pixel
	parent   []int32
	next     []int32 // chains the pixels of each segment; a merge only appends
	borders  []border
	// ended lists the segments that were swallowed, or grew by much at once.
	ended []segment
}

func merge(f labImage) *merger {
	m := &merger{next: make([]int32, len(f.colors))}
	for i, c := range f.colors {
		m.segments, m.parent = append(m.segments, segment{first: int32(i), last: int32(i), area: 1, sum: c}), append(m.parent, int32(i))
	}
	f.sides(func(a, b int, contrast float32) {
		m.borders = append(m.borders, border{int32(a), int32(b), 1, contrast, 0})
	})
	for limit := float32(0.5); len(m.borders) > 0; {
		before := len(m.borders)
		if m.round(limit); 10*len(m.borders) > 9*before {
			limit *= 1.08
		}
	}
	return m
}

// cost is in ΔE. Specks are cheap to absorb, so that texture joins its object.
func (m *merger) cost(b border) float32 {
	speck := float64(len(m.segments)) / 400
	p, q := m.segments[b.a], m.segments[b.b]
	return (0.35*p.mean().distance(q.mean()) + 0.65*b.contrast/b.length + 0.5) * float32(math.Sqrt(min(1, float64(min(p.area, q.area))/speck)))
}

// round joins segments across the borders that cost at most limit. A segment
// that has changed waits for the next round, unless it only absorbs specks.
func (m *merger) round(limit float32) {
	var cheap []border
	for _, b := range m.borders {
		if b.cost = m.cost(b); b.cost <= limit {
			cheap = append(cheap, b)
		}
	}
	slices.SortStableFunc(cheap, func(a, b border) int { return cmp.Compare(a.cost, b.cost) })
	changed := make([]bool, len(m.segments))
	for _, b := range cheap {
		large, small := b.a, b.b
		if m.segments[large].area < m.segments[small].area {
			large, small = small, large
		}
		if m.parent[large] == large && !changed[small] && (!changed[large] || 8*m.segments[small].area < m.segments[large].area) {
			m.join(large, small, b.cost)
			changed[large], changed[small] = true, true
		}
	}
	if len(cheap) > 0 {
		m.joinBorders()
	}
}

func (m *merger) join(large, small int32, cost float32) {
	p, q := &m.segments[large], m.segments[small]
	if m.ended = append(m.ended, q); 5*q.area > p.area {
		m.ended = append(m.ended, *p)
	}
	m.next[p.last], m.parent[small] = q.first, large
	*p = segment{p.first, q.last, p.area + q.area, lab{p.sum.l + q.sum.l, p.sum.a + q.sum.a, p.sum.b + q.sum.b}, max(p.inner, q.inner, cost)}
}

// joinBorders leaves one border between each pair of segments.
func (m *merger) joinBorders() {
	places, kept := make(map[uint64]int32, len(m.borders)), m.borders[:0]
	for _, b := range m.borders {
		b.a, b.b = min(m.parent[b.a], m.parent[b.b]), max(m.parent[b.a], m.parent[b.b])
		pair := uint64(b.a)<<32 | uint64(b.b)
		if at, ok := places[pair]; ok {
			kept[at].length += b.length
			kept[at].contrast += b.contrast
		} else if b.a != b.b {
			places[pair], kept = int32(len(kept)), append(kept, b)
		}
	}
	m.borders = kept
}

// pixels marks those of a segment.
func (m *merger) pixels(s segment) []bool {
	inside := make([]bool, len(m.next))
	for i, left := s.first, s.area; left > 0; i, left = m.next[i], left-1 {
		inside[i] = true
	}
	return inside
}
