package gpu

import (
	"context"
	"errors"

	"trompe/engine/graph"
)

// maxQueued is how many dispatches may wait on the card. It bounds the time that
// a cancelled run goes on for.
const maxQueued = 256

// A run is one execution of a program, on the device's thread. After an error
// its steps do nothing.
type run struct {
	*program
	gl   driver
	ctx  context.Context
	feed graph.Feed

	first, count int // the items of the current chunk
	queued       int
	err          error
}

func (r *run) all(results [][]float32) error {
	r.prepare()
	r.before.run(r)
	for ; r.first < r.feed.Items && r.err == nil; r.first += r.count {
		r.count = min(r.memory.capacity, r.feed.Items-r.first)
		r.items.run(r)
		r.download(results, true)
	}
	r.after.run(r)
	r.download(results, false)
	return r.err
}

func (r *run) prepare() {
	m := r.memory
	fresh := m.reserve(r.gl, r.feed.Items)
	r.gl.bind(m.values, m.tables)
	for n := range m.tableAt {
		if fresh || n.Index.At == nil {
			m.writeTable(r.gl, n, r.feed.Entries(n.Index), r.fusion.lookups[n])
		}
	}
	if !fresh {
		return
	}
	for n, at := range m.shared {
		if n.Op == graph.OpConst {
			r.gl.writeValues(at, n.Values)
		}
	}
	for _, k := range r.kernels {
		k.args = m.args(k.operands)
	}
}

// chunk returns the part of a whole run's values that the buffer holds now.
func (r *run) chunk(n *graph.Node, values []float32) []float32 {
	if n.Batched {
		return values[r.first*n.Size:][:r.count*n.Size]
	}
	return values
}

func (r *run) upload(n *graph.Node) {
	at, _ := r.memory.place(n)
	r.gl.writeValues(at, r.chunk(n, r.feed.Values[n]))
}

func (r *run) download(results [][]float32, batched bool) {
	for i, n := range r.plan.Outputs {
		if n.Batched != batched || r.err != nil {
			continue
		}
		at, _ := r.memory.place(n)
		values, read := r.chunk(n, results[i]), n.Len(r.count)
		if n.Op == graph.OpSpread {
			read = n.Size
		}
		r.gl.readValues(at, values[:read])
		for ; read < len(values); read *= 2 {
			copy(values[read:], values[:read])
		}
	}
	r.wait()
}

// terms returns the length of the longest sum in n.
func (r *run) terms(n *graph.Node) int {
	switch n.Op {
	case graph.OpBatchSum:
		return r.count
	case graph.OpConvGrad:
		return r.count * n.Filter.Pixels()
	default:
		return max(1, r.memory.longest[n])
	}
}

// compute dispatches n's kernel as often as so many terms or iterations need.
func (r *run) compute(n *graph.Node, k *kernel, terms int) {
	threads := k.threads
	if n.Batched {
		threads *= r.count
	}
	for begin := 0; begin < terms && r.err == nil; begin += k.window {
		k.args[argThreads], k.args[argItems] = int32(threads), int32(r.count)
		k.args[argBegin], k.args[argEnd], k.args[argResume] = int32(begin), int32(min(terms, begin+k.window)), 0
		if begin > 0 || n.Op.SumsItems() && r.first > 0 {
			k.args[argResume] = 1
		}
		r.gl.dispatch(k.shader, threads, k.args)
		if r.queued++; r.queued == maxQueued {
			r.wait()
		}
	}
}

func (r *run) wait() {
	r.queued = 0
	if err := errors.Join(r.gl.finish(), r.ctx.Err()); r.err == nil {
		r.err = err
	}
}
