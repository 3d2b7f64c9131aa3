package render

import (
	"image"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"trompe/engine/mesh"
)

// A shadow is what a light sees.
type shadow struct {
	*depthMap
	texel float64 // the width of a sample, in the scene
}

func castShadow(l Light, casters mesh.Mesh, side int) shadow {
	camera := l.camera()
	lens := camera.Lens()
	low, high := mesh.Vec{X: math.Inf(1), Y: math.Inf(1)}, mesh.Vec{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, v := range casters.Vertices {
		seen := lens.Project(v)
		low.X, low.Y, high.X, high.Y = min(low.X, seen.X), min(low.Y, seen.Y), max(high.X, seen.X), max(high.Y, seen.Y)
	}
	camera.Eye = lens.Unproject(r3.Scale(0.5, r3.Add(low, high)))
	camera.At, camera.Spread = r3.Add(camera.Eye, camera.At), 0.52*max(high.X-low.X, high.Y-low.Y)
	s := shadow{newDepthMap(camera, side, casters.Vertices), 2 * camera.Spread / float64(side)}
	s.draw(casters.Triangles, image.Rect(0, 0, side, side))
	return s
}

// lit returns how much of the light reaches a point, filtered over 3×3 samples.
// Lifting the point off its surface keeps that from shading itself.
func (s shadow) lit(at, normal mesh.Vec) (share float32) {
	p := s.place(r3.Add(at, r3.Scale(2.2*s.texel, normal)))
	if edge := float32(s.side) - 1.5; !(p.x > 0.5 && p.y > 0.5 && p.x < edge && p.y < edge) {
		return 1
	}
	x, y, limit := int(p.x+0.5), int(p.y+0.5), p.nearness+float32(s.texel)
	dx, dy := p.x-float32(x), p.y-float32(y)
	for j, down := range [3]float32{0.5 - dy, 1, 0.5 + dy} {
		row := s.nearness[(y+j-1)*s.side+x-1:][:3]
		for i, across := range [3]float32{0.5 - dx, 1, 0.5 + dx} {
			if row[i] <= limit {
				share += down * across
			}
		}
	}
	return share / 4
}
