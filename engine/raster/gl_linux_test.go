package raster

import (
	"testing"

	"trompe/engine/cpu"
	"trompe/engine/gpu"
	"trompe/engine/graph"
	"trompe/engine/graph/graphtest"
)

func TestBothBackEndsMatchTheReference(t *testing.T) {
	device, err := gpu.Open(gpu.AnyRenderer)
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	s := newSoup(9, 12, 0.3)
	image, vertices, feed := s.picture(s.cull(Grid(12, 1.6), Culling{Sigma: 0.01, Gamma: 0.3}), 0.01, 0.3)
	first := graph.Grad(image.Square(), vertices)[0]
	for _, backend := range []graph.Backend{cpu.New(), device} {
		graphtest.Agrees(t, backend, feed, 1e-3, image, first, graph.Grad(first.Square(), vertices)[0])
	}
}
