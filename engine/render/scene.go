package render

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"trompe/engine/mesh"
)

// RGB is linear sRGB.
type RGB [3]float32

// Gray returns a neutral.
func Gray(level float32) RGB { return RGB{level, level, level} }

// Scale returns the color times k.
func (c RGB) Scale(k float32) RGB { return RGB{k * c[0], k * c[1], k * c[2]} }

// Add returns the sum of two lights.
func (c RGB) Add(d RGB) RGB { return RGB{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }

// Mul returns a light as a surface reflects it.
func (c RGB) Mul(d RGB) RGB { return RGB{c[0] * d[0], c[1] * d[1], c[2] * d[2]} }

// An Object is a matte mesh, shaded smoothly wherever its triangles share vertices.
type Object struct {
	Mesh   mesh.Mesh
	Albedo RGB
	Tints  []RGB // optional: for each vertex, a factor of the albedo
	Ground bool  // it casts no shadow, so its size costs the shadows no sharpness
}

// A Light is infinitely far away.
type Light struct {
	Toward mesh.Vec // from the scene to the light
	Color  RGB
}

// Soft splits a light into count that cover a disc, whose radius is in radians.
func (l Light) Soft(radius float64, count int) []Light {
	const goldenAngle = 2.399963229728653
	lens, lights := l.camera().Lens(), make([]Light, count)
	for i := range lights {
		sin, cos := math.Sincos(goldenAngle * float64(i))
		aside, along := math.Sincos(radius * math.Sqrt((float64(i)+0.5*min(1, float64(count-1)))/float64(count)))
		toward := r3.Add(r3.Scale(-along, lens.Ahead), r3.Add(r3.Scale(aside*cos, lens.Right), r3.Scale(aside*sin, lens.Above)))
		lights[i] = Light{toward, l.Color.Scale(1 / float32(count))}
	}
	return lights
}

// camera looks along the light, from the origin.
func (l Light) camera() mesh.Camera {
	up := mesh.Vec{Z: 1}
	if math.Abs(r3.Unit(l.Toward).Z) > 0.9 {
		up = mesh.Vec{Y: 1}
	}
	return mesh.Camera{At: r3.Scale(-1, l.Toward), Up: up, Spread: 1, Parallel: true}
}

// A Scene is all that a picture shows.
type Scene struct {
	Camera     mesh.Camera
	Objects    []Object
	Lights     []Light
	Ambient    RGB
	Background RGB
	NoShadows  bool
	// Outline is the width of black lines along silhouettes and creases, as a
	// share of the picture's; 0 draws none.
	Outline float64
}
