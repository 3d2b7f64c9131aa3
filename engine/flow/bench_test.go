package flow

import (
	"testing"

	"trompe/engine/cpu"
)

func BenchmarkEncode(b *testing.B) {
	f, patches, z := Shipped().Compile(cpu.New()), somePatches(Batch), make([]float32, Batch*Dims)
	for b.Loop() {
		if err := f.Encode(b.Context(), patches, z); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*Batch)/b.Elapsed().Seconds(), "patches/s")
}

func BenchmarkTrain(b *testing.B) {
	const batch = Batch
	t, err := NewTrainer(cpu.New(), Shipped(), somePhotos(), Schedule{Iterations: MaxIterations, Batch: batch, Rate: 1e-4})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := t.Step(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*batch)/b.Elapsed().Seconds(), "patches/s")
}
