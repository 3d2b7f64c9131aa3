package gpu

import (
	"fmt"
	"slices"

	"trompe/engine/graph"
)

// chunkWords is the memory that a chunk of items aims at: 32 MB.
const chunkWords = 8 << 20

// A memory is a program's two buffers. Shared values come first; after them each
// batched value has room for capacity items, one after another.
type memory struct {
	layout      *graph.Layout
	shared      map[*graph.Node]int
	sharedWords int
	loopOf      map[*graph.Node]*graph.Node // of each part of a loop's state

	tableAt    map[*graph.Node]int
	longest    map[*graph.Node]int // the most terms of any element of a scatter
	tableWords int

	values, tables bufferID
	capacity       int
}

func newMemory(plan *graph.Plan, f fusion) *memory {
	m := &memory{
		layout: graph.NewLayout(plan, f.reads), shared: map[*graph.Node]int{}, loopOf: map[*graph.Node]*graph.Node{},
		tableAt: map[*graph.Node]int{}, longest: map[*graph.Node]int{},
	}
	for _, n := range graph.Flatten(slices.Concat(plan.Before, plan.Items, plan.After)) {
		if !n.Batched && !f.inline[n] {
			m.shared[n] = m.sharedWords
			m.sharedWords += n.Size
		}
		if n.Index != nil {
			m.tableAt[n] = m.tableWords
			if m.tableWords += n.Size; !f.lookups[n] {
				m.tableWords += 1 + n.Index.Len
			}
		}
		if n.Op == graph.OpLoop {
			for _, part := range n.Loop.Carry {
				m.loopOf[part] = n
			}
		}
	}
	return m
}

func (m *memory) check(gl driver) error {
	if need := max(m.sharedWords+m.layout.Size, m.tableWords); need > gl.maxWords() {
		return fmt.Errorf("the job needs a buffer of %d MB, and this OpenGL allows %d; use the CPU back end", need>>18, gl.maxWords()>>18)
	}
	return nil
}

// reserve makes room for a chunk of up to so many items, and reports whether the
// buffers are new.
func (m *memory) reserve(gl driver, items int) bool {
	room := min(chunkWords, gl.maxWords()-m.sharedWords)
	capacity := max(1, min(items, room/max(1, m.layout.Size)))
	if capacity <= m.capacity {
		return false
	}
	m.free(gl)
	m.capacity, m.values, m.tables = capacity, gl.newBuffer(m.sharedWords+capacity*m.layout.Size), gl.newBuffer(m.tableWords)
	return true
}

func (m *memory) free(gl driver) {
	if m.capacity > 0 {
		gl.deleteBuffer(m.values)
		gl.deleteBuffer(m.tables)
		m.capacity = 0
	}
}

// place returns where n's first item starts, and the distance to the next.
func (m *memory) place(n *graph.Node) (start, stride int) {
	switch {
	case n.Op == graph.OpSpread:
		return m.place(n.Args[0])
	case !n.Batched:
		return m.shared[n], 0
	case n.Op == graph.OpCarry:
		loop := m.loopOf[n]
		start, stride = m.place(loop)
		return start + m.layout.Offset[n] - m.layout.Offset[loop], stride
	default:
		return m.sharedWords + m.capacity*m.layout.Offset[n], n.Size
	}
}

// args returns a kernel's uniforms, with the fixed ones still to be set.
func (m *memory) args(operands []operand) []int32 {
	args := make([]int32, fixedArgs)
	for _, o := range operands {
		start, stride := m.tableAt[o.node], 0
		if !o.table {
			start, stride = m.place(o.node)
		}
		args = append(args, int32(start), int32(stride))
	}
	return args
}

// writeTable stores, for a lookup, each element's source or None, and otherwise
// the starts and terms of the segments.
func (m *memory) writeTable(gl driver, n *graph.Node, entries []int32, lookup bool) {
	segments := n.Segments(entries)
	if !lookup {
		m.longest[n] = segments.Longest()
		gl.writeTable(m.tableAt[n], slices.Concat(segments.Starts, segments.Terms))
		return
	}
	sources := slices.Repeat([]int32{graph.None}, n.Size)
	for i := range sources {
		copy(sources[i:], segments.Of(i))
	}
	gl.writeTable(m.tableAt[n], sources)
}
