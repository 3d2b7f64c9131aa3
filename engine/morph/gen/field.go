package main

import "gonum.org/v1/gonum/spatial/r3"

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
