package project

import (
	"io/fs"
	"os"
	"path/filepath"

	"trompe/app/export"
)

// A Folder holds a project unpacked, for saving it again and again: a save
// encodes and writes only what the one before did not have.
type Folder struct {
	Dir  string
	last archive
}

// Save replaces the folder's project. The manifest is written last and the old
// files are removed after it, so the folder holds a whole project at any moment.
func (f *Folder) Save(p Project) error {
	a, err := pack(p, f.last)
	if err != nil {
		return err
	}
	f.last = a
	for name, file := range a.files {
		if err := f.add(name, file); err != nil {
			return err
		}
	}
	if err := export.WriteBytes(f.path(manifestName), a.manifest); err != nil {
		return err
	}
	stored, _ := fs.Glob(os.DirFS(f.Dir), "*/*") // fails only on a bad pattern
	for _, name := range stored {
		if a.files[name] == nil {
			_ = os.Remove(f.path(name)) // the next save tries again
		}
	}
	return nil
}

// add trusts a file that is there, since its name is a hash of its content.
func (f *Folder) add(name string, file []byte) error {
	path := f.path(name)
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return export.WriteBytes(path, file)
}

// Open reads the folder's project.
func (f *Folder) Open() (Project, error) {
	p, _, err := read(os.DirFS(f.Dir))
	return p, err
}

// Stat describes the latest save. It fails if there has been none.
func (f *Folder) Stat() (fs.FileInfo, error) { return os.Stat(f.path(manifestName)) }

// Clear takes the project away at once, and leaves its files to the next save
// or to the folder's removal.
func (f *Folder) Clear() {
	f.last = archive{}
	_ = os.Remove(f.path(manifestName)) // there may be none
}

func (f *Folder) path(name string) string { return filepath.Join(f.Dir, filepath.FromSlash(name)) }
