package render

import (
	"image"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/spatial/r3"

	"trompe/canvas"
	"trompe/engine/mesh"
)

// A frame is a scene on its way to being an image. Each pixel has 2×2 samples.
type frame struct {
	Scene
	all     mesh.Mesh
	normals []mesh.Vec
	albedos []RGB
	owners  []int // of each vertex, among the objects
	view    *depthMap
	shadows []shadow
}

// Render returns a square image of the scene.
func (s Scene) Render(side int) Image {
	f := frame{Scene: s}
	f.Lights = slices.Clone(s.Lights)
	for i, l := range s.Lights {
		f.Lights[i].Toward = r3.Unit(l.Toward)
	}
	f.castShadows(f.gather(), side)
	f.view = newDepthMap(s.Camera, 2*side, f.all.Vertices)
	f.view.triangles = make([]int32, 4*side*side)
	canvas.Bands(image.Rect(0, 0, 2*side, 2*side), func(band image.Rectangle) { f.view.draw(f.all.Triangles, band) })
	img := Image{image.Pt(side, side), make([]RGB, side*side)}
	canvas.Bands(image.Rectangle{Max: img.Size}, func(band image.Rectangle) {
		for i := band.Min.Y * side; i < band.Max.Y*side; i++ {
			img.Pixels[i] = f.pixel(2*(i%side), 2*(i/side))
		}
	})
	return img
}

// gather joins the objects, and returns those that cast shadows.
func (f *frame) gather() mesh.Mesh {
	var all, casters []mesh.Mesh
	for i, o := range f.Objects {
		if all = append(all, o.Mesh); !o.Ground {
			casters = append(casters, o.Mesh)
		}
		for v := range o.Mesh.Vertices {
			albedo := o.Albedo
			if o.Tints != nil {
				albedo = albedo.Mul(o.Tints[v])
			}
			f.albedos, f.owners = append(f.albedos, albedo), append(f.owners, i)
		}
	}
	f.all = mesh.Join(all...)
	f.normals = f.all.Normals()
	return mesh.Join(casters...)
}

func (f *frame) castShadows(casters mesh.Mesh, side int) {
	if f.NoShadows || len(casters.Vertices) == 0 {
		return
	}
	f.shadows = make([]shadow, len(f.Lights))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, l := range f.Lights {
		group.Go(func() error {
			f.shadows[i] = castShadow(l, casters, side)
			return nil
		})
	}
	_ = group.Wait() // none fails
}

// pixel shades one of its samples, or all four if an edge runs between them.
func (f *frame) pixel(x, y int) (sum RGB) {
	if f.Outline == 0 && !f.edgeBetween(x, y, x+1, y+1) && !f.edgeBetween(x+1, y, x, y+1) {
		return f.shade(x, y)
	}
	for i := range 4 {
		if f.Outline == 0 || !f.onOutline(x+i%2, y+i/2) {
			sum = sum.Add(f.shade(x+i%2, y+i/2))
		}
	}
	return sum.Scale(0.25)
}

// edgeBetween reports whether two nearby samples lie on different surfaces.
func (f *frame) edgeBetween(x0, y0, x1, y1 int) bool {
	a, b := f.view.triangles[y0*f.view.side+x0], f.view.triangles[y1*f.view.side+x1]
	if a == b || a == 0 || b == 0 {
		return a != b
	}
	p, q := f.all.Triangles[a-1][0], f.all.Triangles[b-1][0]
	if f.owners[p] != f.owners[q] || r3.Dot(f.normals[p], f.normals[q]) < 0.9 {
		return true
	}
	step := r3.Sub(f.view.position(x0, y0), f.view.position(x1, y1))
	return math.Abs(r3.Dot(step, f.normals[p])) > 0.3*r3.Norm(step)
}

func (f *frame) onOutline(x, y int) bool {
	reach, last := max(1, int(f.Outline*float64(f.view.side)/2+0.5)), f.view.side-1
	return f.edgeBetween(x, y, max(x-reach, 0), y) || f.edgeBetween(x, y, min(x+reach, last), y) ||
		f.edgeBetween(x, y, x, max(y-reach, 0)) || f.edgeBetween(x, y, x, min(y+reach, last))
}

// shade is Lambert's law at one sample.
func (f *frame) shade(x, y int) RGB {
	number := f.view.triangles[y*f.view.side+x]
	if number == 0 {
		return f.Background
	}
	var at, normal mesh.Vec
	var albedo RGB
	corners := f.all.Triangles[number-1]
	for i, w := range f.view.weights(corners, x, y) {
		v := corners[i]
		at, normal, albedo = r3.Add(at, r3.Scale(float64(w), f.all.Vertices[v])), r3.Add(normal, r3.Scale(float64(w), f.normals[v])), albedo.Add(f.albedos[v].Scale(w))
	}
	normal = r3.Scale(1/math.Sqrt(r3.Norm2(normal)+1e-12), normal)
	light := f.Ambient
	for i, l := range f.Lights {
		if facing := float32(r3.Dot(normal, l.Toward)); facing > 0 {
			if f.shadows != nil {
				facing *= f.shadows[i].lit(at, normal)
			}
			light = light.Add(l.Color.Scale(facing))
		}
	}
	return light.Mul(albedo)
}
