package gpu

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"trompe/engine/graph"
)

// The uniforms that every shader starts with; header.glsl names them.
const (
	argThreads = iota
	argBegin
	argEnd
	argResume
	argItems
	fixedArgs
)

// An operand is a pair of uniforms: the start and stride of a node's value, or
// the start of its table.
type operand struct {
	node  *graph.Node
	table bool
}

// formulas holds the GLSL of the element-wise operations.
var formulas = map[graph.Op]string{
	graph.OpAdd: "%s + %s", graph.OpSub: "%s - %s", graph.OpMul: "%s * %s", graph.OpDiv: "%s / %s",
	graph.OpMax: "%[1]s > %[2]s ? %[1]s : %[2]s", graph.OpMin: "%[1]s < %[2]s ? %[1]s : %[2]s",
	graph.OpSelect: "%s > 0.0 ? %s : %s", graph.OpSqrt: "sqrt(%s)", graph.OpExp: "exp(%s)", graph.OpLog: "log(%s)",
}

// A writer writes the statements of one shader.
type writer struct {
	fusion
	operands []operand
	lines    []string
	known    map[element]string
	names    int
}

// An element is a node at a GLSL index expression.
type element struct {
	node  *graph.Node
	index string
}

// arg returns the uniform at which an operand starts.
func (w *writer) arg(o operand) int {
	if !slices.Contains(w.operands, o) {
		w.operands = append(w.operands, o)
	}
	return fixedArgs + 2*slices.Index(w.operands, o)
}

func (w *writer) place(n *graph.Node) int { return w.arg(operand{node: n}) }

func (w *writer) entry(n *graph.Node, index string) string {
	return w.declare("int", fmt.Sprintf("TABLE(%d, %s)", w.arg(operand{n, true}), index))
}

func (w *writer) declare(glslType, value string) string {
	w.names++
	name := "v" + strconv.Itoa(w.names)
	w.statement(glslType + " " + name + " = " + value)
	return name
}

func (w *writer) statement(text string) { w.lines = append(w.lines, text+";") }

// flush returns the statements written since the last call.
func (w *writer) flush() string {
	text := strings.Join(w.lines, "\n\t")
	w.lines = nil
	return text
}

// value returns a name for one element of n.
func (w *writer) value(n *graph.Node, index string) string {
	if n.Op == graph.OpSpread {
		n = n.Args[0]
	}
	if n.Size == 1 {
		index = "0"
	}
	e := element{n, index}
	switch {
	case w.known[e] != "":
	case n.Op == graph.OpConst && n.Size == 1:
		w.known[e] = literal(n.Values[0])
	case w.inline[n]:
		w.known[e] = w.compute(n, index)
	default:
		w.known[e] = w.declare("float", fmt.Sprintf("AT(%d, %s)", w.place(n), index))
	}
	return w.known[e]
}

// compute writes one element of an element-wise node or a lookup.
func (w *writer) compute(n *graph.Node, index string) string {
	if n.Op.Elementwise() {
		args := make([]any, len(n.Args))
		for i, arg := range n.Args {
			args[i] = w.value(arg, index)
		}
		return w.declare("float", fmt.Sprintf(formulas[n.Op], args...))
	}
	from := w.entry(n, index)
	return w.declare("float", from+" < 0 ? 0.0 : "+w.value(n.Args[0], "max("+from+", 0)"))
}

func literal(v float32) string {
	if x := float64(v); math.IsInf(x, 0) || math.IsNaN(x) {
		return fmt.Sprintf("uintBitsToFloat(%du)", math.Float32bits(v))
	}
	return "(" + strconv.FormatFloat(float64(v), 'e', -1, 32) + ")"
}
