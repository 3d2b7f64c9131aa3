package ppl

import (
	"context"
	"maps"
	"sync"
	"sync/atomic"

	"trompe/engine/graph"
)

// An Observer is a program compiled for a back end. It is safe for concurrent use.
type Observer struct {
	Backend                    graph.Backend
	Latents, Shown, Quantities int // their sizes
	z, seen, sharpness         *graph.Node
	step, kick, leaps, toward  *graph.Node // see leapfrog.go
	wanted                     *graph.Node // a derivative by the quantities
	point, curve, forth, back  *stage
}

// Compile prepares a program that is shown so many numbers.
func Compile(backend graph.Backend, seen int, p Program) *Observer {
	o := &Observer{Backend: backend, Shown: seen, seen: graph.Input(seen), sharpness: graph.SharedInput(1), leaps: graph.SharedInput(1)}
	var counter Model
	o.Quantities, o.Latents = p(&counter, o.seen).Size, counter.count
	d := o.Latents
	o.z, o.step, o.toward, o.kick, o.wanted = graph.Input(d), graph.Input(d), graph.Input(d), graph.Input(d*d), graph.Input(o.Quantities)
	at := func(z *graph.Node) (potential, slope, quantities *graph.Node) {
		potential, quantities = p.trace(z, o.seen, o.sharpness)
		return potential, graph.Grad(potential, z)[0], quantities
	}
	potential, slope, quantities := at(o.z)
	o.point = newStage(backend, potential, slope, quantities)
	o.curve = newStage(backend, append(graph.Grad(slope.Mul(o.toward), o.z, o.seen), slope)...)
	o.forth, o.back = newStage(backend, o.leapfrog(at)...), newStage(backend, o.adjoint(at)...)
	return o
}

// Close frees the compiled programs.
func (o *Observer) Close() {
	for _, s := range []*stage{o.point, o.curve, o.forth, o.back} {
		if s.wanted.Load() {
			if program, err := s.program(); err == nil {
				program.Close()
			}
		}
	}
}

// Evidence is a batch of problems for one observer.
type Evidence struct {
	// Shared holds the program's own shared inputs and indices.
	Shared graph.Feed
	Seen   [][]float32 // for each problem
	// Sharpness is the power of the likelihood; 0 stands for 1. Below 1 the
	// posterior's ridges are wider, and easier to differentiate along.
	Sharpness float32
}

// A stage is a graph that is compiled when it is first run.
type stage struct {
	outputs []*graph.Node
	program func() (graph.Program, error)
	wanted  atomic.Bool
}

func newStage(backend graph.Backend, outputs ...*graph.Node) *stage {
	return &stage{outputs: outputs, program: sync.OnceValues(func() (graph.Program, error) { return backend.Compile(outputs...) })}
}

type values = map[*graph.Node][]float32

// run gives each problem so many items in a row, and returns each output for all the items.
func (o *Observer) run(ctx context.Context, s *stage, e Evidence, each int, inputs values) ([][]float32, error) {
	s.wanted.Store(true)
	program, err := s.program()
	if err != nil {
		return nil, err
	}
	feed := graph.Feed{Items: each * len(e.Seen), Values: inputs, Indices: e.Shared.Indices}
	maps.Copy(inputs, e.Shared.Values)
	if inputs[o.seen], inputs[o.sharpness] = repeatEach(e.Seen, each), []float32{e.Sharpness}; e.Sharpness == 0 {
		inputs[o.sharpness][0] = 1
	}
	results := make([][]float32, len(s.outputs))
	for i, n := range s.outputs {
		results[i] = make([]float32, n.Len(feed.Items))
	}
	return results, program.Run(ctx, feed, results...)
}

func repeatEach(rows [][]float32, times int) []float32 {
	all := make([]float32, 0, len(rows)*len(rows[0])*times)
	for _, row := range rows {
		for range times {
			all = append(all, row...)
		}
	}
	return all
}

// row returns part i of values that come in parts of a size.
func row[T any](all []T, i, size int) []T { return all[i*size:][:size] }

// Imagine returns the quantities of each of some points of the latent space. For
// standard normal points those are draws from the prior, unless it has a [Density].
func (o *Observer) Imagine(ctx context.Context, shared graph.Feed, seen, latents []float32) ([]float32, error) {
	results, err := o.run(ctx, o.point, Evidence{Shared: shared, Seen: [][]float32{seen}}, len(latents)/o.Latents, values{o.z: latents})
	if err != nil {
		return nil, err
	}
	return results[2], nil
}
