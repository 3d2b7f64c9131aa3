package main

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

func (b *bust) rim() []int { return b.neck[:len(b.neck)-1] }

func (b *bust) measureNeck() {
	const neckLength = 45
	for _, p := range b.reference {
		above := math.Inf(1)
		for _, v := range b.rim() {
			above = min(above, r3.Norm(r3.Sub(p, b.reference[v])))
		}
		b.low = append(b.low, math.Pow(max(1-above/neckLength, 0), 2))
	}
}

// stand stretches the neck so that it ends in the plane of the base.
func (b *bust) stand(f field) {
	const base = -120
	level := f.centroid(b.neck).Y
	for i, low := range b.low {
		f[i].Y += (base + 4 - level) * low
	}
	for _, v := range b.neck {
		f[v].Y = base
	}
}

// smoothNeck irons out the ripples that flattening a jagged cut leaves. It is
// linear, so it serves for axes too.
func (b *bust) smoothNeck(f field) field {
	neighbors, rim := make([][]int, len(f)), b.rim()
	for _, t := range b.triangles {
		for k, v := range t {
			neighbors[v] = append(neighbors[v], t[(k+1)%3])
		}
	}
	for i, v := range rim {
		neighbors[v] = []int{rim[(i+1)%len(rim)], rim[(i+len(rim)-1)%len(rim)]}
	}
	for range 12 {
		before := f
		f = slices.Clone(f)
		for v, low := range b.low {
			f[v] = r3.Add(f[v], r3.Scale(min(low, 0.5), r3.Sub(before.centroid(neighbors[v]), f[v])))
		}
	}
	return f
}
