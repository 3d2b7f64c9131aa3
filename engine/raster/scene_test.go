package raster

import (
	"math"
	"math/rand/v2"
	"testing"

	"trompe/engine/graph"
	"trompe/engine/graph/graphtest"
)

// A scene is a ridged sheet, lit from the side, with everything an input.
type scene struct {
	feed         graph.Feed
	inputs       map[string]*graph.Node
	image, light *graph.Node
}

const sheetSide = 9

// sheet returns a square with a ridge of height 0.5 along x = 0.
func sheet() (vertices []float32, triangles []Triangle) {
	const n = sheetSide * sheetSide
	vertices = make([]float32, 3*n)
	for i := range n {
		column, row := i%sheetSide, i/sheetSide
		vertices[i], vertices[n+i] = float32(column)/4-1, float32(row)/4-1
		if column == sheetSide/2 {
			vertices[2*n+i] = 0.5
		}
		if column > 0 && row > 0 {
			triangles = append(triangles, Triangle{i - sheetSide - 1, i - sheetSide, i}, Triangle{i - sheetSide - 1, i, i - 1})
		}
	}
	return vertices, triangles
}

func newScene(sigma, gamma float32) scene {
	s := scene{feed: graph.Feed{Items: 1, Values: map[*graph.Node][]float32{}}, inputs: map[string]*graph.Node{}}
	input := func(name string, values ...float32) *graph.Node {
		s.inputs[name] = graph.Input(len(values))
		s.feed.Values[s.inputs[name]] = values
		return s.inputs[name]
	}
	pose := func(v Vec) []Pose {
		narrow := func(n *graph.Node) (values []float32) {
			for _, x := range graph.Reference(s.feed, nil, n)[0] {
				values = append(values, float32(x))
			}
			return values
		}
		return []Pose{{narrow(v.X), narrow(v.Y), narrow(v.Z)}}
	}
	positions, triangles := sheet()
	rng := rand.New(rand.NewPCG(1, 2))
	for i, jitter := range graphtest.Noise(rng, len(positions), 0.004) {
		positions[i] += jitter
	}
	vertices, lamp := Split(input("vertices", positions...)), Split(input("light", 40, 1, 32))
	soft := Softness{input("σ", sigma), input("γ", gamma)}
	c := Culling{Sigma: float64(sigma), Gamma: float64(gamma), Far: -2, Tolerance: 1e-4}

	fromLamp := Camera{lamp, Fixed(0, 0, 0)}.Project(vertices)
	s.light = CullShadows(triangles, pose(fromLamp), c).Light(fromLamp, soft)
	albedo := input("color", graphtest.Noise(rng, sheetSide*sheetSide, 0.1)...).Shift(0.6)
	color := Lambert(Normals(vertices, triangles), lamp.Unit(), 0.05).Mul(s.light).Mul(albedo)
	seen := Camera{Split(input("eye", 0.5, 0.3, 4)), Split(input("target", 0.1, 0, 0))}.Project(vertices)
	s.image = Cull(Grid(12, 2.4), triangles, pose(seen), c).Render(seen, soft, Channel{color, graph.Const(0.1)})[0]
	return s
}

// slope returns a random sum of the derivatives of the image's energy by all inputs.
func (s scene) slope() *graph.Node {
	rng, sum := rand.New(rand.NewPCG(3, 4)), graph.Const(0)
	inputs := []*graph.Node{s.inputs["vertices"], s.inputs["color"], s.inputs["light"], s.inputs["eye"], s.inputs["target"]}
	for _, g := range graph.Grad(s.image.Square(), inputs...) {
		sum = sum.Add(g.Mul(graph.Const(graphtest.Noise(rng, g.Size, 1)...)).Sum())
	}
	return sum
}

func TestDerivativesMatchFiniteDifferences(t *testing.T) {
	s := newScene(0.01, 0.2)
	slope := s.slope()
	for name, x := range s.inputs {
		t.Run(name, func(t *testing.T) {
			graphtest.CheckGrad(t, s.feed, s.image.Square(), x)
			graphtest.CheckGrad(t, s.feed, slope, x)
		})
	}
}

func TestARidgeCastsItsShadow(t *testing.T) {
	// The light rises 32 in 40, so the ridge's shadow ends at x = −0.625.
	s := newScene(1e-4, 0.02)
	row := eval(t, s.feed, s.light)[4*sheetSide:][:sheetSide]
	for column, want := range map[int]float64{0: 1, 1: 1, 2: 0, 4: 1, 5: 1, 8: 1} {
		if math.Abs(row[column]-want) > 0.03 {
			t.Errorf("column %d gets %.3f of the light, want %v", column, row[column], want)
		}
	}
}

func TestCameraAndShading(t *testing.T) {
	// From (4, 0, 0), a point halfway to the target doubles, and −z is to the right.
	p := Camera{Fixed(4, 0, 0), Fixed(0, 0, 0)}.Project(Fixed(2, 1, -3))
	// A triangle in the plane x + y + z = 1, lit along z.
	lit := Lambert(Normals(Split(graph.Const(1, 0, 0, 0, 1, 0, 0, 0, 1)), []Triangle{{0, 1, 2}}), Fixed(0, 0, 1), 0)
	got := graph.Reference(graph.Feed{Items: 1}, nil, p.X, p.Y, p.Z, lit)
	graphtest.Near(t, "x, y, z and light", []float64{got[0][0], got[1][0], got[2][0], got[3][1]}, []float64{6, 2, 4, 1 / math.Sqrt(3)}, 1e-5)
}
