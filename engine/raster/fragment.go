package raster

import "trompe/engine/graph"

const (
	tiny = 1e-12 // keeps lengths and their derivatives finite
	// sliver is twice the area under which a triangle is not drawn.
	sliver = 1e-9
	// limit bounds the logarithm of a weight, and nothing is far below it.
	limit   = 28
	nothing = -1e4
)

// A list is the pairs of a sample point and a triangle, as the graph reads them.
type list struct {
	sample   *graph.Index    // of each pair
	triangle *graph.Index    // of each pair, among the listed triangles
	corners  [3]*graph.Index // of the listed triangles
}

// Len returns the number of pairs, to which the cost of rendering is proportional.
func (l list) Len() int { return l.sample.Len }

// atCorners returns a value of the vertices at the corners of the listed triangles.
func (l list) atCorners(value *graph.Node) (at [3]*graph.Node) {
	for k := range at {
		at[k] = value.Gather(l.corners[k])
	}
	return at
}

// fragments say how each pair's triangle lies on its sample point.
type fragments struct {
	list
	inside, squared *graph.Node    // positive within the triangle; d² to its outline
	share           [3]*graph.Node // barycentric coordinates, clipped to the triangle
	shares          *graph.Node    // their sum, by which they are still to be divided
	missing         *graph.Node    // of each triangle: nothing for a sliver, or else 0
}

// fragments takes the mesh's x and y, and those of each pair's sample point.
func (l list) fragments(meshX, meshY, px, py *graph.Node) fragments {
	x, y, zero := l.atCorners(meshX), l.atCorners(meshY), graph.Const(0)
	area := x[1].Sub(x[0]).Mul(y[2].Sub(y[0])).Sub(y[1].Sub(y[0]).Mul(x[2].Sub(x[0])))
	winding := area.Select(graph.Const(1), graph.Const(-1))
	f := fragments{list: l, missing: area.Mul(winding).Shift(-sliver).Select(zero, graph.Const(nothing))}
	for k := range 3 {
		across, squared, length := l.edge(x[k], y[k], x[(k+1)%3], y[(k+1)%3], winding, px, py)
		f.share[(k+2)%3] = across.Max(zero).Mul(length)
		if k > 0 {
			across, squared = f.inside.Min(across), f.squared.Min(squared)
		}
		f.inside, f.squared = across, squared
	}
	f.shares = f.share[0].Add(f.share[1]).Add(f.share[2]).Shift(sliver)
	return f
}

// edge returns each sample's distance inside the line of an edge, its squared
// distance from the edge itself, and the edge's length. All that it can, it
// computes once for a triangle and not for each pair.
func (l list) edge(x0, y0, x1, y1, winding, px, py *graph.Node) (across, squared, length *graph.Node) {
	ex, ey := x1.Sub(x0), y1.Sub(y0)
	length = ex.Square().Add(ey.Square()).Shift(tiny).Sqrt()
	inverse := winding.Div(length)
	ux, uy := ex.Mul(inverse), ey.Mul(inverse)
	startX, startY := winding.Select(x0, x1), winding.Select(y0, y1)
	side, start := ux.Mul(y0).Sub(uy.Mul(x0)), ux.Mul(startX).Add(uy.Mul(startY))

	ux, uy, length = ux.Gather(l.triangle), uy.Gather(l.triangle), length.Gather(l.triangle)
	across = ux.Mul(py).Sub(uy.Mul(px)).Sub(side.Gather(l.triangle))
	along := ux.Mul(px).Add(uy.Mul(py)).Sub(start.Gather(l.triangle))
	beyond := along.Sub(along.Max(graph.Const(0)).Min(length))
	return across, across.Square().Add(beyond.Square()), length
}

// interpolate returns, for each pair, the blend of a value at its triangle's corners.
func (f fragments) interpolate(value *graph.Node) *graph.Node {
	at := f.atCorners(value)
	term := func(k int) *graph.Node { return at[k].Gather(f.triangle).Mul(f.share[k]) }
	return term(0).Add(term(1)).Add(term(2)).Div(f.shares)
}

// weight returns D·exp(exponent). The sigmoid's tail joins the exponent, since
// either factor alone may be beyond float32 when σ and γ are small.
func (f fragments) weight(sigma, exponent *graph.Node) *graph.Node {
	falloff := f.squared.Div(sigma.Neg())
	exponent = exponent.Add(f.missing.Gather(f.triangle)).Add(f.inside.Select(graph.Const(0), falloff))
	return exp(exponent.Min(graph.Const(limit))).Div(exp(falloff).Shift(1))
}

// exp keeps clear of subnormal numbers, which would slow every product with them.
func exp(n *graph.Node) *graph.Node { return n.Max(graph.Const(-limit)).Exp() }
