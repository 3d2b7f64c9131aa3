package raster

import (
	"cmp"
	"math"
	"slices"

	"trompe/engine/graph"
)

// A Point is a place in the picture.
type Point struct{ X, Y float64 }

// Grid returns the centers of a square of pixels around the origin, in rows from the top.
func Grid(side int, width float64) []Point {
	points := make([]Point, side*side)
	for i := range points {
		at := func(k int) float64 { return ((float64(k)+0.5)/float64(side) - 0.5) * width }
		points[i] = Point{at(i % side), -at(i / side)}
	}
	return points
}

// A Pose is the numbers of a mesh's projected vertices; see [Camera.Project].
type Pose struct{ X, Y, Z []float32 }

// Culling says which pairs matter.
type Culling struct {
	Sigma, Gamma float64 // the largest that will be rendered with
	Far          float64 // the nearness of the background
	// Tolerance is the weight, as a share of a pixel's largest, under which a pair is dropped.
	Tolerance float64
	// Slack is how far a triangle may stray from the poses.
	Slack float64
}

// A flat is a projected triangle.
type flat struct{ x, y, z [3]float64 }

func (p Pose) flat(t Triangle) (f flat) {
	for k, v := range t {
		f.x[k], f.y[k], f.z[k] = float64(p.X[v]), float64(p.Y[v]), float64(p.Z[v])
	}
	return f
}

// area returns twice the area, negative if the back is seen.
func (f flat) area() float64 {
	return (f.x[1]-f.x[0])*(f.y[2]-f.y[0]) - (f.y[1]-f.y[0])*(f.x[2]-f.x[0])
}

// probe returns how far p lies outside the triangle, negative within, and the nearness there.
func (f flat) probe(p Point) (outside, z float64) {
	winding, squared, inside, total := math.Copysign(1, f.area()), math.Inf(1), true, sliver
	for k := range 3 {
		ex, ey, dx, dy := f.x[(k+1)%3]-f.x[k], f.y[(k+1)%3]-f.y[k], p.X-f.x[k], p.Y-f.y[k]
		t := min(max((dx*ex+dy*ey)/(ex*ex+ey*ey+tiny), 0), 1)
		squared = min(squared, (dx-t*ex)*(dx-t*ex)+(dy-t*ey)*(dy-t*ey))
		share := max(winding*(ex*dy-ey*dx), 0)
		inside, total, z = inside && share > 0, total+share, z+share*f.z[(k+2)%3]
	}
	if inside {
		return -math.Sqrt(squared), z / total
	}
	return math.Sqrt(squared), z / total
}

// logCover returns log D at a distance outside a triangle.
func (c Culling) logCover(outside float64) float64 {
	s := outside * math.Abs(outside) / c.Sigma
	return -max(s, 0) - math.Log1p(math.Exp(-math.Abs(s)))
}

// reach returns how far outside a triangle its weight may matter, when it is
// favored by a factor exp(lead).
func (c Culling) reach(lead float64) float64 {
	return c.Slack + math.Sqrt(c.Sigma*(max(lead, 0)-math.Log(c.Tolerance)))
}

// A finder finds the points near a triangle.
type finder struct {
	points []Point
	byY    []int
}

func newFinder(points []Point) finder {
	byY := make([]int, len(points))
	for i := range byY {
		byY[i] = i
	}
	slices.SortFunc(byY, func(a, b int) int { return cmp.Compare(points[a].Y, points[b].Y) })
	return finder{points, byY}
}

// near visits the points within reach of a triangle that is drawn.
func (s finder) near(f flat, reach float64, visit func(sample int, outside, z float64)) {
	if !(math.Abs(f.area()) > sliver) {
		return
	}
	left, right, top := slices.Min(f.x[:])-reach, slices.Max(f.x[:])+reach, slices.Max(f.y[:])+reach
	first, _ := slices.BinarySearchFunc(s.byY, slices.Min(f.y[:])-reach, func(i int, y float64) int { return cmp.Compare(s.points[i].Y, y) })
	for _, i := range s.byY[first:] {
		if p := s.points[i]; p.Y > top {
			return
		} else if left <= p.X && p.X <= right {
			if outside, z := f.probe(p); outside <= reach {
				visit(i, outside, z)
			}
		}
	}
}

// A pairSet holds the samples of each triangle.
type pairSet [][]int

func (s pairSet) add(triangle, sample int) {
	if at, found := slices.BinarySearch(s[triangle], sample); !found {
		s[triangle] = slices.Insert(s[triangle], at, sample)
	}
}

func (s pairSet) list(triangles []Triangle, samples, vertices int) list {
	var listed []Triangle
	var pairs [][2]int
	for i, own := range s {
		for _, sample := range own {
			pairs = append(pairs, [2]int{sample, len(listed)})
		}
		if len(own) > 0 {
			listed = append(listed, triangles[i])
		}
	}
	if len(pairs) == 0 { // a graph has no empty arrays
		listed, pairs = []Triangle{{}}, [][2]int{{graph.None, graph.None}}
	}
	column := func(k, into int) *graph.Index {
		return graph.NewIndex(len(pairs), into, func(i int) int { return pairs[i][k] })
	}
	return list{column(0, samples), column(1, len(listed)), corners(listed, vertices)}
}

// visible adds the pairs that matter in a pose to a set, and returns the
// logarithm of each pixel's largest weight.
func (c Culling) visible(set pairSet, pixels finder, triangles []Triangle, pose Pose) []float64 {
	type candidate struct {
		triangle, pixel int
		best            float64 // its log weight, given the slack
	}
	var candidates []candidate
	peaks := slices.Repeat([]float64{c.Far / c.Gamma}, len(pixels.points))
	for i, t := range triangles {
		f := pose.flat(t)
		pixels.near(f, c.reach((slices.Max(f.z[:])-c.Far)/c.Gamma), func(pixel int, outside, z float64) {
			peaks[pixel] = max(peaks[pixel], z/c.Gamma+c.logCover(outside))
			candidates = append(candidates, candidate{i, pixel, z/c.Gamma + c.logCover(outside-c.Slack)})
		})
	}
	for _, p := range candidates {
		if p.best >= peaks[p.pixel]+math.Log(c.Tolerance) {
			set.add(p.triangle, p.pixel)
		}
	}
	return peaks
}
