package design

import (
	"context"
	"slices"
	"sync"
	"time"

	"trompe/engine/flow"
	"trompe/engine/graph"
	"trompe/engine/illusion"
	"trompe/engine/ppl"
)

// calm is how long a piece must stay the same before it is drawn well and
// verified, so that a drag or a search does not pay for either.
const calm = 120 * time.Millisecond

// A renderer first shows what a glance perceives, and then the verified result.
type renderer struct {
	*Design
	engine *flow.Engine

	mu      sync.Mutex
	watcher watcher
}

func (r *renderer) Close() {}

func (r *renderer) Render(ctx context.Context, p illusion.Piece, preview func(illusion.Scene)) (illusion.Scene, error) {
	if r.ready(p) != nil {
		scene := r.Draw(p, nil, false)
		scene.Caption, scene.Progress, scene.Backend = "To begin, "+r.ready(p).Error()+".", 1, r.engine.For(0).Name()
		return scene, nil
	}
	if preview != nil {
		if err := r.previews(ctx, p, preview); err != nil {
			return illusion.Scene{}, err
		}
	}
	results, err := r.Verify(ctx, r.engine, p)
	if err != nil {
		return illusion.Scene{}, err
	}
	return r.Scene(results[0]), nil
}

// Scene returns the final scene of a result.
func (d *Design) Scene(r Result) illusion.Scene {
	scene := d.Draw(r.Piece, &r.Percept, false)
	scene.Caption, scene.Progress, scene.Backend = r.Sentence+" "+r.Verdict(), 1, r.Backend
	return scene
}

func (r *renderer) previews(ctx context.Context, p illusion.Piece, preview func(illusion.Scene)) error {
	seen, err := r.glance(ctx, p)
	if err != nil {
		return err
	}
	show := func(rough bool, progress float64) {
		scene := r.Draw(p, seen, rough)
		scene.Caption, scene.Progress, scene.Backend = r.Judge(p, seen.Means).Sentence, progress, r.engine.For(0).Name()
		preview(scene)
	}
	show(true, 0)
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(calm):
	}
	show(false, 0.3)
	return nil
}

// glance runs the search's short chains, with an ε of their own choice, until they give finite means.
func (r *renderer) glance(ctx context.Context, p illusion.Piece) (*Percept, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watcher.Design, r.watcher.engine = r.Design, r.engine
	b, err := r.watcher.prepare([]illusion.Piece{p})
	if err != nil {
		return nil, err
	}
	var inference *ppl.Inference
	for try := 0; try < retries && (try == 0 || slices.Max(inference.Diverged) > tolerated); try++ {
		if inference, err = r.watcher.infer(context.WithoutCancel(ctx), b, r.Sampler.Schedule); err != nil {
			return nil, err
		}
	}
	seen := &Percept{Draws: r.watcher.chains.Draws(0)}
	for _, means := range inference.Means {
		seen.Means = append(seen.Means, graph.Widen(means))
	}
	return seen, nil
}
