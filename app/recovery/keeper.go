package recovery

import (
	"context"
	"time"

	"trompe/app/job"
	"trompe/app/project"
)

// pause is how long a keeper rests after a save. It bounds what a crash can
// cost, and keeps a drag from saving on every frame.
const pause = time.Second

// A Snapshot is what a window would lose by crashing.
type Snapshot struct {
	Slot    *Slot // which the keeper takes over, in place of any earlier one
	Origin  Origin
	Project project.Project // without pieces if nothing would be lost
}

// Keep saves the newest snapshots until ctx ends, and then the last. It does not
// depend on the window's goroutine, which may be the one that hangs. It passes
// fail the first error of each run of failures, and keeps trying.
func Keep(ctx context.Context, snapshots job.Latest[Snapshot], fail func(error)) {
	k := keeper{fail: fail}
	for ctx.Err() == nil {
		var retry <-chan time.Time
		if k.failing {
			retry = time.After(3 * pause)
		}
		select {
		case s := <-snapshots:
			k.store(s)
		case <-retry:
			k.store(k.last)
		case <-ctx.Done():
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
	if s := snapshots.Or(k.last); s.Slot != nil {
		k.store(s)
		s.Slot.Release()
	}
}

type keeper struct {
	last    Snapshot
	fail    func(error)
	failing bool
}

func (k *keeper) store(s Snapshot) {
	if old := k.last.Slot; old != nil && old != s.Slot {
		old.Discard()
	}
	k.last = s
	_, err := job.Guard(func() (struct{}, error) {
		if len(s.Project.Pieces) == 0 {
			s.Slot.Discard()
			return struct{}{}, nil
		}
		return struct{}{}, s.Slot.Save(s.Project, s.Origin)
	})
	if err != nil && !k.failing {
		k.fail(err)
	}
	k.failing = err != nil
}
