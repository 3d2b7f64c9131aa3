package morph

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func expression(name string, amount float64) []float64 {
	values := make([]float64, len(Shipped().Expressions))
	values[slices.Index(Shipped().Expressions, name)] = amount
	return values
}

// nearest returns the frontmost vertex within 4 mm of x and y.
func nearest(s Shape, x, y float64) (best int) {
	front := math.Inf(-1)
	for v := range s.Len() {
		if vx, vy, z := s.At(v); math.Hypot(vx-x, vy-y) < 4 && z > front {
			best, front = v, z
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
	m, edges := Shipped().Full, map[[2]int32]int{}
	for _, tri := range m.Triangles {
		for k := range tri {
			edges[[2]int32{tri[k], tri[(k+1)%3]}]++
		}
	}
	for e, count := range edges {
		if count != 1 || edges[[2]int32{e[1], e[0]}] != 1 {
			t.Fatalf("edge %v is not shared by exactly two triangles that agree", e)
		}
	}
	if euler := m.Mean.Len() - len(edges)/2 + len(m.Triangles); euler != 2 {
		t.Errorf("the Euler characteristic is %d", euler)
	}
}

func TestEachHalfHasItsOwnExpression(t *testing.T) {
	for _, m := range []Model{Shipped().Full, Shipped().Coarse} {
		s := m.Shape(Face{Left: expression("smile", 2), Right: expression("frown", 2)})
		rise := func(x float64) float64 {
			corner := s.Len() + nearest(m.Mean, x, -35)
			return float64(s[corner] - m.Mean[corner])
		}
		if rise(-24) < 1 || rise(24) > -1 {
			t.Errorf("the mouth's corners rise by %.1f and %.1f mm", rise(-24), rise(24))
		}
	}
}

func TestTheCoarseMeshLiesOnTheFullOne(t *testing.T) {
	h, rng := Shipped(), rand.New(rand.NewPCG(1, 1))
	f := Face{Left: expression("smile", 2), Right: expression("brows-up", 2)}
	for range h.Full.Identity {
		f.Identity = append(f.Identity, rng.NormFloat64())
	}
	coarse, full, sum := h.Coarse.Shape(f), h.Full.Shape(f), 0.0
	for c := range coarse.Len() {
		x, y, z := coarse.At(c)
		least := math.Inf(1)
		for v := range full.Len() {
			vx, vy, vz := full.At(v)
			least = min(least, math.Hypot(math.Hypot(vx-x, vy-y), vz-z))
		}
		sum += least
	}
	if mean := sum / float64(coarse.Len()); mean > 3 {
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
