package raster

import "trompe/engine/graph"

// A Triangle is three vertex numbers, counterclockwise from outside.
type Triangle = [3]int

// corners returns, for each of the three corners, its vertex in every triangle.
func corners(triangles []Triangle, vertices int) (indices [3]*graph.Index) {
	for k := range indices {
		indices[k] = graph.NewIndex(len(triangles), vertices, func(i int) int { return triangles[i][k] })
	}
	return indices
}

// Normals returns the unit normal at each vertex: its triangles' mean, by area.
func Normals(vertices Vec, triangles []Triangle) Vec {
	at := corners(triangles, vertices.X.Size)
	a, b, c := vertices.gather(at[0]), vertices.gather(at[1]), vertices.gather(at[2])
	return b.Sub(a).Cross(c.Sub(a)).each(func(n *graph.Node) *graph.Node {
		return n.ScatterAdd(at[0]).Add(n.ScatterAdd(at[1])).Add(n.ScatterAdd(at[2]))
	}).Unit()
}

// Lambert returns max(0, normal · light) for a unit vector toward the light,
// with the kink rounded over a range of cosines, so that a sampler meets no
// sudden change of force where a vertex turns from the light.
func Lambert(normals, light Vec, rounding float32) *graph.Node {
	cosine := normals.Dot(light)
	return cosine.Add(cosine.Square().Shift(rounding*rounding + tiny).Sqrt()).Scale(0.5)
}

// A Camera looks from one point at another, with y up.
type Camera struct{ Eye, Target Vec }

// Project returns points as the rasterizer takes them. X runs right and Y up, in
// the scene's units in the plane of the target. Z is nearness: zero in that
// plane, and linear across the picture of a flat triangle.
func (c Camera) Project(points Vec) Vec {
	const nearPlane = 0.01 // of the distance: keeps a point at or behind the eye finite
	back, distance := c.Eye.Sub(c.Target).Unit(), c.Eye.Sub(c.Target).Length()
	right := Fixed(0, 1, 0).Cross(back).Unit()
	p := points.Sub(c.Target)
	ahead := p.Dot(back)
	zoom := distance.Div(distance.Sub(ahead).Max(distance.Scale(nearPlane)))
	return Vec{p.Dot(right).Mul(zoom), p.Dot(back.Cross(right)).Mul(zoom), ahead.Mul(zoom)}
}
