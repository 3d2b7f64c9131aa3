package raster

import (
	"math"
	"slices"

	"trompe/engine/graph"
)

// Pairs are the pixels and triangles that may meet.
type Pairs struct {
	list
	x, y []float32 // of each pixel
	// level is the nearness that each pixel's weights are relative to. It cancels,
	// and only keeps the largest weight near 1.
	level []float32
	far   float32
}

// Cull lists the pairs that matter in any of one or more poses.
func Cull(pixels []Point, triangles []Triangle, poses []Pose, c Culling) *Pairs {
	p := &Pairs{far: float32(c.Far), level: slices.Repeat([]float32{-math.MaxFloat32}, len(pixels))}
	set, finder := make(pairSet, len(triangles)), newFinder(pixels)
	for _, pose := range poses {
		for i, peak := range c.visible(set, finder, triangles, pose) {
			p.level[i] = max(p.level[i], float32(peak*c.Gamma))
		}
	}
	for _, pixel := range pixels {
		p.x, p.y = append(p.x, float32(pixel.X)), append(p.y, float32(pixel.Y))
	}
	p.list = set.list(triangles, len(pixels), len(poses[0].X))
	return p
}

// Softness is σ, the square of the width of an edge, and γ, the depth over which
// a nearer triangle comes to hide a farther one. Both are in the scene's units.
type Softness struct{ Sigma, Gamma *graph.Node }

// A Channel is one component of color.
type Channel struct{ Vertices, Background *graph.Node }

// Render returns each channel's value at every pixel, for projected vertices.
func (p *Pairs) Render(vertices Vec, soft Softness, channels ...Channel) []*graph.Node {
	// The floor stands in for the background when a pixel's triangles have all left it.
	const floor = -limit / 2
	x, y, level := graph.Const(p.x...), graph.Const(p.y...), graph.Const(p.level...)
	f := p.fragments(vertices.X, vertices.Y, x.Gather(p.sample), y.Gather(p.sample))
	z := f.interpolate(vertices.Z).Sub(level.Gather(p.sample))
	weight := f.weight(soft.Sigma, z.Div(soft.Gamma))
	behind := graph.Const(p.far).Sub(level).Div(soft.Gamma).Max(graph.Const(floor)).Exp()
	total := weight.ScatterAdd(p.sample).Add(behind)
	images := make([]*graph.Node, len(channels))
	for i, c := range channels {
		images[i] = weight.Mul(f.interpolate(c.Vertices)).ScatterAdd(p.sample).Add(behind.Mul(c.Background)).Div(total)
	}
	return images
}
