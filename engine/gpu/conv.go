package gpu

import (
	"fmt"
	"slices"
	"strings"

	"trompe/engine/graph"
)

const (
	// The largest frozen filter whose weights are written into its shader.
	maxBakedWeights = 4096
	maxBakedOuts    = 64
	// outsPerThread is the channels that a thread of any other filter sums.
	outsPerThread = 16
)

// convBlanks is what conv.glsl leaves open.
type convBlanks struct {
	Filter             graph.Filter
	Src, Weights, Bias int
	Outs               int        // channels a thread
	Fours              []int      // the first channel of each vec4 of them
	Baked              [][]string // for each tap and input channel, its products
}

func (w *writer) conv(n *graph.Node) *kernel {
	f, weights := n.Filter, n.Args[1]
	c := convBlanks{Filter: f, Src: w.place(n.Args[0]), Weights: w.place(weights), Bias: w.place(n.Args[2]), Outs: min(f.Out, outsPerThread)}
	if weights.Op == graph.OpConst && weights.Size <= maxBakedWeights && f.Out <= maxBakedOuts {
		c.Outs, c.Baked = f.Out, bake(f, weights.Values)
	}
	for o := 0; o < c.Outs; o += 4 {
		c.Fours = append(c.Fours, o)
	}
	return w.kernel("conv.glsl", n, f.Pixels()*((f.Out+c.Outs-1)/c.Outs), blanks{convBlanks: c})
}

func bake(f graph.Filter, weights []float32) [][]string {
	var rows []string
	for row := range slices.Chunk(weights, f.Out) {
		var products strings.Builder
		for o := 0; o < f.Out; o += 4 {
			at := func(i int) string { return literal(row[min(o+i, f.Out-1)]) }
			fmt.Fprintf(&products, "sum%d += x * vec4(%s, %s, %s, %s); ", o, at(0), at(1), at(2), at(3))
		}
		rows = append(rows, products.String())
	}
	return slices.Collect(slices.Chunk(rows, f.In))
}

// weightGrad writes the terms of weight i's gradient, one for each item and pixel.
func (w *writer) weightGrad(n *graph.Node) (b blanks) {
	f := n.Filter
	w.statement(fmt.Sprintf("int tap = i / %d, c = i / %d %% %d, o = i %% %d", f.In*f.Out, f.Out, f.In, f.Out))
	b.Setup, b.Terms = w.flush(), fmt.Sprint("ITEMS * ", f.Pixels())
	w.statement(fmt.Sprintf("item = j / %[1]d; int pixel = j %% %[1]d", f.Pixels()))
	w.statement(fmt.Sprintf("int x = pixel %% %[1]d + tap %% %[2]d - %[3]d, y = pixel / %[1]d + tap / %[2]d - %[3]d", f.Width, f.Side, f.Side/2))
	w.statement(fmt.Sprintf("if (x < 0 || x >= %d || y < 0 || y >= %d) continue", f.Width, f.Height))
	b.Result = w.value(n.Args[0], fmt.Sprintf("(y * %d + x) * %d + c", f.Width, f.In)) + " * " + w.value(n.Args[1], fmt.Sprintf("pixel * %d + o", f.Out))
	return b
}
