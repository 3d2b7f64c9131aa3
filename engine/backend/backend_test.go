//go:build linux

package backend

import (
	"context"
	"strings"
	"testing"

	"trompe/engine/cpu"
	"trompe/engine/gpu"
	"trompe/engine/graph"
)

func mustOpen(t *testing.T, choice string) *Set {
	t.Helper()
	s, err := Open(choice)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func TestChoices(t *testing.T) {
	gl := mustOpen(t, "gl")
	wide := "cpu"
	if gl.card.Load().Hardware() {
		wide = "gl"
	}
	for s, want := range map[*Set]string{gl: "gl gl", mustOpen(t, "cpu"): "cpu cpu", mustOpen(t, "auto"): "cpu " + wide} {
		if got := s.For(1).Name() + " " + s.For(wideJob).Name(); got != want {
			t.Errorf("small and wide jobs go to %s, want %s", got, want)
		}
	}
	if _, err := Open("cuda"); err == nil {
		t.Error("an unknown back end was accepted")
	}
}

func TestAutoCarriesOnWhenTheContextIsLost(t *testing.T) {
	s := mustOpen(t, "auto")
	s.open = func() (*gpu.Device, error) { return OpenGL(gpu.AnyRenderer) }
	b := s.For(wideJob)
	program, err := b.Compile(graph.Const(4, 9).Sqrt())
	if err != nil || b.Name() != "gl" {
		t.Fatal(b.Name(), err)
	}
	defer program.Close()
	s.card.Load().Close()
	var got [2]float32
	if err := program.Run(t.Context(), graph.Feed{Items: 1}, got[:]); err != nil || got != [2]float32{2, 3} {
		t.Fatal(got, err)
	}
	if b.Name() != "cpu" || !strings.Contains(s.Describe("gl"), "OpenGL failed") {
		t.Errorf("the back end is %s: %s", b.Name(), s.Describe("gl"))
	}
}

// offByOne is a back end with a faulty driver.
type (
	offByOne        struct{ cpu.Backend }
	offByOneProgram struct{ graph.Program }
)

func (b offByOne) Compile(outputs ...*graph.Node) (graph.Program, error) {
	p, err := b.Backend.Compile(outputs...)
	return offByOneProgram{p}, err
}

func (p offByOneProgram) Run(ctx context.Context, feed graph.Feed, results ...[]float32) error {
	defer func() { results[2][5]++ }()
	return p.Program.Run(ctx, feed, results...)
}

func TestSelfCheckCatchesAWrongNumber(t *testing.T) {
	if err := SelfCheck(t.Context(), cpu.New()); err != nil {
		t.Error(err)
	}
	if SelfCheck(t.Context(), offByOne{cpu.New()}) == nil {
		t.Error("a faulty back end passed")
	}
}
