package gpu

import (
	"slices"

	"trompe/engine/graph"
)

const (
	// maxFused bounds a shader's nodes, and so its uniforms: OpenGL guarantees 512.
	maxFused = 64
	// maxRegisters bounds the numbers that a loop inside a shader computes in an iteration.
	maxRegisters = 1024
)

// A fusion says which nodes are computed inside the shaders of their users, and
// so never reach memory.
type fusion struct {
	inline  map[*graph.Node]bool
	lookups map[*graph.Node]bool // gathers, and scatters that add nothing up
}

// A site is where a value is needed: in which kernel, and at the elements that
// which node asks for. A value needed at one site is computed there, once.
type site struct{ kernel, asker *graph.Node }

func fuse(plan *graph.Plan) fusion {
	f := fusion{map[*graph.Node]bool{}, map[*graph.Node]bool{}}
	sites, fused := map[*graph.Node]site{}, map[*graph.Node]int{}
	stored := site{}
	need := func(at site, nodes ...*graph.Node) {
		for _, n := range nodes {
			if old, seen := sites[n]; seen && old != at {
				sites[n] = stored
			} else {
				sites[n] = at
			}
		}
	}
	need(stored, plan.Outputs...)
	nodes := graph.Flatten(slices.Concat(plan.Before, plan.Items, plan.After))
	for _, n := range nodes {
		if n.Op == graph.OpLoop {
			need(stored, n.Loop.Next...)
		}
	}
	for _, n := range slices.Backward(nodes) {
		f.lookups[n] = n.Op == graph.OpGather || n.Op == graph.OpScatterAdd && n.Index.At != nil && n.Segments(n.Index.At).Longest() <= 1
		at := sites[n]
		if f.inline[n] = at != stored && (n.Op.Elementwise() || f.lookups[n]) && fused[at.kernel] < maxFused; !f.inline[n] {
			at = site{n, n}
		}
		fused[at.kernel]++
		switch {
		case n.Op.Elementwise():
			need(at, n.Args...)
		case n.Index != nil, n.Op == graph.OpBatchSum:
			need(site{at.kernel, n}, n.Args...)
		default:
			need(stored, n.Args...)
		}
	}
	return f
}

// reads lists the values in memory that n's shader reads.
func (f fusion) reads(n *graph.Node) []*graph.Node {
	if f.inline[n] {
		return nil
	}
	var leaves []*graph.Node
	seen := map[*graph.Node]bool{}
	for queue := slices.Clone(n.Args); len(queue) > 0; queue = queue[1:] {
		if arg := queue[0]; !f.inline[arg] {
			leaves = append(leaves, arg)
		} else if !seen[arg] {
			seen[arg], queue = true, append(queue, arg.Args...)
		}
	}
	return leaves
}

// registers returns how many numbers an iteration of the loop handles, and
// whether it can run inside one shader.
func registers(loop *graph.Node) (count int, fits bool) {
	count = loop.Size
	for _, n := range loop.Loop.Body {
		if !n.Op.Elementwise() && (n.Index == nil || n.Index.At == nil) {
			return 0, false
		}
		count += max(n.Size, n.Args[0].Size)
	}
	return count, count <= maxRegisters
}
