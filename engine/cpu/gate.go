package cpu

import "trompe/engine/graph"

// gates holds the selections that a convolution applies as it stores its
// results, and those convolutions, which never reach memory. The derivative of
// every rectified layer has that form.
type gates map[*graph.Node]bool

func findGates(plan *graph.Plan) gates {
	uses, found := map[*graph.Node]int{}, gates{}
	for _, n := range graph.Flatten(plan.Items) {
		for _, arg := range n.Args {
			uses[arg]++
		}
	}
	for _, n := range plan.Outputs {
		uses[n]++
	}
	for _, n := range plan.Items {
		if n.Op == graph.OpSelect && n.Args[1].Op == graph.OpConv && uses[n.Args[1]] == 1 &&
			n.Args[0].Size == n.Size && n.Args[1].Size == n.Size && isZero(n.Args[2]) {
			found[n], found[n.Args[1]] = true, true
		}
	}
	return found
}

func isZero(n *graph.Node) bool {
	return n.Op == graph.OpSpread && n.Size == 1 && n.Args[0].Op == graph.OpConst && n.Args[0].Values[0] == 0
}

// reads lists the values in memory that computing n reads.
func (g gates) reads(n *graph.Node) []*graph.Node {
	switch {
	case !g[n]:
		return n.Args
	case n.Op == graph.OpSelect:
		return []*graph.Node{n.Args[0], n.Args[1].Args[0]}
	}
	return nil
}
