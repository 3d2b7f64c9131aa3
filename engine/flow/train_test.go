package flow

import (
	"image"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"trompe/canvas"
	"trompe/engine/cpu"
	"trompe/engine/graph"
	"trompe/engine/graph/graphtest"
)

func TestTheGradientMatchesFiniteDifferences(t *testing.T) {
	const batch = 3
	for _, coupling := range []Coupling{Additive, Affine} {
		m := roughModel(t, 2, 5, coupling)
		o, err := newObjective(cpu.New(), m.Architecture, m.weights, make([]float32, len(m.weights)), batch)
		if err != nil {
			t.Fatal(err)
		}
		copy(o.patches, somePatches(batch))
		if _, err := o.eval(t.Context()); err != nil {
			t.Fatal(err)
		}
		// The loss of the frozen model shares no derivative code with the objective.
		lossAt := func(i int, by float32) (loss, at float64) {
			moved := &Model{Architecture: m.Architecture, weights: slices.Clone(m.weights)}
			moved.weights[i] += by
			g, x := moved.frozen(), graph.Input(Dims)
			feed := graph.Feed{Items: batch, Values: map[*graph.Node][]float32{x: o.patches}}
			return graph.Reference(feed, nil, g.bits(x, graph.Const(0)).BatchSum())[0][0]/batch - g.mixLogDet()/natsPerBit, float64(moved.weights[i])
		}
		for _, spec := range o.specs {
			i := spec.offset + spec.size/3
			above, right := lossAt(i, 1e-3)
			below, left := lossAt(i, -1e-3)
			graphtest.Near(t, spec.name, []float64{float64(o.grad[i])}, []float64{(above - below) / (right - left)}, 1e-3)
		}
	}
}

func trained(t *testing.T, iterations int) *Model {
	t.Helper()
	m, err := NewModel(t.Context(), Architecture{Steps: 3, Width: 6, Coupling: Additive}, somePhotos(), 1)
	if err != nil {
		t.Fatal(err)
	}
	trainer, err := NewTrainer(cpu.New(), m, somePhotos(), Schedule{Iterations: iterations, Batch: 70, Rate: 0.03, Seed: 1})
	for err == nil && !trainer.Done() {
		_, err = trainer.Step(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	return trainer.Model()
}

func validate(t *testing.T, m *Model, photos []*image.RGBA) float64 {
	t.Helper()
	bits, err := m.Compile(cpu.New()).Validate(t.Context(), photos)
	if err != nil {
		t.Fatal(err)
	}
	return bits
}

func TestTrainingLowersTheLoss(t *testing.T) {
	if before, after := validate(t, trained(t, 1), somePhotos()), validate(t, trained(t, 200), somePhotos()); after > before-1.5 {
		t.Errorf("from %v to %v bits", before, after)
	}
}

func TestTrainingDoesNotDependOnThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := trained(t, 5)
	if runtime.GOMAXPROCS(4); !slices.Equal(one.weights, trained(t, 5).weights) {
		t.Error("the weights differ")
	}
}

func TestTheShippedModelsValidationFigure(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/photos/validate/*")
	if len(paths) == 0 {
		t.Skip("the validation photos are not beside the checkout")
	}
	var photos []*image.RGBA
	for _, path := range paths {
		p, err := canvas.OpenPhoto(path)
		if err != nil {
			t.Fatal(err)
		}
		photos = append(photos, p.Pixels)
	}
	if bits := validate(t, Shipped(), photos); bits > 4.10 {
		t.Errorf("%v bits per dimension", bits)
	}
}
