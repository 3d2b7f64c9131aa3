package morph

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
)

func strong(name string) []float64 {
	values := make([]float64, len(Shipped().Expressions))
	values[slices.Index(Shipped().Expressions, name)] = 2
	return values
}

// nearest returns the frontmost vertex within 4 mm of x and y.
func nearest(s Shape, x, y float64) (best int) {
	front := math.Inf(-1)
	for v := range s.Len() {
		if p := s.At(v); math.Hypot(p.X-x, p.Y-y) < 4 && p.Z > front {
			best, front = v, p.Z
		}
	}
	return best
}

func TestTheHeadHasItsAxes(t *testing.T) {
	h := Shipped()
	for _, m := range []Model{h.Full, h.Coarse} {
		if len(m.Identity) < 30 || len(m.Expression) < 12 || len(m.Expression) != len(h.Expressions) {
			t.Errorf("%d identity axes, and %d expression axes for %v", len(m.Identity), len(m.Expression), h.Expressions)
		}
	}
	if len(h.Tint) != h.Full.Mean.Len() {
		t.Errorf("%d tints for %d vertices", len(h.Tint), h.Full.Mean.Len())
	}
}

func TestTheFullMeshIsASphere(t *testing.T) {
	m, edges := Shipped().Full, map[[2]int]int{}
	for _, tri := range m.Triangles {
		for k := range tri {
			edges[[2]int{tri[k], tri[(k+1)%3]}]++
		}
	}
	for e, count := range edges {
		if count != 1 || edges[[2]int{e[1], e[0]}] != 1 {
			t.Fatalf("edge %v is not shared by exactly two triangles that agree", e)
		}
	}
	if euler := m.Mean.Len() - len(edges)/2 + len(m.Triangles); euler != 2 {
		t.Errorf("the Euler characteristic is %d", euler)
	}
}

func TestEachHalfHasItsOwnExpression(t *testing.T) {
	for _, m := range []Model{Shipped().Full, Shipped().Coarse} {
		s := m.Mesh(Face{Left: strong("smile"), Right: strong("frown")})
		rise := func(x float64) float64 {
			corner := nearest(m.Mean, x, -35)
			return s.Vertices[corner].Y - m.Mean.At(corner).Y
		}
		if rise(-24) < 1 || rise(24) > -1 {
			t.Errorf("the mouth's corners rise by %.1f and %.1f mm", rise(-24), rise(24))
		}
	}
}

func TestTheCoarseMeshLiesOnTheFullOne(t *testing.T) {
	h, rng := Shipped(), rand.New(rand.NewPCG(1, 1))
	f := Face{Left: strong("smile"), Right: strong("brows-up")}
	for range h.Full.Identity {
		f.Identity = append(f.Identity, rng.NormFloat64())
	}
	coarse, full, sum := h.Coarse.Mesh(f).Vertices, h.Full.Mesh(f).Vertices, 0.0
	for _, c := range coarse {
		least := math.Inf(1)
		for _, v := range full {
			least = min(least, r3.Norm(r3.Sub(c, v)))
		}
		sum += least
	}
	if mean := sum / float64(len(coarse)); mean > 3 {
		t.Errorf("a coarse vertex is %.1f mm from the nearest full one", mean)
	}
}

func TestAHeadSurvivesItsFile(t *testing.T) {
	var file bytes.Buffer
	head := &Head{Coarse: Shipped().Coarse, Expressions: Shipped().Expressions}
	if err := head.Write(&file); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(bytes.NewReader(file.Bytes()[:file.Len()/2])); err == nil {
		t.Error("half a file was read")
	}
	if read, err := Read(&file); err != nil || !reflect.DeepEqual(read, head) {
		t.Errorf("the head changed; error %v", err)
	}
}
