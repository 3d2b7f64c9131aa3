package ppl

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"trompe/engine/backend"
	"trompe/engine/cpu"
	"trompe/engine/gpu"
	"trompe/engine/graph"
	"trompe/engine/graph/graphtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func normal(mean, sigma float32) Normal { return Normal{graph.Const(mean), graph.Const(sigma)} }

// banana has a curved posterior, with a scale that is itself inferred.
func banana(m *Model, seen *graph.Node) *graph.Node {
	x, y := m.Sample(Uniform{graph.Const(-1), graph.Const(2)}, 2), m.Sample(LogNormal(normal(0, 0.3)), 1)
	m.Observe(Normal{x.Square().Sum().Mul(y), y.Scale(0.7)}, seen.Slice(0, 1))
	m.Observe(Normal{x.Slice(0, 1).Tanh(), graph.Const(0.5)}, seen.Slice(1, 2))
	return x.Mul(y)
}

func evidence(seen ...float32) Evidence { return Evidence{Seen: [][]float32{seen}} }

func started(t *testing.T, o *Observer, chains int, seen ...float32) *Chains {
	return must(o.Start(t.Context(), evidence(seen...), Start{Chains: chains, Tries: 3, Seeds: []uint64{1}}))
}

func onBothBackEnds(t *testing.T, test func(*testing.T, graph.Backend)) {
	card := must(backend.OpenGL(gpu.AnyRenderer))
	defer card.Close()
	for _, b := range []graph.Backend{cpu.New(), card} {
		t.Run(b.Name(), func(t *testing.T) { test(t, b) })
	}
}

// With common random numbers and a fixed start, the mean is a smooth function of what is seen.
func TestTheAdjointMatchesFiniteDifferences(t *testing.T) {
	onBothBackEnds(t, func(t *testing.T, b graph.Backend) {
		o, wanted := Compile(b, 2, banana), []float32{1, -0.7}
		infer := func(seen ...float32) (*Inference, float64) {
			c := started(t, o, 8, 1.2, 0.3)
			c.Evidence = evidence(seen...)
			inf := must(c.Infer(t.Context(), Schedule{Samples: 3, Skip: 1, Leaps: 12, Step: 0.1}))
			return inf, float64(wanted[0]*inf.Means[0][0] + wanted[1]*inf.Means[0][1])
		}
		inf, _ := infer(1.2, 0.3)
		_, bySeen, err := inf.retrace(t.Context(), [][]float32{wanted})
		if err != nil {
			t.Fatal(err)
		}
		for k := range 2 {
			const h = 4e-3
			above, below, slope := []float32{1.2, 0.3}, []float32{1.2, 0.3}, 0.0
			above[k], below[k] = above[k]+h, below[k]-h
			_, high := infer(above...)
			_, low := infer(below...)
			for chain := range 8 {
				slope += bySeen[2*chain+k] / 8
			}
			graphtest.Near(t, "slope", []float64{slope}, []float64{(high - low) / (2 * h)}, 1e-3)
		}
	})
}

func TestTheReversedTrajectoryRetracesTheForwardOne(t *testing.T) {
	c := started(t, Compile(cpu.New(), 2, banana), 16, 1.2, 0.3)
	c.epsilon = slices.Repeat([]float64{0.05}, 16)
	forth := must(c.propose(t.Context(), 100, 0))
	back := must(c.run(t.Context(), c.back, c.Evidence, 16, values{
		c.Observer.z: forth.z, c.step: forth.step, c.kick: forth.kick, c.leaps: {100}, c.toward: make([]float32, 48), c.wanted: make([]float32, 32),
	}))
	graphtest.Near(t, "start", graph.Widen(back[2]), graph.Widen(c.z), 1e-3)
}

func converged(t *testing.T, o *Observer, seen ...float32) Posterior {
	t.Helper()
	p := must(o.Converge(t.Context(), evidence(seen...), Start{Chains: 32, Tries: 3, Seeds: []uint64{1}}, Patience{20000, 4000, 64}))[0]
	if p.RHat > 1.02 || p.Effective < 20000 {
		t.Errorf("R-hat %v, %v effective draws", p.RHat, p.Effective)
	}
	return p
}

// ∇E[f] = Cov(f, ∇ log p), which needs no derivative of the sampler.
func TestThePullbackMatchesTheScoreIdentity(t *testing.T) {
	o := Compile(cpu.New(), 2, func(m *Model, seen *graph.Node) *graph.Node {
		x := m.Sample(Uniform{graph.Const(0), graph.Const(2)}, 1)
		m.Observe(Normal{x.Square(), graph.Const(0.8)}, seen.Slice(0, 1))
		return x
	})
	x := slices.Concat(converged(t, o, 1.5, 0).Draws[0]...)
	scores := make([]float64, len(x))
	for i, v := range x {
		scores[i] = (v*v - 1.5) / 0.64
	}
	inf := must(started(t, o, 4096, 1.5, 0).Infer(t.Context(), Schedule{Samples: 3, Skip: 4, Leaps: 12}))
	got := must(inf.Pullback(t.Context(), [][]float32{{1}}))[0]
	graphtest.Near(t, "slope", graph.Widen(got), []float64{stat.Covariance(x, scores, nil), 0}, 0.02)
}

func TestKnownPosteriorsAreRecovered(t *testing.T) {
	// The mean of a normal of spread 0.5 around 0.9, cut to [0, 1].
	phi := distuv.UnitNormal
	cut := 0.9 + 0.5*(phi.Prob(-1.8)-phi.Prob(0.2))/(phi.CDF(0.2)-phi.CDF(-1.8))
	for name, c := range map[string]struct {
		program Program
		want    float64
	}{
		"uniform": {func(m *Model, seen *graph.Node) *graph.Node {
			x := m.Sample(Uniform{graph.Const(0), graph.Const(1)}, 1)
			m.Observe(Normal{x, graph.Const(0.5)}, seen)
			return x
		}, cut},
		"log-normal": {func(m *Model, seen *graph.Node) *graph.Node {
			x := m.Sample(LogNormal(normal(0, 0.5)), 1)
			m.Observe(LogNormal{x.Log(), graph.Const(0.5)}, seen)
			return x
		}, math.Exp(math.Log(0.9)/2 + 0.125/2)},
		"a gamma's logarithm": {func(m *Model, _ *graph.Node) *graph.Node {
			return m.Sample(Density(func(x *graph.Node) *graph.Node { return x.Scale(3).Sub(x.Exp().Scale(4)) }), 1).Exp()
		}, 0.75},
	} {
		graphtest.Near(t, name, converged(t, Compile(cpu.New(), 1, c.program), 0.9).Means, []float64{c.want}, 0.01)
	}
}

func TestLayeredIsThePixelLikelihood(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	layers, tints, seen := graphtest.Noise(rng, 2*50, 1), graphtest.Noise(rng, 6, 1), graphtest.Noise(rng, 6, 1)
	gram, want := make([]float32, 4), 0.0
	for l := range slices.Chunk(layers, 2) {
		gram[0], gram[1], gram[2], gram[3] = gram[0]+l[0]*l[0], gram[1]+l[0]*l[1], gram[2]+l[0]*l[1], gram[3]+l[1]*l[1]
		for c := range 3 {
			r := float64(l[0]*(seen[c]-tints[c])+l[1]*(seen[3+c]-tints[3+c])) / 0.5
			want -= r * r / 2
		}
	}
	got := Layered{2, graph.Const(gram...), graph.Const(tints...), graph.Const(0.5)}.LogDensity(graph.Const(seen...)).Sum()
	graphtest.Near(t, "log-density", graph.Reference(graph.Feed{}, nil, got)[0], []float64{want}, 1e-5)
}

func TestMixingMatchesAnAutoregression(t *testing.T) {
	const n, memory = 20000, 0.8
	rng, chains := rand.New(rand.NewPCG(2, 2)), make([][]float64, 4)
	for c := range chains {
		for x := 0.0; len(chains[c]) < n; chains[c] = append(chains[c], x) {
			x = memory*x + rng.NormFloat64()
		}
	}
	if rHat, effective := Mixing(chains); rHat > 1.01 || math.Abs(effective/(4*n*(1-memory)/(1+memory))-1) > 0.1 {
		t.Errorf("R-hat %v, %v effective draws", rHat, effective)
	}
	for i := range chains[0] {
		chains[0][i] += 2
	}
	if rHat, effective := Mixing(chains); rHat < 1.1 || effective > 100 {
		t.Errorf("with one chain apart: R-hat %v, %v effective draws", rHat, effective)
	}
}

func TestDivergedChainsAreReportedAndLeftOut(t *testing.T) {
	c := started(t, Compile(cpu.New(), 2, banana), 64, 1.2, 0.3)
	if inf := must(c.Infer(t.Context(), Schedule{Samples: 2, Leaps: 30, Step: 50})); inf.Diverged[0] < 0.9 || !finite(c.z) || !finite(c.quantities) {
		t.Errorf("%v diverged", inf.Diverged)
	}
	if inf := must(c.Infer(t.Context(), Schedule{Samples: 2, Leaps: 30})); inf.Diverged[0] > 0 || !finite(inf.Means[0]) {
		t.Errorf("with an adapted ε, %v diverged", inf.Diverged)
	}
}
