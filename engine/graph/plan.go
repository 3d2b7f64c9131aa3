package graph

import (
	"errors"
	"slices"
)

// A Plan is the order in which any back end computes a graph: shared values,
// then the items in as many blocks as it likes, then what follows from their sums.
type Plan struct {
	Outputs []*Node
	Before  []*Node // shared nodes, and their OpSpread
	Items   []*Node // batched nodes, and the sums over items
	After   []*Node // shared nodes that depend on such a sum
	// Reindexed lists the gathers and scatters whose index is fed at run time.
	Reindexed []*Node

	inputs []*Node
}

// NewPlan orders the nodes that outputs depend on.
func NewPlan(outputs []*Node) (*Plan, error) {
	p := &Plan{Outputs: outputs}
	order := sorted(outputs)
	late := dependents(order, slices.DeleteFunc(slices.Clone(order), func(n *Node) bool { return !n.Op.SumsItems() }))
	for _, n := range order {
		switch {
		case late[n] && n.Batched:
			return nil, errors.New("graph: a sum over items feeds the items again; split the work into two programs")
		case n.Op.SumsItems(), n.Batched && n.Op != OpSpread:
			p.Items = append(p.Items, n)
		case late[n]:
			p.After = append(p.After, n)
		default:
			p.Before = append(p.Before, n)
		}
	}
	for _, n := range Flatten(order) {
		if n.Op == OpInput {
			p.inputs = append(p.inputs, n)
		} else if n.Index != nil && n.Index.At == nil {
			p.Reindexed = append(p.Reindexed, n)
		}
	}
	return p, nil
}

// Flatten lists nodes with the body of each loop after the loop's own node.
func Flatten(nodes []*Node) []*Node {
	var all []*Node
	for _, n := range nodes {
		if all = append(all, n); n.Op == OpLoop {
			all = append(all, Flatten(n.Loop.Body)...)
		}
	}
	return all
}
