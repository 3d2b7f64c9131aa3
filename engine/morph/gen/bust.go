package main

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// eyeRings are the angles from the gaze, in degrees, of an eyeball's rings of
// vertices. Pairs of them lie on either side of the pupil's and the iris's edges.
var eyeRings = []float64{7, 9, 20, 23.5, 26, 38, 52, 68, 85}

// A bust is the head cut from the body and made one closed surface: the neck is
// capped, and an eyeball takes the place of the back of each socket.
type bust struct {
	triangles [][3]int
	origins   []origin
	mirror    []int     // each vertex's twin on the other side
	neck      []int     // the vertices that lie in the base
	face      []int     // those between brows and chin, by which faces are aligned
	low       []float64 // for each vertex, from 1 at the rim of the base to 0 up the neck
	eyes      map[int][]int
	reference field // the unmorphed bust
}

// An origin says where a vertex of the bust comes from.
type origin struct {
	skin  []int // it is the centroid of these; or else
	eye   int   // it lies on this material's ball,
	gaze  r3.Vec
	polar float64 // so many degrees from the gaze
}

func newBust(src *source) *bust {
	b := &bust{eyes: map[int][]int{rightEye: src.vertices(rightEye), leftEye: src.vertices(leftEye)}}
	b.addSkin(src)
	for _, loop := range b.openLoops() {
		switch center := b.cut(src.base).centroid(loop); {
		case math.Abs(center.X) < 10:
			b.capNeck(loop)
		case center.X > 0:
			b.addEye(leftEye, loop, b.cut(src.base))
		default:
			b.addEye(rightEye, loop, b.cut(src.base))
		}
	}
	b.findLandmarks(src)
	b.measureNeck()
	return b
}

func (b *bust) addSkin(src *source) {
	const height, socket = 262, 18.5
	top := math.Inf(-1)
	for _, v := range src.vertices(skin) {
		top = max(top, src.base[v].Y)
	}
	eye := src.base.centroid(b.eyes[leftEye])
	dropped := func(v int) bool {
		p := src.base[v]
		p.X = math.Abs(p.X)
		return p.Y < top-height || r3.Norm(r3.Sub(p, eye)) < socket && p.Z < eye.Z-5
	}
	numbers := map[int]int{}
	for _, q := range src.quads[skin] {
		if slices.ContainsFunc(q[:], dropped) {
			continue
		}
		// Splitting along the shorter diagonal treats both sides of the face alike.
		if diagonal := func(k int) float64 { return r3.Norm(r3.Sub(src.base[q[k]], src.base[q[k+2]])) }; diagonal(0) > diagonal(1) {
			q = [4]int{q[1], q[2], q[3], q[0]}
		}
		for k, v := range q {
			if _, ok := numbers[v]; !ok {
				numbers[v] = b.add(origin{skin: []int{v}})
			}
			q[k] = numbers[v]
		}
		b.quad(q[0], q[1], q[2], q[3])
	}
}

func (b *bust) add(o origin) int {
	b.origins = append(b.origins, o)
	return len(b.origins) - 1
}

func (b *bust) triangle(i, j, k int) {
	b.triangles = append(b.triangles, [3]int{i, j, k})
}

func (b *bust) quad(i, j, k, l int) {
	b.triangle(i, j, k)
	b.triangle(i, k, l)
}

func (b *bust) fan(loop []int, center int) {
	for i, v := range loop {
		b.triangle(v, loop[(i+1)%len(loop)], center)
	}
}

// openLoops returns the holes, each in the direction of the edges that would fill it.
func (b *bust) openLoops() (loops [][]int) {
	edges, next := map[[2]int]bool{}, map[int]int{}
	for _, t := range b.triangles {
		for k := range t {
			edges[[2]int{t[k], t[(k+1)%3]}] = true
		}
	}
	for e := range edges {
		if !edges[[2]int{e[1], e[0]}] {
			next[e[1]] = e[0]
		}
	}
	for len(next) > 0 {
		var loop []int
		for v, open := slices.Min(slices.Collect(maps.Keys(next))), true; open; _, open = next[v] {
			loop, v = append(loop, v), next[v]
			delete(next, loop[len(loop)-1])
		}
		loops = append(loops, loop)
	}
	return loops
}

func (b *bust) capNeck(loop []int) {
	var center origin
	for _, v := range loop {
		center.skin = append(center.skin, b.origins[v].skin...)
	}
	b.neck = append(slices.Clone(loop), b.add(center))
	b.fan(loop, b.neck[len(loop)])
}

// addEye closes a socket with rings that narrow toward the pupil.
func (b *bust) addEye(eye int, loop []int, at field) {
	first := r3.Sub(at[loop[0]], at.centroid(loop))
	for _, polar := range slices.Backward(eyeRings) {
		ring := make([]int, len(loop))
		sin, cos := math.Sincos(polar * math.Pi / 180)
		for i := range ring {
			around := math.Atan2(first.Y, first.X) + 2*math.Pi*float64(i)/float64(len(loop))
			ring[i] = b.add(origin{eye: eye, polar: polar, gaze: r3.Vec{X: sin * math.Cos(around), Y: sin * math.Sin(around), Z: cos}})
		}
		for i := range ring {
			b.quad(loop[i], loop[(i+1)%len(loop)], ring[(i+1)%len(loop)], ring[i])
		}
		loop = ring
	}
	b.fan(loop, b.add(origin{eye: eye, gaze: r3.Vec{Z: 1}}))
}

// cut returns the bust's vertices on a body.
func (b *bust) cut(body field) field {
	centers, radii := map[int]r3.Vec{}, map[int]float64{}
	for eye, vertices := range b.eyes {
		centers[eye] = body.centroid(vertices)
		for _, v := range vertices {
			radii[eye] += r3.Norm(r3.Sub(body[v], centers[eye])) / float64(len(vertices))
		}
	}
	f := make(field, len(b.origins))
	for i, o := range b.origins {
		if f[i] = r3.Add(centers[o.eye], r3.Scale(radii[o.eye], o.gaze)); o.skin != nil {
			f[i] = body.centroid(o.skin)
		}
	}
	return f
}

func (b *bust) findLandmarks(src *source) {
	b.reference = b.cut(src.base)
	eye := src.base.centroid(b.eyes[leftEye])
	center := r3.Vec{Y: eye.Y - 32, Z: eye.Z + 10}
	for i, p := range b.reference {
		if p = r3.Sub(p, center); p.Z > -15 && math.Abs(p.Y) < 55 {
			b.face = append(b.face, i)
		}
		b.reference[i] = p
	}
	for _, p := range b.reference {
		p.X = -p.X
		b.mirror = append(b.mirror, nearest(b.reference, p))
	}
}

func nearest(f field, p r3.Vec) (best int) {
	for i := range f {
		if r3.Norm2(r3.Sub(f[i], p)) < r3.Norm2(r3.Sub(f[best], p)) {
			best = i
		}
	}
	return best
}

// symmetric returns the mean of the skin and its mirror image.
func (b *bust) symmetric(f field) field {
	even := slices.Clone(f)
	for i, twin := range b.mirror {
		if b.origins[i].skin != nil {
			even[i] = r3.Scale(0.5, r3.Add(f[i], r3.Vec{X: -f[twin].X, Y: f[twin].Y, Z: f[twin].Z}))
		}
	}
	return even
}

// aligned returns the bust of a body, moved and scaled so that its face lies on
// the reference's, and standing on the same flat base. A viewer fixates a face
// before reading it, so where it is and how large is no part of its identity.
func (b *bust) aligned(body field) field {
	f := b.symmetric(b.cut(body))
	from, to := f.centroid(b.face), b.reference.centroid(b.face)
	var along, norm float64
	for _, v := range b.face {
		p := r3.Sub(f[v], from)
		along, norm = along+r3.Dot(p, r3.Sub(b.reference[v], to)), norm+r3.Norm2(p)
	}
	for i := range f {
		f[i] = r3.Add(to, r3.Scale(along/norm, r3.Sub(f[i], from)))
	}
	b.stand(f)
	return f
}
