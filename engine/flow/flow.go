package flow

import (
	"context"
	"sync"

	"trompe/engine/graph"
)

// A Flow is a model compiled for a back end. Patches lie end to end, each as
// [y][x][rgb] in levels from 0 to 255. It is safe for concurrent use.
type Flow struct {
	Backend graph.Backend

	input, eta, steps    *graph.Node
	encode, bits, decode lazyProgram
}

// Compile returns the model's flow. Each direction is compiled when first run.
func (m *Model) Compile(backend graph.Backend) *Flow {
	g := m.frozen()
	f := &Flow{Backend: backend, input: graph.Input(Dims), eta: graph.Input(1), steps: graph.SharedInput(1)}
	f.encode.output, _ = g.encode(f.input)
	f.bits.output = g.bits(f.input, graph.Const(float32(g.mixLogDet())))
	// Equation 4: x′ = f⁻¹(Ψ(z)).
	f.decode.output = g.decode(graph.Repeat(f.steps, []*graph.Node{f.input}, func(z []*graph.Node) []*graph.Node {
		return []*graph.Node{latentStep(z[0], f.eta)}
	})[0])
	return f
}

// Encode fills z with the patches' latents.
func (f *Flow) Encode(ctx context.Context, patches, z []float32) error {
	return f.encode.run(ctx, f.Backend, f.feed(patches), z)
}

// Bits fills bits with each patch's negative log-likelihood, in bits per
// dimension. The patches should carry the noise of [AddNoise].
func (f *Flow) Bits(ctx context.Context, patches, bits []float32) error {
	return f.bits.run(ctx, f.Backend, f.feed(patches), bits)
}

// Decode takes so many latent steps from z, with one η for each patch, and fills
// patches with the results. They are not clamped.
func (f *Flow) Decode(ctx context.Context, z, eta []float32, steps int, patches []float32) error {
	feed := f.feed(z)
	feed.Values[f.eta], feed.Values[f.steps] = eta, []float32{float32(steps)}
	return f.decode.run(ctx, f.Backend, feed, patches)
}

// Close frees the compiled programs. A later run compiles them again.
func (f *Flow) Close() {
	f.encode.close()
	f.bits.close()
	f.decode.close()
}

func (f *Flow) feed(input []float32) graph.Feed {
	return graph.Feed{Items: len(input) / Dims, Values: map[*graph.Node][]float32{f.input: input}}
}

// A lazyProgram is compiled when it is first needed, and closed only between runs.
type lazyProgram struct {
	output *graph.Node

	running   sync.RWMutex
	compiling sync.Mutex
	program   graph.Program
}

func (l *lazyProgram) run(ctx context.Context, backend graph.Backend, feed graph.Feed, result []float32) (err error) {
	l.running.RLock()
	defer l.running.RUnlock()
	l.compiling.Lock()
	if l.program == nil {
		l.program, err = backend.Compile(l.output)
	}
	program := l.program
	l.compiling.Unlock()
	if err != nil {
		return err
	}
	return program.Run(ctx, feed, result)
}

func (l *lazyProgram) close() {
	l.running.Lock()
	defer l.running.Unlock()
	if l.program != nil {
		l.program.Close()
		l.program = nil
	}
}
