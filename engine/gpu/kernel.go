package gpu

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"trompe/engine/graph"
	"trompe/shaders"
)

// maxIterations is the most that one dispatch loops: llvmpipe silently stops at 65,535.
const maxIterations = 1 << 15

// A kernel is the shader that computes one node.
type kernel struct {
	source   string
	operands []operand
	threads  int // for each item, or in all for a shared node
	window   int // terms or iterations a dispatch

	shader shaderID
	args   []int32
}

// blanks is what the templates leave open.
type blanks struct {
	GroupSize, Args            int
	Dst, Size                  int
	Setup, Terms, Body, Result string
	convBlanks
}

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(shaders.Files, "*.glsl"))
})

func (f fusion) newWriter() *writer { return &writer{fusion: f, known: map[element]string{}} }

// kernel fills in a template.
func (w *writer) kernel(file string, dst *graph.Node, threads int, b blanks) *kernel {
	b.Dst, b.Size = w.place(dst), dst.Size
	b.GroupSize, b.Args = groupSize, fixedArgs+2*len(w.operands)
	var source strings.Builder
	if err := templates().ExecuteTemplate(&source, file, b); err != nil {
		panic(err) // the templates are part of the program
	}
	return &kernel{source: source.String(), operands: w.operands, threads: threads, window: maxIterations}
}

// kernelOf writes the shader of any node but a loop.
func (f fusion) kernelOf(n *graph.Node) *kernel {
	w := f.newWriter()
	var b blanks
	switch {
	case n.Op == graph.OpConv:
		return w.conv(n)
	case n.Op.Elementwise(), f.lookups[n]:
		result := w.compute(n, "i")
		return w.kernel("map.glsl", n, n.Size, blanks{Result: result, Body: w.flush()})
	case n.Op == graph.OpScatterAdd:
		first := w.entry(n, "i")
		b.Terms = w.entry(n, "i + 1") + " - " + first
		b.Setup = w.flush()
		b.Result = w.value(n.Args[0], w.entry(n, fmt.Sprintf("%d + %s + j", n.Size+1, first)))
	case n.Op == graph.OpBatchSum:
		w.statement("item = j")
		b.Terms, b.Result = "ITEMS", w.value(n.Args[0], "i")
	default:
		b = w.weightGrad(n)
	}
	b.Body = w.flush()
	return w.kernel("sum.glsl", n, n.Size, b)
}

// copyKernel writes the shader that copies src into a part of a loop's state.
func (f fusion) copyKernel(dst, src *graph.Node) *kernel {
	w := f.newWriter()
	result := w.value(src, "i")
	return w.kernel("map.glsl", dst, dst.Size, blanks{Result: result, Body: w.flush()})
}

// loopKernel writes a whole small loop, with a variable for each element.
func (f fusion) loopKernel(n *graph.Node) *kernel {
	w, loop := f.newWriter(), n.Loop
	each := func(nodes []*graph.Node, visit func(part int, e element)) {
		for part, node := range nodes {
			for i := range node.Size {
				visit(part, element{node, strconv.Itoa(i)})
			}
		}
	}
	var b blanks
	each(loop.Carry, func(_ int, e element) { w.value(e.node, e.index) })
	each(n.Args[1+len(loop.Start):], func(_ int, e element) { w.value(e.node, e.index) })
	b.Setup = w.flush()
	for _, node := range loop.Body {
		w.unroll(node)
	}
	each(loop.Carry, func(part int, e element) { w.statement(w.known[e] + " = " + w.value(loop.Next[part], e.index)) })
	b.Body = w.flush()
	each(loop.Carry, func(_ int, e element) {
		w.statement(fmt.Sprintf("AT(%d, %s) = %s", w.place(e.node), e.index, w.known[e]))
	})
	b.Result = w.flush()
	k := w.kernel("loop.glsl", n, 1, b)
	// Windows resets a card that is busy for seconds.
	const operationsPerDispatch = 1 << 20
	count, _ := registers(n)
	k.window = min(maxIterations, operationsPerDispatch/count)
	return k
}

// unroll names every element of n, resolving its fixed index now.
func (w *writer) unroll(n *graph.Node) {
	if n.Op.Elementwise() {
		for i := range n.Size {
			w.known[element{n, strconv.Itoa(i)}] = w.compute(n, strconv.Itoa(i))
		}
		return
	}
	segments := n.Segments(n.Index.At)
	for i := range n.Size {
		terms := []string{"0.0"}
		for _, term := range segments.Of(i) {
			terms = append(terms, w.value(n.Args[0], strconv.Itoa(int(term))))
		}
		w.known[element{n, strconv.Itoa(i)}] = w.declare("float", strings.Join(terms[min(1, len(terms)-1):], " + "))
	}
}
