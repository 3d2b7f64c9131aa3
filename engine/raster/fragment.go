package raster

import (
	"slices"

	"trompe/engine/graph"
)

const (
	tiny = 1e-12 // keeps lengths and their derivatives finite
	// sliver is twice the area under which a triangle is not drawn.
	sliver = 1e-9
	// nothing is the logarithm of a weight that float32 holds as zero.
	nothing = -1e4
)

// A pair is a sample point, and a triangle that may cover it.
type pair struct {
	sample   int
	triangle Triangle
}

// A batch is pairs that go through the graph together.
type batch struct {
	sample   *graph.Index    // of each pair
	triangle *graph.Index    // of each pair, among the batch's own triangles
	used     *graph.Index    // the batch's own vertices, in the mesh
	corners  [3]*graph.Index // of the batch's triangles, among its own vertices
}

// newBatch pads pairs to a length. Batches of one length share their memory.
func newBatch(pairs []pair, length, samples, vertices int) batch {
	var triangles numbering[Triangle]
	var used numbering[int32]
	padded := func(at func(pair) int) []int {
		entries := slices.Repeat([]int{graph.None}, length)
		for i, p := range pairs {
			entries[i] = at(p)
		}
		return entries
	}
	ofPair := padded(func(p pair) int { return triangles.of(p.triangle) })
	own := make([]Triangle, len(triangles.keys))
	for i, t := range triangles.keys {
		own[i] = Triangle{int32(used.of(t[0])), int32(used.of(t[1])), int32(used.of(t[2]))}
	}
	return batch{
		sample: indexOf(padded(func(p pair) int { return p.sample }), samples), triangle: indexOf(ofPair, len(own)),
		used: indexOf(used.keys, vertices), corners: corners(own, len(used.keys)),
	}
}

// batches splits pairs into batches of a size, or leaves them whole for size 0.
func batches(pairs []pair, size, samples, vertices int) (all []batch) {
	if size == 0 || size > len(pairs) {
		size = max(len(pairs), 1)
	}
	for some := range slices.Chunk(pairs, size) {
		all = append(all, newBatch(some, size, samples, vertices))
	}
	return all
}

func indexOf[T int | int32](entries []T, into int) *graph.Index {
	return graph.NewIndex(len(entries), into, func(i int) int { return int(entries[i]) })
}

// A numbering counts keys in the order in which they first come.
type numbering[K comparable] struct {
	keys   []K
	number map[K]int
}

func (n *numbering[K]) of(key K) int {
	if n.number == nil {
		n.number = map[K]int{}
	}
	if _, ok := n.number[key]; !ok {
		n.number[key], n.keys = len(n.keys), append(n.keys, key)
	}
	return n.number[key]
}

// atCorners returns a value of the vertices at the corners of the batch's triangles.
func (b batch) atCorners(value *graph.Node) (at [3]*graph.Node) {
	own := value.Gather(b.used)
	for k := range at {
		at[k] = own.Gather(b.corners[k])
	}
	return at
}

// fragments say how each pair's triangle lies on its sample point.
type fragments struct {
	batch
	inside, squared *graph.Node    // positive within the triangle; d² to its outline
	share           [3]*graph.Node // barycentric coordinates, clipped to the triangle
	missing         *graph.Node    // of each triangle: nothing for a sliver, or else 0
}

// fragments takes the mesh's x and y, and those of each pair's sample point.
func (b batch) fragments(meshX, meshY, px, py *graph.Node) fragments {
	x, y, zero := b.atCorners(meshX), b.atCorners(meshY), graph.Const(0)
	area := x[1].Sub(x[0]).Mul(y[2].Sub(y[0])).Sub(y[1].Sub(y[0]).Mul(x[2].Sub(x[0])))
	winding := area.Select(graph.Const(1), graph.Const(-1))
	f := fragments{batch: b, missing: area.Mul(winding).Shift(-sliver).Select(zero, graph.Const(nothing))}
	for k := range 3 {
		across, squared, length := b.edge(x[k], y[k], x[(k+1)%3], y[(k+1)%3], winding, px, py)
		f.share[(k+2)%3] = across.Max(zero).Mul(length)
		if k > 0 {
			across, squared = f.inside.Min(across), f.squared.Min(squared)
		}
		f.inside, f.squared = across, squared
	}
	return f
}

// edge returns each sample's distance inside the line of an edge, its squared
// distance from the edge itself, and the edge's length. All that it can, it
// computes once for a triangle and not for each pair.
func (b batch) edge(x0, y0, x1, y1, winding, px, py *graph.Node) (across, squared, length *graph.Node) {
	ex, ey := x1.Sub(x0), y1.Sub(y0)
	length = ex.Square().Add(ey.Square()).Shift(tiny).Sqrt()
	inverse := winding.Div(length)
	ux, uy := ex.Mul(inverse), ey.Mul(inverse)
	startX, startY := winding.Select(x0, x1), winding.Select(y0, y1)
	side, start := ux.Mul(y0).Sub(uy.Mul(x0)), ux.Mul(startX).Add(uy.Mul(startY))

	ux, uy, length = ux.Gather(b.triangle), uy.Gather(b.triangle), length.Gather(b.triangle)
	across = ux.Mul(py).Sub(uy.Mul(px)).Sub(side.Gather(b.triangle))
	along := ux.Mul(px).Add(uy.Mul(py)).Sub(start.Gather(b.triangle))
	beyond := along.Sub(along.Max(graph.Const(0)).Min(length))
	return across, across.Square().Add(beyond.Square()), length
}

// interpolate returns, for each pair, the blend of values at its triangle's corners.
func (f fragments) interpolate(values ...[3]*graph.Node) []*graph.Node {
	total := f.share[0].Add(f.share[1]).Add(f.share[2]).Shift(sliver)
	blends := make([]*graph.Node, len(values))
	for i, at := range values {
		term := func(k int) *graph.Node { return at[k].Gather(f.triangle).Mul(f.share[k]) }
		blends[i] = term(0).Add(term(1)).Add(term(2)).Div(total)
	}
	return blends
}

// weight returns D·exp(exponent). The sigmoid's tail joins the exponent, since
// either factor alone may be beyond float32 when σ and γ are small.
func (f fragments) weight(sigma, exponent *graph.Node) *graph.Node {
	const ceiling = 30
	falloff := f.squared.Div(sigma.Neg())
	exponent = exponent.Add(f.missing.Gather(f.triangle)).Add(f.inside.Select(graph.Const(0), falloff))
	return exponent.Min(graph.Const(ceiling)).Exp().Div(falloff.Exp().Shift(1))
}
