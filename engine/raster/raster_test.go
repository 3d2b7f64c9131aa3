package raster

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"trompe/engine/cpu"
	"trompe/engine/graph"
	"trompe/engine/graph/graphtest"
)

const background = 0.25

// A soup is loose triangles of either winding, which overlap and cut each other.
type soup struct {
	Pose
	triangles []Triangle
	color     []float32
}

func newSoup(seed uint64, count int, size float64) *soup {
	s, rng := &soup{}, rand.New(rand.NewPCG(seed, 1))
	for range count {
		center, spread := graphtest.Noise(rng, 3, 0.4), graphtest.Noise(rng, 9, size)
		for i := range spread {
			spread[i] += center[i%3]
		}
		s.add(rng.Float32, spread...)
	}
	return s
}

func (s *soup) add(color func() float32, corners ...float32) {
	first := len(s.X)
	s.triangles = append(s.triangles, Triangle{first, first + 1, first + 2})
	for c := range slices.Chunk(corners, 3) {
		s.X, s.Y, s.Z, s.color = append(s.X, c[0]), append(s.Y, c[1]), append(s.Z, c[2]), append(s.color, color())
	}
}

// picture returns the soup's image, the input of its vertices, and their feed.
func (s *soup) picture(pairs *Pairs, sigma, gamma float64) (image, vertices *graph.Node, feed graph.Feed) {
	vertices, soft := graph.Input(3*len(s.X)), Softness{graph.SharedInput(1), graph.SharedInput(1)}
	feed = graph.Feed{Items: 1, Values: map[*graph.Node][]float32{
		vertices: slices.Concat(s.X, s.Y, s.Z), soft.Sigma: {float32(sigma)}, soft.Gamma: {float32(gamma)},
	}}
	return pairs.Render(Split(vertices), soft, Channel{graph.Const(s.color...), graph.Const(background)})[0], vertices, feed
}

func (s *soup) render(t *testing.T, pairs *Pairs, sigma, gamma float64) []float64 {
	image, _, feed := s.picture(pairs, sigma, gamma)
	return eval(t, feed, image)
}

func eval(t *testing.T, feed graph.Feed, n *graph.Node) []float64 {
	t.Helper()
	values, err := graph.Eval(t.Context(), cpu.New(), feed, n)
	if err != nil {
		t.Fatal(err)
	}
	return graph.Widen(values[0])
}

func (s *soup) cull(pixels []Point, c Culling) *Pairs {
	c.Far, c.Tolerance = -3, 1e-5
	return Cull(pixels, s.triangles, []Pose{s.Pose}, c)
}

// sample finds a triangle's distance, depth and color at p by complex
// arithmetic, sharing no code with the rasterizer.
func (s *soup) sample(t Triangle, p Point) (inside bool, distance, z, color float64) {
	corner := func(k int) complex128 { return complex(float64(s.X[t[k%3]]), float64(s.Y[t[k%3]])) }
	inside, distance = true, math.Inf(1)
	total := 0.0
	for k, v := range t {
		from, edge := corner(k+1), corner(k+2)-corner(k+1)
		q := (complex(p.X, p.Y) - from) / edge // the opposite edge is now [0, 1]
		distance = min(distance, math.Hypot(real(edge), imag(edge))*math.Hypot(real(q)-min(max(real(q), 0), 1), imag(q)))
		share := max(imag(q)/imag((corner(k)-from)/edge), 0)
		inside, total = inside && share > 0, total+share
		z, color = z+share*float64(s.Z[v]), color+share*float64(s.color[v])
	}
	return inside, distance, z / total, color / total
}

// dense is the paper's formula: every pixel against every triangle.
func (s *soup) dense(pixels []Point, sigma, gamma float64) (image []float64) {
	for _, p := range pixels {
		total := math.Exp(-3 / gamma)
		sum := total * background
		for _, t := range s.triangles {
			inside, d, z, color := s.sample(t, p)
			if !inside {
				d = -d
			}
			weight := math.Exp(z/gamma) / (1 + math.Exp(-d*math.Abs(d)/sigma))
			sum, total = sum+weight*color, total+weight
		}
		image = append(image, sum/total)
	}
	return image
}

func (s *soup) hard(p Point) float64 {
	nearest, seen := -3.0, background
	for _, t := range s.triangles {
		if inside, _, z, color := s.sample(t, p); inside && z > nearest {
			nearest, seen = z, color
		}
	}
	return seen
}

func TestCulledMatchesDense(t *testing.T) {
	pixels := Grid(32, 1.6)
	for i, c := range []Culling{{Sigma: 1e-3, Gamma: 0.1}, {Sigma: 1e-4, Gamma: 0.02}, {Sigma: 1e-2, Gamma: 1}} {
		s := newSoup(uint64(i), 60, 0.12)
		graphtest.Near(t, "image", s.render(t, s.cull(pixels, c), c.Sigma, c.Gamma), s.dense(pixels, c.Sigma, c.Gamma), 1e-3)
	}
}

func TestOneListServesSharperEdgesAndNearbyPoses(t *testing.T) {
	s, pixels := newSoup(4, 40, 0.12), Grid(32, 1.6)
	pairs := s.cull(pixels, Culling{Sigma: 1e-3, Gamma: 0.5, Slack: 0.06})
	for i := range s.X {
		s.X[i] += 0.05
	}
	graphtest.Near(t, "image", s.render(t, pairs, 3e-4, 0.5), s.dense(pixels, 3e-4, 0.5), 1e-3)
}

func TestCostFollowsThePixelsTouched(t *testing.T) {
	s, pixels := newSoup(5, 500, 0.02), Grid(64, 1.6)
	if pairs := s.cull(pixels, Culling{Sigma: 1e-4, Gamma: 0.1}); pairs.Len() > len(pixels)*len(s.triangles)/100 {
		t.Errorf("%d pairs for %d pixels and %d small triangles", pairs.Len(), len(pixels), len(s.triangles))
	}
}

func TestSharpLimitIsAHardRasterizer(t *testing.T) {
	s, pixels := newSoup(6, 30, 0.25), Grid(32, 1.6)
	wrong := len(pixels)
	for _, c := range []Culling{{Sigma: 1e-3, Gamma: 0.1}, {Sigma: 1e-7, Gamma: 0.01}, {Sigma: 1e-13, Gamma: 1e-4}} {
		before := wrong
		wrong = 0
		for i, v := range s.render(t, s.cull(pixels, c), c.Sigma, c.Gamma) {
			if !(math.Abs(v-s.hard(pixels[i])) < 1e-3) {
				wrong++
			}
		}
		if wrong >= before {
			t.Errorf("σ = %v: %d pixels differ, after %d", c.Sigma, wrong, before)
		}
	}
	if wrong > 2 { // where two triangles cut each other at a pixel's center
		t.Errorf("%d pixels differ in the limit", wrong)
	}
}

func TestDegenerateAndOffScreenTrianglesAreHarmless(t *testing.T) {
	pixels, c := Grid(16, 1.6), Culling{Sigma: 1e-3, Gamma: 0.1}
	plain, s, white := newSoup(7, 10, 0.3), newSoup(7, 10, 0.3), func() float32 { return 1 }
	s.add(white, 0, 0, 1, 0.5, 0, 1, 0, 0.5, 1)
	s.add(white, 0, 0, 1, 0.5, 0, 1, 0, 0.5, 1)
	s.add(white, 1e6, 1e6, 1, 2e6, 1e6, 1, 1e6, 2e6, 1)
	s.add(white, 0.1, 0.1, 1, 0.1, 0.1, 1, 0.1, 0.1, 1)
	listed := s.cull(pixels, Culling{Sigma: c.Sigma, Gamma: c.Gamma, Slack: 3})
	// Once listed, one triangle collapses to a line and one to a point.
	s.Y[32], s.X[34], s.Y[35] = 0, 0, 0
	s.Z[30], s.Z[31], s.Z[32] = 1, 1, 1
	want := plain.dense(pixels, c.Sigma, c.Gamma)
	graphtest.Near(t, "image", s.render(t, s.cull(pixels, c), c.Sigma, c.Gamma), want, 1e-3)

	image, vertices, feed := s.picture(listed, c.Sigma, c.Gamma)
	first := graph.Grad(image.Square(), vertices)[0]
	for _, v := range slices.Concat(eval(t, feed, image), eval(t, feed, first), eval(t, feed, graph.Grad(first, vertices)[0])) {
		if math.IsNaN(v) || math.IsInf(v, 0) {
			t.Fatalf("the image or a derivative holds %v", v)
		}
	}
}

func TestNothingInViewIsTheBackground(t *testing.T) {
	s := newSoup(8, 3, 0.1)
	graphtest.Near(t, "image", s.render(t, s.cull([]Point{{50, 50}}, Culling{Sigma: 1e-3, Gamma: 0.1}), 1e-3, 0.1), []float64{background}, 1e-6)
}
