package studio

import (
	"context"

	"trompe/app/job"
)

// A follower keeps a slow value up to date with a key that may change on every
// frame. A job runs until it has something to show, however stale, so that a
// continuous drag still gets answers.
type follower[K comparable, V any] struct {
	lane      *job.Lane
	key       K
	value     V
	published bool // the job under way has shown a rough value
}

// follow starts work if key is new and the last job may give way. The work can
// pass rough values to publish before it returns the final one.
func (f *follower[K, V]) follow(s *Studio, key K, work func(ctx context.Context, publish func(V)) (V, error)) V {
	if f.lane == nil {
		f.lane = s.Jobs.NewLane()
	}
	if key == f.key || f.lane.Busy() && !f.published {
		return f.value
	}
	f.lane.Cancel()
	f.key, f.published = key, false
	job.Start(f.lane, "", func(ctx context.Context) (V, error) {
		return work(ctx, func(rough V) {
			s.Jobs.Post(func() {
				if ctx.Err() == nil {
					f.value, f.published = rough, true
				}
			})
		})
	}, func(final V, err error) {
		f.value = final
		s.Fail(err)
	})
	return f.value
}

// stop cancels the job, and forgets the value.
func (f *follower[K, V]) stop() {
	if f.lane != nil {
		f.lane.Cancel()
		*f = follower[K, V]{lane: f.lane}
	}
}

// shown identifies the scene of a frame.
type shown struct {
	item  *Item
	final bool
}

func (f *Frame) shown() shown { return shown{f.Item, f.Scene.Progress == 1} }
