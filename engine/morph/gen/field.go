package main

import (
	"gonum.org/v1/gonum/spatial/r3"

	"trompe/engine/morph"
)

// A field is a position or a displacement for each vertex.
type field []r3.Vec

// plus returns f + k × other.
func (f field) plus(k float64, other field) field {
	sum := make(field, len(f))
	for i := range sum {
		sum[i] = r3.Add(f[i], r3.Scale(k, other[i]))
	}
	return sum
}

func (f field) centroid(vertices []int) (sum r3.Vec) {
	for _, v := range vertices {
		sum = r3.Add(sum, f[v])
	}
	return r3.Scale(1/float64(len(vertices)), sum)
}

func (f field) shape() morph.Shape {
	s := make(morph.Shape, 3*len(f))
	for i, v := range f {
		s[i], s[len(f)+i], s[2*len(f)+i] = float32(v.X), float32(v.Y), float32(v.Z)
	}
	return s.Round()
}
