package studio

import (
	"bytes"
	"context"
	"image"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"trompe/app/export"
	"trompe/app/gallery"
	"trompe/app/project"
	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/illusion/photo"
)

var (
	engine, _ = flow.NewEngine("cpu")
	look      = Look{Stage: image.Pt(300, 100), Tile: 16}
)

func smallPhoto() *canvas.Photo {
	sample, _ := gallery.Sample()
	return canvas.PhotoOf("small.png", sample.Photo.Resized(image.Pt(90, 60)))
}

func started(t *testing.T) *Studio {
	t.Helper()
	s := New(engine)
	t.Cleanup(s.Close)
	s.AddPhoto(smallPhoto())
	return s
}

// until runs the studio as a window would.
func until(t *testing.T, s *Studio, done func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	if err := s.Jobs.Until(ctx, func() bool { s.Show(look); return done() }); err != nil {
		t.Fatal(err, s.Notice())
	}
}

func settle(t *testing.T, s *Studio) {
	t.Helper()
	until(t, s, func() bool { return s.Settled() && s.Jobs.Idle() })
}

func stroke(s *Studio, tool Tool, points ...canvas.Point) {
	d := s.Press(Pen{Tool: tool, Radius: 6}, points[0])
	for _, p := range points[1:] {
		d.Move(p)
	}
	d.Release()
}

func TestRandomEditsUndoAndRedo(t *testing.T) {
	p := smallPhoto()
	rapid.Check(t, func(t *rapid.T) {
		s := New(engine)
		defer s.Close()
		s.AddPhoto(p)
		point := rapid.Custom(func(t *rapid.T) canvas.Point {
			return canvas.Point{X: rapid.Float64Range(-9, 99).Draw(t, "x"), Y: rapid.Float64Range(-9, 69).Draw(t, "y")}
		})
		edits := []func(){
			s.Duplicate, s.Delete, s.InvertMask, s.ClearMask, func() { s.Move(-1) }, func() { s.Rename(rapid.String().Draw(t, "name")) },
			func() { s.Set(photo.Eta, illusion.Value{rapid.Float64Range(-1, 1).Draw(t, "eta")}) },
			func() { s.SetModel(flow.Shipped()) },
			func() {
				stroke(s, Tool(rapid.IntRange(int(Brush), int(Lasso)).Draw(t, "tool")), rapid.SliceOfN(point, 1, 5).Draw(t, "path")...)
			},
		}
		states := [][]*Item{s.Items()}
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(edits)-1), 0, 20).Draw(t, "edits") {
			if edits[i](); !slices.Equal(s.Items(), states[len(states)-1]) {
				states = append(states, s.Items())
			}
		}
		for _, want := range slices.Backward(states[:len(states)-1]) {
			if s.Undo(); !slices.Equal(s.Items(), want) {
				t.Fatal("undo gives another state")
			}
		}
		if s.UndoLabel() != "" || s.Dirty() {
			t.Fatalf("%q is left to undo", s.UndoLabel())
		}
		for _, want := range states[1:] {
			if s.Redo(); !slices.Equal(s.Items(), want) {
				t.Fatal("redo gives another state")
			}
		}
	})
}

func TestASavedProjectExportsTheSamePixels(t *testing.T) {
	s, dir := started(t), t.TempDir()
	stroke(s, Ellipse, canvas.Point{X: 20, Y: 10}, canvas.Point{X: 60, Y: 50})
	s.Set(photo.Eta, illusion.Value{0.31, -0.77})
	s.Export(filepath.Join(dir, "early.png")) // before the stage has its picture
	s.Save(filepath.Join(dir, "p"+project.Extension), func() {})
	settle(t, s)
	other := started(t)
	other.Open(s.Path(), func(proceed func()) { proceed() })
	settle(t, other)
	other.Export(filepath.Join(dir, "late.png"))
	settle(t, other)
	early, _ := canvas.ReadFile(filepath.Join(dir, "early.png"), 1<<20)
	late, err := canvas.ReadFile(filepath.Join(dir, "late.png"), 1<<20)
	if err != nil || !bytes.Equal(early, late) || s.Dirty() || other.Dirty() {
		t.Errorf("the exports differ: %v, %v", err, other.Notice())
	}
}

func TestFailuresAreToldAndLoseNothing(t *testing.T) {
	s, dir := started(t), t.TempDir()
	square := filepath.Join(dir, "square.png")
	if err := export.Mask(square, canvas.NewMask(image.Pt(60, 60)).Invert()); err != nil {
		t.Fatal(err)
	}
	stroke(s, Brush, canvas.Point{X: 30, Y: 30})
	before := s.Items()
	for name, act := range map[string]func(){
		"open":   func() { s.Open(filepath.Join(dir, "none.jpg"), nil) },
		"mask":   func() { s.LoadMask(square) },
		"model":  func() { s.LoadModel(square) },
		"save":   func() { s.Save(filepath.Join(dir, "no", "p.trompe"), t.Fail) },
		"export": func() { s.Export(filepath.Join(dir, "no", "p.png")) },
		"curves": func() { s.ExportPlots(filepath.Join(dir, "p.csv")) },
	} {
		s.Dismiss()
		act()
		if settle(t, s); !s.Notice().Failure || !slices.Equal(s.Items(), before) || !s.Dirty() {
			t.Errorf("%s: %+v", name, s.Notice())
		}
	}
}

func TestTheMeterFollowsThePanels(t *testing.T) {
	s := started(t)
	var offers []Offer
	until(t, s, func() bool { offers, _ = s.Offers(image.Pt(20, 20)); return offers != nil })
	s.SetMask("", offers[0].Mask)
	predict := func(etas ...float64) *Prediction {
		s.Set(photo.Eta, etas)
		until(t, s, func() bool {
			p := s.Prediction()
			return s.Settled() && s.Jobs.Idle() && p != nil && p.Item == s.Selected()
		})
		return s.Prediction()
	}
	usual, swapped, same := predict(0.6, -0.8), predict(-0.8, 0.6), predict(0.3, 0.3)
	if usual.Strength() < 1 || usual.Comparison[0].Ranks() != -swapped.Comparison[0].Ranks() || same.Strength() > 0.05 {
		t.Errorf("strengths of %v, %v and %v", usual.Strength(), swapped.Strength(), same.Strength())
	}
}

func TestAHeatMapSharpensAndFollowsItsScale(t *testing.T) {
	s := started(t)
	for _, scale := range []int{200, 40} {
		var h *Heat
		until(t, s, func() bool { h = s.Heat(scale); return h != nil && h.Final && s.Settled() && s.Jobs.Idle() })
		if len(h.Maps) != 2 || h.Maps[0].Grid.Y != int(math.Ceil(float64(scale)/3)) || reflect.DeepEqual(h.Maps[0].Values, h.Maps[1].Values) {
			t.Errorf("at %d the grid is %v", scale, h.Maps[0].Grid)
		}
	}
}

func TestAPicturesOwnModelKnowsItBetter(t *testing.T) {
	s := started(t)
	settle(t, s)
	st := s.Study()
	st.Train()
	until(t, s, func() bool { return st.Loss != nil })
	if st.Cancel(); st.Training() || st.Own != nil {
		t.Fatal("it goes on after Cancel")
	}
	st.Train()
	settle(t, s)
	if st.Err != nil || st.Own.Bits >= st.Shipped.Bits || st.Own.Most[0].Bits >= st.Own.Least[0].Bits {
		t.Errorf("%v: %v bits, and %v by the shipped model", st.Err, st.Own.Bits, st.Shipped.Bits)
	}
}
