package graph

// A Layout places the values of one item in a single array. It reuses the place
// of a value that is no longer needed, so that the working set stays small.
type Layout struct {
	Offset map[*Node]int
	Size   int

	reads func(*Node) []*Node
	free  map[int][]int // offsets, by size
}

// NewLayout places the batched values of a plan's Items. reads lists the values
// that computing a node reads from memory; a node that nothing reads, because
// the back end fuses it into its users, gets no place. A node never shares a
// place with what it reads.
func NewLayout(p *Plan, reads func(*Node) []*Node) *Layout {
	l := &Layout{Offset: map[*Node]int{}, reads: reads, free: map[int][]int{}}
	l.place(p.Items, p.Outputs)
	return l
}

// place lays out nodes, of which kept stay valid to the end.
func (l *Layout) place(nodes, kept []*Node) {
	lastUse := map[*Node]int{}
	for i, n := range nodes {
		for _, read := range l.reads(n) {
			lastUse[read] = i
		}
	}
	for _, n := range kept {
		lastUse[n] = len(nodes)
	}
	expiring := make([][]*Node, len(nodes)+1)
	for i, n := range nodes {
		if last, used := lastUse[n]; used && n.Batched {
			l.take(n)
			expiring[last] = append(expiring[last], n)
		}
		l.release(expiring[i])
	}
	l.release(expiring[len(nodes)])
}

func (l *Layout) take(n *Node) {
	if free := l.free[n.Size]; len(free) > 0 {
		l.Offset[n], l.free[n.Size] = free[len(free)-1], free[:len(free)-1]
	} else {
		l.Offset[n] = l.Size
		l.Size += n.Size
	}
	if n.Op == OpLoop {
		for i, part := range n.Loop.Carry {
			l.Offset[part] = l.Offset[n] + n.Loop.Offset(i)
		}
		l.place(n.Loop.Body, n.Loop.Next)
	}
}

func (l *Layout) release(nodes []*Node) {
	for _, n := range nodes {
		l.free[n.Size] = append(l.free[n.Size], l.Offset[n])
	}
}
