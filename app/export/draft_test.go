package export

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAWriteSweepsOnlyAbandonedDrafts(t *testing.T) {
	dir, old := t.TempDir(), time.Now().Add(-2*abandonedAfter)
	abandoned, live, other := ".trompe-"+rand.Text()+".tmp", ".trompe-"+rand.Text()+".tmp", ".trompe-mine.tmp"
	files := map[string]time.Time{abandoned: old, live: time.Now(), other: old}
	for name, touched := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, touched, touched)); err != nil {
			t.Fatal(err)
		}
	}
	if err := WriteBytes(filepath.Join(dir, "work"), nil); err != nil {
		t.Fatal(err)
	}
	for name := range files {
		if gone := isMissing(filepath.Join(dir, name)); gone != (name == abandoned) {
			t.Errorf("%s is gone: %v", name, gone)
		}
	}
}
