package graph_test

import (
	"fmt"

	"trompe/engine/graph"
)

func ExampleGrad() {
	x := graph.Input(1)
	slope := graph.Grad(x.Mul(x).Mul(x), x)[0]
	curvature := graph.Grad(slope, x)[0]
	feed := graph.Feed{Items: 3, Values: map[*graph.Node][]float32{x: {1, 2, 3}}}
	fmt.Println(graph.Reference(feed, nil, slope, curvature))
	// Output: [[3 12 27] [6 12 18]]
}
