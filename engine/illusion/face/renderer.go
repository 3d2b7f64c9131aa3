package face

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"trompe/engine/design"
	"trompe/engine/flow"
	"trompe/engine/illusion"
)

// patient has a design show its pictures before it asks the observer, whose first
// glance at a face takes far longer than a frame of a drag.
func patient(d *design.Design) *design.Design {
	observed := d.Kind.NewRenderer
	d.Kind.NewRenderer = func(engine *flow.Engine) illusion.Renderer {
		return &renderer{Renderer: observed(engine), engine: engine}
	}
	return d
}

type renderer struct {
	illusion.Renderer
	engine *flow.Engine
	// figures are the last that were drawn. They stand in for the next, so that the layout holds still.
	figures atomic.Pointer[[]illusion.Figure]
}

// pauses are how long a piece must stay the same to be drawn well, and then to be observed.
var pauses = [...]time.Duration{120 * time.Millisecond, 500 * time.Millisecond}

func (r *renderer) Render(ctx context.Context, p illusion.Piece, preview func(illusion.Scene)) (illusion.Scene, error) {
	if preview == nil {
		return r.Renderer.Render(ctx, p, nil)
	}
	for i, pause := range pauses {
		scene := draw(p, nil, i == 0)
		scene.Progress, scene.Backend = 0.1*float64(i), r.engine.For(0).Name()
		preview(r.steady(scene))
		select {
		case <-ctx.Done():
			return illusion.Scene{}, ctx.Err()
		case <-time.After(pause):
		}
	}
	return r.observe(ctx, p, preview)
}

// observe works on a goroutine of its own, since a glance cannot be cancelled.
func (r *renderer) observe(ctx context.Context, p illusion.Piece, preview func(illusion.Scene)) (illusion.Scene, error) {
	var final illusion.Scene
	previews, done := make(chan illusion.Scene), make(chan error, 1)
	go func() {
		var err error
		final, err = r.Renderer.Render(ctx, p, func(scene illusion.Scene) {
			select {
			case previews <- scene:
			case <-ctx.Done():
			}
		})
		done <- err
	}()
	for {
		select {
		case scene := <-previews:
			if scene.Progress > 0 { // the rough one would be a step back
				preview(r.steady(scene))
			}
		case err := <-done:
			return final, err
		case <-ctx.Done():
			return illusion.Scene{}, ctx.Err()
		}
	}
}

// steady gives a scene the leading figures that it lacks.
func (r *renderer) steady(scene illusion.Scene) illusion.Scene {
	if last := r.figures.Load(); last != nil && len(*last) > len(scene.Figures) {
		scene.Figures = slices.Concat((*last)[:len(*last)-len(scene.Figures)], scene.Figures)
	}
	r.figures.Store(&scene.Figures)
	return scene
}
