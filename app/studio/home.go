package studio

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"trompe/app/job"
	"trompe/app/recent"
	"trompe/app/recovery"
)

// UserHome returns the system's place for what a user's windows share.
func UserHome() string { return filepath.Join(xdg.StateHome, "trompe") }

// A home holds what outlasts a window: recent files and unsaved work. The zero
// value keeps neither, so that only a real window touches the user's folders.
type home struct {
	dir       string
	recent    recent.List
	slot      *recovery.Slot
	snapshots job.Latest[recovery.Snapshot]
	abandoned bool // the user has chosen to lose the unsaved work
}

// UseHome keeps recent files and autosaves in a folder. Call it once, before Start.
func (s *Studio) UseHome(dir string) {
	snapshots := job.NewLatest[recovery.Snapshot]()
	s.home = home{dir: dir, recent: recent.List(filepath.Join(dir, "recent.json")), snapshots: snapshots}
	s.home.slot = recovery.NewSlot(s.home.recoveryDir())
	s.Jobs.Go(func(ctx context.Context) {
		recovery.Keep(ctx, snapshots, func(err error) {
			s.Jobs.Post(func() { s.Fail(fmt.Errorf("autosave is failing, so save your work yourself: %w", err)) })
		})
	})
}

// Recent returns the list of the files last opened or saved.
func (s *Studio) Recent() recent.List { return s.home.recent }

func (h home) recoveryDir() string { return filepath.Join(h.dir, "unsaved") }

// inTurn runs a save while no other window of the home runs one, or two could
// both find a file unchanged. It goes ahead if the other window seems stuck.
func (h home) inTurn(ctx context.Context, save func() error) error {
	if h.dir != "" && os.MkdirAll(h.dir, 0o700) == nil {
		ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
		defer cancel()
		turn := flock.New(filepath.Join(h.dir, "saving.lock"))
		_, _ = turn.TryLockContext(ctx, 10*time.Millisecond)
		defer turn.Close()
	}
	return save()
}
