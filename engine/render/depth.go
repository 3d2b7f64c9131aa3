package render

import (
	"image"
	"math"

	"trompe/engine/mesh"
)

// nearest is the least depth that a camera in perspective draws. A triangle that
// comes nearer is left out whole, so a floor should be made of many.
const nearest = 0.05

// A point is a vertex on a grid of samples. Its nearness is linear across a triangle.
type point struct{ x, y, nearness float32 }

// A depthMap holds the nearest triangle at each sample of a square grid.
type depthMap struct {
	lens      mesh.Lens
	side      int
	points    []point
	nearness  []float32
	triangles []int32 // counted from 1; nil for a shadow map
}

func newDepthMap(camera mesh.Camera, side int, vertices []mesh.Vec) *depthMap {
	d := &depthMap{lens: camera.Lens(), side: side, points: make([]point, len(vertices)), nearness: make([]float32, side*side)}
	for i, v := range vertices {
		d.points[i] = d.place(v)
	}
	for i := range d.nearness {
		d.nearness[i] = -math.MaxFloat32
	}
	return d
}

func (d *depthMap) place(v mesh.Vec) point {
	seen, half := d.lens.Project(v), float64(d.side)/2
	p := point{float32((1+seen.X)*half - 0.5), float32((1-seen.Y)*half - 0.5), float32(-seen.Z)}
	if !d.lens.Parallel {
		if p.nearness = float32(1 / seen.Z); seen.Z < nearest {
			p.x = float32(math.NaN())
		}
	}
	return p
}

// position returns the point of the scene at a sample.
func (d *depthMap) position(x, y int) mesh.Vec {
	depth, half := -float64(d.nearness[y*d.side+x]), float64(d.side)/2
	if !d.lens.Parallel {
		depth = -1 / depth
	}
	return d.lens.Unproject(mesh.Vec{X: (float64(x)+0.5)/half - 1, Y: 1 - (float64(y)+0.5)/half, Z: depth})
}

// cross is twice the signed area of a triangle whose last corner is (x, y).
func cross(a, b point, x, y float32) float32 { return (b.x-a.x)*(y-a.y) - (b.y-a.y)*(x-a.x) }

// draw fills the rows of a band, so that threads need share no samples.
func (d *depthMap) draw(triangles [][3]int, band image.Rectangle) {
	for i, t := range triangles {
		a, b, c := d.points[t[0]], d.points[t[1]], d.points[t[2]]
		if above, below := float32(band.Min.Y), float32(band.Max.Y); a.y < above && b.y < above && c.y < above || a.y > below && b.y > below && c.y > below {
			continue
		}
		top, bottom := max(min(a.y, b.y, c.y), float32(band.Min.Y)), min(max(a.y, b.y, c.y), float32(band.Max.Y-1))
		area := cross(a, b, c.x, c.y)
		if !(top <= bottom && area*area > 0) { // also NaN
			continue
		}
		perX := (a.nearness*(b.y-c.y) + b.nearness*(c.y-a.y) + c.nearness*(a.y-b.y)) / area
		perY := (a.nearness*(c.x-b.x) + b.nearness*(a.x-c.x) + c.nearness*(b.x-a.x)) / area
		outline := outlineOf(a, b, c)
		for y := int(math.Ceil(float64(top))); y <= int(bottom); y++ {
			left, right := outline.span(float32(y))
			first, last := int(math.Ceil(float64(max(left, 0)))), int(math.Floor(float64(min(right, float32(d.side-1)))))
			for x, at := first, y*d.side+first; x <= last; x, at = x+1, at+1 {
				if nearness := a.nearness + perX*(float32(x)-a.x) + perY*(float32(y)-a.y); nearness > d.nearness[at] {
					if d.nearness[at] = nearness; d.triangles != nil {
						d.triangles[at] = int32(i + 1)
					}
				}
			}
		}
	}
}

// An edge runs down from a point.
type edge struct{ x, y, slope float32 }

// An outline is a triangle's longest edge down, and the two opposite it.
type outline struct{ long, upper, lower edge }

// outlineOf gives both triangles of an edge the same numbers for it, so no sample falls between them.
func outlineOf(a, b, c point) outline {
	if a.y > b.y {
		a, b = b, a
	}
	if b.y > c.y {
		b, c = c, b
	}
	if a.y > b.y {
		a, b = b, a
	}
	down := func(p, q point) edge { return edge{p.x, p.y, (q.x - p.x) / max(q.y-p.y, 1e-9)} }
	return outline{down(a, c), down(a, b), down(b, c)}
}

// span returns where a row crosses the triangle.
func (o *outline) span(y float32) (left, right float32) {
	short := &o.upper
	if y >= o.lower.y {
		short = &o.lower
	}
	if left, right = o.long.x+o.long.slope*(y-o.long.y), short.x+short.slope*(y-short.y); left > right {
		return right, left
	}
	return left, right
}

// weights returns the barycentric coordinates of a sample in the scene.
func (d *depthMap) weights(t [3]int, x, y int) (w [3]float32) {
	for i := range w {
		if w[i] = cross(d.points[t[(i+1)%3]], d.points[t[(i+2)%3]], float32(x), float32(y)); !d.lens.Parallel {
			w[i] *= d.points[t[i]].nearness
		}
	}
	sum := w[0] + w[1] + w[2]
	return [3]float32{w[0] / sum, w[1] / sum, w[2] / sum}
}
