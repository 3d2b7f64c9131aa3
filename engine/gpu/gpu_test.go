//go:build linux

package gpu

import (
	"context"
	"errors"
	"testing"
	"time"

	"trompe/engine/graph"
	"trompe/engine/graph/graphtest"
)

// open fails, rather than skips, without OpenGL: make test installs Mesa.
func open(t *testing.T) *Device {
	t.Helper()
	d, err := Open(AnyRenderer)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d
}

func TestShadersMatchTheReference(t *testing.T) {
	d := open(t)
	t.Log(d.Renderer)
	graphtest.Conform(t, d)
	if len(d.shaders) != 0 {
		t.Errorf("%d shaders outlive their programs", len(d.shaders))
	}
}

// smallCard has buffers of a given size.
type smallCard struct {
	driver
	words int
}

func (s smallCard) maxWords() int { return s.words }

func TestItemsGoThroughASmallBufferInChunks(t *testing.T) {
	d := open(t)
	card := d.gl
	for _, w := range graphtest.Workloads() {
		p, err := newProgram(d, w.Outputs)
		if err != nil {
			t.Fatal(err)
		}
		d.gl = smallCard{card, max(p.memory.tableWords, p.memory.sharedWords+2*p.memory.layout.Size)}
		graphtest.Agrees(t, d, w.Feed, w.Tolerance, w.Outputs...)
	}
	d.gl = smallCard{card, 100}
	if _, err := d.Compile(graph.Input(101).Exp()); err == nil {
		t.Error("a value larger than any buffer was accepted")
	}
}

func TestArithmeticFusesAndSmallLoopsStayInTheShader(t *testing.T) {
	x := graph.Input(50)
	for name, c := range map[string]struct {
		output  *graph.Node
		kernels int
	}{
		"arithmetic":   {x.Tanh().Mul(x.Square()).Slice(3, 20).Fold(1), 1},
		"a small loop": {graphtest.Leapfrog(1, 3, 100).Outputs[0], 7}, // the loop, its start, its constants and a slice
	} {
		if p, _ := newProgram(nil, []*graph.Node{c.output}); len(p.kernels) != c.kernels {
			t.Errorf("%s takes %d kernels, want %d", name, len(p.kernels), c.kernels)
		}
	}
}

func TestALongChainSplitsIntoShadersThatFit(t *testing.T) {
	y := graph.Input(3)
	feed := graph.Feed{Items: 1, Values: map[*graph.Node][]float32{y: {1, 2, 3}}}
	for i := range 600 {
		y = y.Add(graph.Const(1, 2, float32(i)))
	}
	graphtest.Agrees(t, open(t), feed, 0, y)
}

func TestACancelledLoopStops(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	w := graphtest.Leapfrog(1, 300, 1<<30)
	if _, err := graph.Eval(ctx, open(t), w.Feed, w.Outputs...); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAClosedDeviceFailsItsPrograms(t *testing.T) {
	d := open(t)
	program, err := d.Compile(graph.Const(1, 2).Exp())
	if err != nil {
		t.Fatal(err)
	}
	d.Close()
	if err := program.Run(t.Context(), graph.Feed{Items: 1}, make([]float32, 2)); !errors.Is(err, errClosed) {
		t.Errorf("got %v", err)
	}
	program.Close()
}
