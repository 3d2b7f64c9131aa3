package photo

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"trompe/engine/flow"
	"trompe/engine/illusion"
)

// A renderer keeps the job of the last recipe, finished or not.
type renderer struct {
	engine *flow.Engine

	mu  sync.Mutex
	job *job
}

func newRenderer(engine *flow.Engine) illusion.Renderer { return &renderer{engine: engine} }

func (r *renderer) Render(ctx context.Context, p illusion.Piece, preview func(illusion.Scene)) (illusion.Scene, error) {
	recipe, err := recipeOf(p)
	if err != nil {
		return illusion.Scene{}, err
	}
	job := r.jobFor(recipe, preview != nil)
	for {
		state := job.current()
		switch {
		case state.err != nil:
			return illusion.Scene{}, state.err
		case state.progress == 1:
			return scene(p, state), nil
		case state.field != nil && preview != nil:
			preview(scene(p, state))
		}
		select {
		case <-state.changed:
		case <-ctx.Done():
			return illusion.Scene{}, ctx.Err()
		}
	}
}

func (r *renderer) jobFor(recipe recipe, preview bool) *job {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.job != nil && r.job.recipe == recipe && r.job.current().err == nil {
		return r.job
	}
	r.stop()
	r.job = startJob(r.engine, recipe, preview)
	return r.job
}

func (r *renderer) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop()
}

func (r *renderer) stop() {
	if r.job != nil {
		r.job.cancel()
		r.job = nil
	}
}

func scene(p illusion.Piece, state jobState) illusion.Scene {
	s := illusion.Scene{Progress: state.progress, Backend: state.backend, DPI: p.Photo.DPI}
	for _, eta := range p.Get(Eta) {
		s.Panels = append(s.Panels, illusion.Panel{
			Label:   strings.Replace(fmt.Sprintf("η = %.2f", eta), "-", "−", 1),
			Picture: panel{p.Photo, p.Mask, state.field, state.field.weights(eta)},
			Target:  p.Mask,
		})
	}
	return s
}
