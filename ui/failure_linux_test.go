package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"trompe/app/studio"
	"trompe/engine/backend"
	"trompe/engine/flow"
	"trompe/engine/gpu"
	"trompe/engine/illusion"
)

func TestTheWindowCarriesOnAndSaysSoWhenOpenGLIsLost(t *testing.T) {
	card, err := backend.OpenGL(gpu.AnyRenderer)
	must(t, err)
	onCard := &flow.Engine{Set: backend.Auto(func() (*gpu.Device, error) { return card, nil }, 0)}
	t.Cleanup(onCard.Close)
	path, _ := smallPhoto(t)
	s := studio.New(onCard)
	t.Cleanup(s.Close)
	s.Start(path)
	d := &driver{window: newWindow(s, path), t: t}
	eventually(t, "a preview", func() bool { d.frame(); return s.Frame() != nil && d.reads(card.Describe()) })
	card.Close() // in the middle of the job, unless the card is fast
	finer := func(d *driver) {
		d.settle()
		stride, _ := d.studio.Selected().Kind.Param("stride")
		d.studio.Set(stride, illusion.Value{2})
		d.settle()
	}
	finer(d)
	if !d.reads("since OpenGL failed") || s.Notice().Failure {
		t.Fatalf("the window does not say so: %+v", s.Notice())
	}
	twin := drive(t, path)
	finer(twin)
	want := twin.studio.Frame().Images[1].Pix
	for i, got := range s.Frame().Images[1].Pix {
		if max(got, want[i])-min(got, want[i]) > 1 {
			t.Fatalf("byte %d of the picture is %d, and %d on the CPU alone", i, got, want[i])
		}
	}
}

func TestTheRealWindowRecoversFromAKill(t *testing.T) {
	path, x := smallProject(t), newDisplay(t)
	start := func(args ...string) (kill func()) {
		program := x.command(os.Args[0], args...)
		must(t, program.Start())
		return func() { must(t, program.Process.Kill()); _ = program.Wait() }
	}
	// Keys are repeated, since a window that is still starting may miss them.
	pressUntil := func(keys, title string) {
		eventually(t, title, func() bool {
			_ = x.command("xdotool", "search", "--name", "Trompe", "windowfocus", "key", keys, "sleep", "0.3").Run()
			return x.hasWindow(title)
		})
	}
	kill := start(path)
	pressUntil("ctrl+d", "cup copy")
	eventually(t, "the autosave", func() bool {
		saved, _ := filepath.Glob(filepath.Join(x.dir, "trompe", "unsaved", "*", "project.json"))
		return len(saved) == 1
	})
	kill()
	before, _ := os.ReadFile(path)
	defer start()()
	pressUntil("Return", `work \(edited\)`)
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the file has changed without a save")
	}
}
