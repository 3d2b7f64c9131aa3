package backend

import (
	"context"

	"trompe/engine/graph"
)

// guarded is the graphics card until it fails, and the CPU from then on.
type guarded struct{ *Set }

func (g guarded) current() graph.Backend {
	if g.lost.Load() {
		return g.cpu
	}
	return g.card.Load()
}

func (g guarded) Name() string     { return g.current().Name() }
func (g guarded) Describe() string { return g.Set.Describe(g.Name()) }

func (g guarded) Compile(outputs ...*graph.Node) (graph.Program, error) {
	onCPU, err := g.cpu.Compile(outputs...)
	if err != nil || g.lost.Load() {
		return onCPU, err
	}
	onCard, err := g.card.Load().Compile(outputs...)
	if err != nil {
		g.lost.Store(true)
		return onCPU, nil //nolint:nilerr // the CPU takes over
	}
	return guardedProgram{g.Set, onCard, onCPU}, nil
}

type guardedProgram struct {
	set           *Set
	onCard, onCPU graph.Program
}

func (p guardedProgram) Run(ctx context.Context, feed graph.Feed, results ...[]float32) error {
	if !p.set.lost.Load() {
		if err := p.onCard.Run(ctx, feed, results...); err == nil || ctx.Err() != nil {
			return err
		}
		p.set.lost.Store(true)
	}
	return p.onCPU.Run(ctx, feed, results...)
}

func (p guardedProgram) Close() {
	p.onCard.Close()
	p.onCPU.Close()
}
