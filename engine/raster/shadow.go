package raster

import (
	"slices"

	"trompe/engine/graph"
)

// Shadows are the vertices of a closed or front-facing surface, and the triangles
// that may stand between them and a light. Only triangles that face away from the
// light count: one lies before every shadowed point, and none is the lit surface itself.
type Shadows struct{ list }

// CullShadows lists the pairs that matter in any of some poses, as seen from the light.
func CullShadows(triangles []Triangle, poses []Pose, c Culling) *Shadows {
	set := make(pairSet, len(triangles))
	for _, pose := range poses {
		points, lit := make([]Point, len(pose.X)), make([]bool, len(pose.X))
		for i := range points {
			points[i] = Point{float64(pose.X[i]), float64(pose.Y[i])}
		}
		var away []int
		for i, t := range triangles {
			if pose.flat(t).area() < 0 {
				away = append(away, i)
			} else {
				lit[t[0]], lit[t[1]], lit[t[2]] = true, true, true
			}
		}
		finder := newFinder(points)
		for _, i := range away {
			finder.near(pose.flat(triangles[i]), c.reach(0), func(v int, _, z float64) {
				if lit[v] && z > float64(pose.Z[v]) && !slices.Contains(triangles[i][:], v) {
					set.add(i, v)
				}
			})
		}
	}
	vertices := len(poses[0].X)
	return &Shadows{set.list(triangles, vertices, vertices)}
}

// Light returns the share of the light that reaches each vertex, for vertices
// projected from the light. Edges blur by σ, and a triangle casts its full shadow
// from a few γ before a vertex.
func (s *Shadows) Light(vertices Vec, soft Softness) *graph.Node {
	// Neighbors' covers add up to 1 along their seam, where a product of (1 − D)
	// would leak a quarter of the light. So covers add, as optical depths do.
	const opacity = 4
	at := vertices.gather(s.sample)
	f := s.fragments(vertices.X, vertices.Y, at.X, at.Y)
	// A triangle has one depth. Those that cast shadows are often edge-on to the
	// light, where an interpolated depth would jump.
	z := s.atCorners(vertices.Z)
	before := z[0].Add(z[1]).Add(z[2]).Scale(1.0 / 3).Gather(s.triangle).Sub(at.Z).Div(soft.Gamma)
	cover := f.weight(soft.Sigma, graph.Const(0)).Mul(before.Shift(-2).Tanh().Shift(1).Scale(0.5))
	return cover.ScatterAdd(s.sample).Scale(-opacity).Exp()
}
