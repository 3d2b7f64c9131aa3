package flow

import (
	"context"
	"image"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"trompe/engine/cpu"
	"trompe/engine/graph"
)

// NewModel returns an untrained model as Glow starts it: random rotations for
// mixes, couplings that do nothing yet, and actnorms that standardize a sample
// of the photos.
func NewModel(ctx context.Context, a Architecture, photos []*image.RGBA, seed uint64) (*Model, error) {
	if err := a.Check(); err != nil {
		return nil, err
	}
	source := rand.NewPCG(seed, 0)
	rng := rand.New(source)
	specs, total := a.tensors()
	m := &Model{Architecture: a, weights: make([]float32, total)}
	x, patches := graph.Input(Dims), make([]float32, Batch*Dims)
	sample(patches, photos, source)
	next := squeezed(x)
	for i := range a.Steps {
		feed := graph.Feed{Items: Batch, Values: map[*graph.Node][]float32{x: patches}}
		results, err := graph.Eval(ctx, cpu.New(), feed, next)
		if err != nil {
			return nil, err
		}
		patches = results[0]
		tensor := func(j int) []float32 { return specs[i*tensorsPerStep+j].of(m.weights) }
		standardize(patches, tensor(actnormShift), tensor(actnormLogScale))
		copy(tensor(mixWeights), rotation(rng))
		for layer, f := range a.layers() {
			if f.Rectify {
				fillNormal(tensor(firstLayer+2*layer), rng, math.Sqrt(1/float64(f.Side*f.Side*f.In)))
			}
		}
		s := m.frozen()[i]
		next = mixFilter.Apply(x, s.mix, s.bias)
	}
	return m, nil
}

func standardize(x, shift, logScale []float32) {
	column := make([]float64, len(x)/channels)
	for c := range channels {
		for i := range column {
			column[i] = float64(x[i*channels+c])
		}
		mean, spread := stat.MeanStdDev(column, nil)
		shift[c], logScale[c] = float32(-mean), float32(-math.Log(spread))
	}
}

func rotation(rng *rand.Rand) []float32 {
	random := make([]float32, channels*channels)
	fillNormal(random, rng, 1)
	var qr mat.QR
	var q mat.Dense
	qr.Factorize(matrix(random))
	qr.QTo(&q)
	return graph.Narrow(q.RawMatrix().Data)
}

func fillNormal(values []float32, rng *rand.Rand, spread float64) {
	for i := range values {
		values[i] = float32(spread * rng.NormFloat64())
	}
}
