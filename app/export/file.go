package export

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// WriteFile replaces or creates a file with what write produces, all at once.
// It follows symbolic links and keeps a replaced file's permissions.
func WriteFile(path string, write func(io.Writer) error) error {
	d, err := newDraft(path)
	if err != nil {
		return explain(path, err)
	}
	defer d.discard()
	buffer := bufio.NewWriter(d.file)
	if err := write(buffer); err != nil {
		return explain(path, err)
	}
	if err := buffer.Flush(); err != nil {
		return explain(path, err)
	}
	return explain(path, d.commit())
}

func writeBytes(path string, file []byte) error {
	return WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(file)
		return err
	})
}

// CheckWritable reports what would keep [WriteFile] from starting, so that a
// command can fail before its slow work.
func CheckWritable(path string) error {
	d, err := newDraft(path)
	if err == nil {
		d.discard()
	}
	return explain(path, err)
}

// A draft is a hidden file that will take the place of target. It lies in the
// same folder, since only there is a rename atomic.
type draft struct {
	file   *os.File
	target string
}

var errNotAFile = errors.New("it is a folder or a device; give the name of a file")

func newDraft(path string) (draft, error) {
	target := followLinks(path)
	old, err := replaced(target)
	if err != nil {
		return draft{}, err
	}
	// Unlike os.CreateTemp, this leaves a new file's permissions to the umask.
	dir, _ := filepath.Split(target)
	file, err := os.OpenFile(dir+".trompe-"+rand.Text()+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && old != nil {
		_ = file.Chmod(old.Mode().Perm()) // FAT and some network drives have no permissions to keep
	}
	return draft{file, target}, err
}

// followLinks returns where a path leads, whether or not a file is there yet.
func followLinks(path string) string {
	const most = 40 // a longer chain is a loop, which opening it reports
	for range most {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = dir + next // not Join, which is wrong about ".." after a link
		}
		path = next
	}
	return path
}

// replaced describes the file at path, or returns nil if there is none.
func replaced(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case path == "":
		return nil, errors.New("the name is empty; give the name of a file")
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotAFile
	}
	// A rename would replace even a write-protected file.
	probe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return info, probe.Close()
}

func (d draft) commit() error {
	if err := d.file.Sync(); err != nil {
		return err
	}
	if err := d.file.Close(); err != nil {
		return err
	}
	return os.Rename(d.file.Name(), d.target)
}

// discard does nothing after commit.
func (d draft) discard() {
	_ = d.file.Close()
	_ = os.Remove(d.file.Name())
}

// explain names the user's file in place of the draft, and adds the cure.
func explain(path string, err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	cause, ok := errors.AsType[syscall.Errno](err)
	if !ok {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	cure := "choose another place"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		cure = fmt.Sprintf("create the folder %s first, or %s", filepath.Dir(path), cure)
	case errors.Is(err, fs.ErrPermission):
		cure = "choose a file and folder that you may write to"
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		cure = "free some space, or " + cure
	}
	return fmt.Errorf("cannot write %s: %w; %s", path, cause, cure)
}
