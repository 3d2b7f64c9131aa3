//go:build evidence

package evidence

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"trompe/app/export"
	"trompe/app/project"
	"trompe/app/studio"
	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/illusion/photo"
)

// An editor is the studio as its window runs it, autosave included.
type editor struct {
	*studio.Studio
	rng *rand.Rand
}

func newEditor(home, path string) editor {
	engine, _ := flow.NewEngine("cpu") // which cannot fail
	e := editor{studio.New(engine), rand.New(rand.NewPCG(6, 6))}
	e.UseHome(home)
	e.Start(path)
	e.settle()
	return e
}

func (e editor) settle() {
	_ = e.Jobs.Until(context.Background(), func() bool { // the context never ends
		e.Show(studio.Look{Stage: image.Pt(974, 600), Tile: 80, Outline: true})
		return e.Notice().Failure || e.Settled() && e.Jobs.Idle()
	})
}

func (e editor) somewhere() canvas.Point {
	size := e.Selected().Photo.Size()
	return canvas.Point{X: e.rng.Float64() * float64(size.X), Y: e.rng.Float64() * float64(size.Y)}
}

func (e editor) dab() {
	e.Press(studio.Pen{Tool: studio.Brush, Radius: float64(e.Selected().Photo.Size().X) / 30}, e.somewhere()).Release()
}

func (e editor) dragEta() { e.Set(photo.Eta, illusion.Value{e.rng.Float64(), -0.8}) }

// frameTime is the median time from an edit to its finished frame.
func (e editor) frameTime(edit func()) time.Duration {
	times := make([]time.Duration, 101)
	for i := range times {
		start := time.Now()
		edit()
		e.settle()
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	return times[len(times)/2]
}

// autosaveTime is how long a change takes to reach the disk, right after others.
func (e editor) autosaveTime(home string) time.Duration {
	start, name := time.Now(), "the last change"
	e.dab()
	e.Rename(name)
	for ; time.Since(start) < time.Minute; time.Sleep(10 * time.Millisecond) {
		paths, _ := filepath.Glob(filepath.Join(home, "unsaved", "*", "project.json"))
		for _, path := range paths {
			if text, _ := os.ReadFile(path); bytes.Contains(text, []byte(name)) {
				return time.Since(start)
			}
		}
	}
	return time.Minute
}

type delays struct{ Stroke, Drag, Autosave time.Duration }

// editAPhoto opens, edits, saves and exports a photo, and prints its delays.
func editAPhoto(args []string) error {
	dir := filepath.Dir(args[0])
	e := newEditor(dir, args[0])
	defer e.Close()
	times := delays{e.frameTime(e.dab), e.frameTime(e.dragEta), e.autosaveTime(dir)}
	e.Save(filepath.Join(dir, "work"+project.Extension), func() {})
	e.Export(filepath.Join(dir, "pair.png"))
	if e.settle(); e.Notice().Failure {
		return errors.New(e.Notice().Text)
	}
	return json.NewEncoder(os.Stdout).Encode(times)
}

func jpegOf(t *testing.T, size image.Point) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "photo.jpg")
	must(t, export.WriteFile(path, func(w io.Writer) error { return jpeg.Encode(w, grainyPhoto(size), &jpeg.Options{Quality: 92}) }))
	return path
}

func TestEvidenceThatA48MegapixelPhotoIsFluid(t *testing.T) {
	var small, large delays
	for size, times := range map[image.Point]*delays{{1200, 900}: &small, {8000, 6000}: &large} {
		out, megabytes, err := measured(t, "editor", jpegOf(t, size))
		if t.Logf("%v: %d MB", size, megabytes); err != nil || json.Unmarshal([]byte(out), times) != nil || megabytes > 1500 {
			t.Fatal(err, out)
		}
	}
	t.Logf("it takes %+v, and %+v with the small photo", large, small)
	const frame = time.Second / 60
	if large.Stroke > max(2*small.Stroke, frame) || large.Drag > max(2*small.Drag, frame) || large.Autosave > 5*time.Second {
		t.Fail()
	}
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// Each inversion copies every tile along the ragged edges, so the edits would
// fill the budget several times.
func TestEvidenceThatAThousandEditsStayInTheUndoBudget(t *testing.T) {
	e := newEditor(t.TempDir(), jpegOf(t, image.Pt(8000, 6000)))
	defer e.Close()
	e.SetMask("Speckle", canvas.MaskOf(e.Selected().Photo.Size(), func(x, y int) bool { return (x/20+y/20)%2 == 0 }))
	e.settle()
	before, edits := liveBytes(), []func(){e.dab, e.dragEta, e.dab, e.InvertMask}
	for i := range 1000 {
		if edits[i%len(edits)](); i%10 == 9 {
			e.settle()
		}
	}
	grown, steps := liveBytes()-before, 0
	for ; e.UndoLabel() != ""; steps++ {
		e.Undo()
	}
	// Autosave may hold a revision, and its mask as a PNG.
	const slack = 16 << 20
	if t.Logf("memory grew by %d MiB, for %d steps of undo", grown>>20, steps); grown > studio.UndoBudget+slack || steps == studio.UndoSteps || e.Notice().Failure {
		t.Error(e.Notice())
	}
}
