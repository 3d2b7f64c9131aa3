package main

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// The coarse mesh is a grid over the face, closest around mouth and eyes. Each
// row has a height and a half-width.
var (
	sheetRows = [][2]float64{
		{-72, 22}, {-61, 36}, {-51, 45}, {-44, 49}, {-38, 52}, {-32, 54}, {-25, 56}, {-16, 58}, {-7, 60},
		{2, 62}, {12, 63}, {22, 63}, {31, 62}, {39, 61}, {47, 61}, {56, 61}, {70, 59},
	}
	sheetColumns = []float64{-1, -0.88, -0.73, -0.59, -0.46, -0.34, -0.22, -0.11, 0, 0.11, 0.22, 0.34, 0.46, 0.59, 0.73, 0.88, 1}
)

// A sheet gives each coarse vertex as a weighted mean of the full mesh's.
type sheet [][]term

type term struct {
	vertex int
	weight float64
}

func newSheet(mean field, triangles [][3]int) (s sheet) {
	for _, row := range sheetRows {
		for _, column := range sheetColumns {
			s = append(s, around(mean, triangles, column*row[1], row[0]))
		}
	}
	return s
}

// around averages the surface that is seen from the front near x and y. It
// favors what is near, so that no coarse vertex falls between the lips.
func around(f field, triangles [][3]int, x, y float64) (terms []term) {
	const step, depth = 1.5, 5
	total := 0.0
	for tap := range 9 {
		hit, z := frontmost(f, triangles, x+step*float64(tap%3-1), y+step*float64(tap/3-1))
		total += math.Exp(z / depth)
		for _, t := range hit {
			terms = append(terms, term{t.vertex, t.weight * math.Exp(z/depth)})
		}
	}
	for i := range terms {
		terms[i].weight /= total
	}
	return terms
}

// frontmost returns the barycentric coordinates of the surface at x and y, and its z.
func frontmost(f field, triangles [][3]int, x, y float64) (hit [3]term, front float64) {
	front = math.Inf(-1)
	for _, t := range triangles {
		var terms [3]term
		area, z, inside := r3.Cross(r3.Sub(f[t[1]], f[t[0]]), r3.Sub(f[t[2]], f[t[0]])).Z, 0.0, true
		for k, v := range t {
			a, b := f[t[(k+1)%3]], f[t[(k+2)%3]]
			terms[k] = term{v, ((a.X-x)*(b.Y-y) - (a.Y-y)*(b.X-x)) / area}
			z, inside = z+terms[k].weight*f[v].Z, inside && terms[k].weight >= -1e-9
		}
		if inside && z > front {
			hit, front = terms, z
		}
	}
	if math.IsInf(front, -1) {
		panic("the coarse mesh reaches beyond the face")
	}
	return hit, front
}

func (s sheet) from(full field) field {
	coarse := make(field, len(s))
	for i, terms := range s {
		for _, t := range terms {
			coarse[i] = r3.Add(coarse[i], r3.Scale(t.weight, full[t.vertex]))
		}
	}
	return coarse
}

// sheetTriangles splits each cell, with the diagonals mirrored between the halves.
func sheetTriangles() (triangles [][3]int) {
	width := len(sheetColumns)
	for row := range len(sheetRows) - 1 {
		for column := range width - 1 {
			a := row*width + column
			if b, c, d := a+1, a+width+1, a+width; column < width/2 {
				triangles = append(triangles, [3]int{a, b, d}, [3]int{b, c, d})
			} else {
				triangles = append(triangles, [3]int{a, b, c}, [3]int{a, c, d})
			}
		}
	}
	return triangles
}
