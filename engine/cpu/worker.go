package cpu

import (
	"trompe/engine/cpu/kernel"
	"trompe/engine/graph"
)

// A worker takes blocks of items through the graph, on one thread.
type worker struct {
	*workspace
	arena       []float32
	code        steps
	first, live int       // the items of the current block
	sums        []float32 // of the current group
}

func newWorker(space *workspace) *worker {
	w := &worker{workspace: space, arena: aligned((space.layout.Size + dotSlack) * space.kernels.Lanes)}
	w.code = w.compile(space.plan.Items)
	return w
}

func (w *worker) value(n *graph.Node) []float32 {
	if offset, ok := w.layout.Offset[n]; ok {
		return w.arena[offset*w.kernels.Lanes:][:n.Size*w.kernels.Lanes]
	}
	return w.shared[n]
}

func (w *worker) runBlock(block int, results [][]float32) {
	w.first = block * w.kernels.Lanes
	w.live = min(w.kernels.Lanes, w.feed.Items-w.first)
	w.code.run()
	for i, n := range w.plan.Outputs {
		if n.Batched {
			fromLanes(results[i][w.first*n.Size:], w.value(n), w.live, w.kernels.Lanes)
		}
	}
}

// compile puts each stretch of arithmetic on one tape. The last steps are added to the end.
func (w *worker) compile(nodes []*graph.Node, last ...kernel.Step) (code steps) {
	var tape []kernel.Step
	flush := func() {
		if run, steps := w.kernels.Tape, inStrips(tape, w.kernels.Lanes); len(steps) > 0 {
			code, tape = append(code, func() { run(steps) }), nil
		}
	}
	for _, n := range nodes {
		if kernel.OnTape(n.Op) {
			tape = append(tape, kernel.Step{Dst: w.value(n), A: w.value(n.Args[0]), B: w.value(n.Args[1]), Op: n.Op})
		} else if flush(); !w.gates[n] {
			code = append(code, w.step(n))
		} else if n.Op == graph.OpSelect {
			code = append(code, w.conv(n.Args[1], w.value(n), w.value(n.Args[0])))
		}
	}
	tape = append(tape, last...)
	flush()
	return code
}

func (w *worker) step(n *graph.Node) func() {
	switch n.Op {
	case graph.OpInput:
		dst := w.value(n)
		return func() { toLanes(dst, w.feed.Values[n][w.first*n.Size:], w.live, w.kernels.Lanes) }
	case graph.OpBatchSum:
		return w.batchSum(n)
	case graph.OpConv:
		return w.conv(n, w.value(n), nil)
	case graph.OpConvGrad:
		return w.convGrad(n)
	case graph.OpLoop:
		return w.loop(n.Loop)
	default:
		return w.rowStep(w.kernels, n, w.value)
	}
}

func (w *worker) batchSum(n *graph.Node) func() {
	src, at := w.value(n.Args[0]), w.sumAt[n]
	return func() {
		for i := range n.Size {
			var sum float32
			for _, v := range src[i*w.kernels.Lanes:][:w.live] {
				sum += v
			}
			w.sums[at+i] += sum
		}
	}
}

func (w *worker) loop(loop *graph.Loop) func() {
	const cancelEvery = 256
	carry := func(from []*graph.Node) (copies []kernel.Step) {
		for i, part := range loop.Carry {
			copies = append(copies, kernel.Step{Dst: w.value(part), A: w.value(from[i]), B: w.value(from[i]), Op: graph.OpMax})
		}
		return copies
	}
	start, body := w.compile(nil, carry(loop.Start)...), w.compile(loop.Body, carry(loop.Next)...)
	return func() {
		start.run()
		for i := range w.feed.Iterations(loop) {
			if i%cancelEvery == 0 && w.ctx.Err() != nil {
				return
			}
			body.run()
		}
	}
}
