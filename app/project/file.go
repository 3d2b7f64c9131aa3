package project

import (
	"archive/zip"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync/atomic"

	"trompe/app/export"
)

// A Revision identifies what a project file holds. It is a hash of the manifest,
// which names every other file by its hash.
type Revision string

func revisionOf(manifest []byte) Revision {
	return Revision(fmt.Sprintf("%x", sha256.Sum256(manifest)))
}

// ErrChanged is the refusal to save over changes that were made elsewhere.
var ErrChanged = errors.New("another window or program has changed it; save under another name")

// A File is a project's place on disk, and the revision last seen there.
type File struct {
	Path string
	seen atomic.Value // a Revision
}

// FileAt returns a file that is known to hold a revision. With none, its first
// save replaces whatever is there.
func FileAt(path string, seen Revision) *File {
	f := &File{Path: path}
	f.seen.Store(seen)
	return f
}

// Revision returns what the file held when it was last opened or saved.
func (f *File) Revision() Revision { return f.seen.Load().(Revision) }

// Open reads a project of this or any earlier version.
func Open(path string) (Project, error) { return FileAt(path, "").Open() }

// Save writes a project atomically. The same project gives the same bytes.
func Save(path string, p Project) error { return FileAt(path, "").Save(p) }

// Open reads the project, and notes its revision.
func (f *File) Open() (Project, error) {
	var p Project
	err := unzip(f.Path, func(files fs.FS) (err error) {
		var seen Revision
		if p, seen, err = read(files); err == nil {
			f.seen.Store(seen)
		}
		return err
	})
	if failure, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped one is about a file inside the zip
		err = fmt.Errorf("%w; check its name and permissions", failure.Err)
	}
	if err != nil {
		return Project{}, fmt.Errorf("cannot open %s: %w", f.Path, err)
	}
	return p, nil
}

// Save writes the project. It fails with [ErrChanged] if the file holds
// something other than the revision last seen.
func (f *File) Save(p Project) error {
	var a archive
	err := export.WriteFile(f.Path, func(w io.Writer) (err error) {
		if a, err = pack(p, archive{}); err != nil {
			return err
		}
		if err := a.zip(w); err != nil {
			return err
		}
		return f.checkUnchanged() // as late as possible
	})
	if err == nil {
		f.seen.Store(revisionOf(a.manifest))
	}
	return err
}

func (f *File) checkUnchanged() error {
	if f.Revision() == "" {
		return nil
	}
	var manifest []byte
	err := unzip(f.Path, func(files fs.FS) (err error) {
		manifest, err = readManifest(files)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) || revisionOf(manifest) == f.Revision() {
		return nil
	}
	return ErrChanged
}

// unzip passes the files of a zip to use, unless they are too large together.
func unzip(path string, use func(fs.FS) error) error {
	z, err := zip.OpenReader(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrPermission):
		return err
	case err != nil && IsProject(path):
		return damaged(err)
	case err != nil:
		return errNotAProject
	}
	defer z.Close()
	var t tally
	for _, f := range z.File {
		t.bytes += min(f.UncompressedSize64, MaxBytes+1)
	}
	if err := t.check(); err != nil {
		// A newer version may allow more, and is the better explanation.
		_, _, cause := parse(z)
		return cmp.Or(cause, err)
	}
	return use(z)
}
