//go:build evidence

package evidence

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"trompe/app/project"
	"trompe/app/recovery"
	"trompe/canvas"
	"trompe/engine/illusion"
	"trompe/engine/illusion/photo"
)

func projectOf(size image.Point) project.Project {
	p := canvas.PhotoOf("photo", grainyPhoto(size))
	p.File = p.Encoded()
	return numbered(project.Project{Pieces: []illusion.Piece{{Kind: photo.Kind, Photo: p}}}, 0)
}

// numbered returns a revision whose name and mask both tell its number.
func numbered(p project.Project, n int) project.Project {
	piece := p.Pieces[0]
	size := piece.Photo.Size()
	piece.Name, piece.Mask = strconv.Itoa(n), canvas.MaskOf(size, func(x, y int) bool { return y*size.X+x <= n })
	return project.Project{Pieces: []illusion.Piece{piece}}
}

func numberOf(t *testing.T, p project.Project, err error) int {
	t.Helper()
	must(t, err)
	n, _ := strconv.Atoi(p.Pieces[0].Name)
	if p.Pieces[0].Mask.Count() != n+1 {
		t.Fatalf("revision %d has the mask of revision %d", n, p.Pieces[0].Mask.Count()-1)
	}
	return n
}

// saveForever saves and autosaves one revision after another, and prints the
// number of each once it is on disk.
func saveForever(args []string) error {
	file, slot := project.FileAt(args[0], ""), recovery.NewSlot(args[1])
	p, err := file.Open()
	if err != nil {
		return err
	}
	for n, _ := strconv.Atoi(p.Pieces[0].Name); ; n++ {
		next := numbered(p, n+1)
		if err := errors.Join(file.Save(next), slot.Save(next, recovery.Origin{Path: file.Path})); err != nil {
			return err
		}
		fmt.Println(n + 1)
	}
}

// killWhileSaving returns the last revision that was reported saved.
func killWhileSaving(t *testing.T, path, unsaved string, after time.Duration) int {
	t.Helper()
	saver := as(t, "saver", path, unsaved)
	saver.Stderr = os.Stderr
	pipe, err := saver.StdoutPipe()
	must(t, errors.Join(err, saver.Start()))
	out := bufio.NewReader(pipe)
	first, err := out.ReadString('\n')
	must(t, err)
	time.Sleep(after)
	must(t, saver.Process.Kill())
	rest, _ := io.ReadAll(out)
	if err := saver.Wait(); saver.ProcessState.Exited() {
		t.Fatal("it stopped by itself:", err)
	}
	reported := strings.Fields(first + string(rest))
	last, _ := strconv.Atoi(reported[len(reported)-1])
	return last
}

func TestEvidenceThatKillsNeverCostTheLastSave(t *testing.T) {
	dir, unsaved, rng := t.TempDir(), t.TempDir(), rand.New(rand.NewPCG(6, 6))
	path := filepath.Join(dir, "work"+project.Extension)
	must(t, project.Save(path, projectOf(image.Pt(1000, 750))))
	const kills = 200
	for kill := range kills {
		last := killWhileSaving(t, path, unsaved, time.Duration(rng.Int64N(int64(60*time.Millisecond))))
		found := recovery.Find(unsaved)
		if len(found) != 1 {
			t.Fatalf("kill %d leaves %d autosaves", kill, len(found))
		}
		p, err := project.Open(path)
		saved := numberOf(t, p, err)
		p, err = found[0].Slot.Open()
		if autosaved := numberOf(t, p, err); saved < last || autosaved < last {
			t.Fatalf("kill %d leaves revisions %d and %d, though %d was saved", kill, saved, autosaved, last)
		}
		found[0].Slot.Discard()
	}
	left, _ := os.ReadDir(dir)
	t.Logf("%d kills lost nothing, and left %d drafts to be swept", kills, len(left)-1)
}

// saveOnASmallDisk mounts 1 MiB on a folder, saves what fits and then what does not.
func saveOnASmallDisk(args []string) error {
	if err := syscall.Mount("none", args[0], "tmpfs", 0, "size=1m"); err != nil {
		return err
	}
	path, slot := filepath.Join(args[0], "work"+project.Extension), recovery.NewSlot(filepath.Join(args[0], "unsaved"))
	small, large := projectOf(image.Pt(300, 200)), numbered(projectOf(image.Pt(1500, 1000)), 1)
	if err := errors.Join(project.Save(path, small), slot.Save(small, recovery.Origin{})); err != nil {
		return err
	}
	fmt.Println(project.Save(path, large))
	fmt.Println(slot.Save(large, recovery.Origin{}))
	saved, err := project.Open(path)
	autosaved, again := slot.Open()
	if err := errors.Join(err, again); err != nil {
		return err
	}
	fmt.Println("revisions", saved.Pieces[0].Name, autosaved.Pieces[0].Name)
	return project.Save(path, small) // the failures have given their space back
}

func TestEvidenceThatAFullDiskNeverCostsTheLastSave(t *testing.T) {
	cmd := as(t, "cramped", t.TempDir())
	// The mount is the process's own, and goes with it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS}
	if os.Getuid() != 0 {
		cmd.SysProcAttr.Cloneflags = syscall.CLONE_NEWUSER
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	out, err := cmd.CombinedOutput()
	if errors.Is(err, syscall.EPERM) {
		t.Skip("this user may not mount a small disk:", err)
	}
	if t.Logf("%s", out); err != nil || bytes.Count(out, []byte("free some space")) != 2 || !bytes.Contains(out, []byte("revisions 0 0")) {
		t.Error(err)
	}
}

func TestEvidenceThatAReadOnlyFolderKeepsItsFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "work"+project.Extension)
	must(t, project.Save(path, projectOf(image.Pt(300, 200))))
	before, _ := os.ReadFile(path)
	// The file itself is writable, so that only the folder stands in the way.
	must(t, errors.Join(os.Chmod(path, 0o666), os.Chmod(dir, 0o555), os.Chmod(filepath.Dir(dir), 0o755)))
	defer func() { must(t, os.Chmod(dir, 0o755)) }()
	cmd := as(t, "saver", path, dir)
	if nobody := uint32(65534); os.Getuid() == 0 { // root may write anywhere
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	out, err := cmd.CombinedOutput()
	after, _ := os.ReadFile(path)
	if t.Logf("%s", out); err == nil || !bytes.Contains(out, []byte("that you may write to")) || !bytes.Equal(before, after) {
		t.Error(err)
	}
}
