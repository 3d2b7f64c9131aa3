package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gioui.org/io/key"

	"trompe/app/gallery"
	"trompe/canvas"
)

func (d *driver) openExample(title string) {
	for _, e := range gallery.Examples {
		if e.Title == title {
			d.studio.AddExample(e)
		}
	}
	d.settle()
}

func TestEveryToolShapesTheTargetInOneStep(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	for _, tool := range []string{"Brush", "Rectangle", "Ellipse", "Lasso", "Similar color"} {
		d.click(tool)
		d.drag(d.at("Panel Right", 0.3, 0.3), d.at("Panel Right", 0.7, 0.3), d.at("Panel Right", 0.6, 0.8))
		painted := d.studio.Selected().Mask.Count()
		if d.press(ctrl("Z")); painted == 0 || !d.studio.NeedsTarget() {
			t.Errorf("%s paints %d pixels, and undo leaves %d", tool, painted, d.studio.Selected().Mask.Count())
		}
	}
	if d.click("Suggestion 1"); d.studio.NeedsTarget() {
		t.Error("a suggestion gives no target")
	}
}

func TestTypedValuesAreTakenOrExplained(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	for _, c := range [][2]string{{"−0,25", "-0.25,-0.8"}, {"7", "-0.25,-0.8"}} {
		d.click("Step η, Left value")
		if d.enter(c[0]); d.value("eta") != c[1] {
			t.Errorf("after typing %s, η is %s", c[0], d.value("eta"))
		}
	}
	if d.click("Reset Step η, Left"); d.value("eta") != "0.6,-0.8" {
		t.Errorf("after a reset, η is %s", d.value("eta"))
	}
}

func TestRevealLeavesOnlyEqualTargets(t *testing.T) {
	d := drive(t, "")
	before := d.studio.Frame().Images
	d.click("Reveal the targets")
	eventually(t, "the fade", func() bool { d.settle(); return d.studio.Frame().Look.Reveal == 1 })
	after, differing := d.studio.Frame().Images, 0
	for i := range after[0].Pix {
		if after[0].Pix[i] != after[1].Pix[i] {
			differing++ // along the target's edge, since the picture is reduced
		}
	}
	if bytes.Equal(before[0].Pix, before[1].Pix) || differing > len(after[0].Pix)/100 {
		t.Errorf("%d bytes differ", differing)
	}
}

func TestClosingAsksAboutUnsavedWork(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.drag(d.at("Panel Left", 0.5, 0.5))
	d.press(ctrl("Q"))
	if d.click("Cancel"); d.quitting {
		t.Fatal("it closes after Cancel")
	}
	d.press(ctrl("Q"))
	d.click("Save")
	d.enter("kept")
	if _, err := os.Stat(filepath.Join(filepath.Dir(path), "kept.trompe")); err != nil || !d.quitting {
		t.Errorf("%v; closing: %v", err, d.quitting)
	}
}

func TestAnUnreadableFileIsToldOverTheSample(t *testing.T) {
	path := filepath.Join(t.TempDir(), "broken.jpg")
	must(t, os.WriteFile(path, []byte("\xff\xd8\xff"), 0o600))
	d := drive(t, path)
	if _, shown := d.lookFor("Dismiss"); !shown || !strings.Contains(d.studio.Notice().Text, "broken.jpg") {
		t.Errorf("%+v", d.studio.Notice())
	}
}

func TestTheTargetIsDraggedAlongItsCurve(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.openExample("Contrast, explained")
	if d.drag(d.at("Likelihood marker", 0.5, 0.5), d.at("Likelihood marker", 1.1, 0.5)); d.value("target") != "255" {
		t.Errorf("the target is %s", d.value("target"))
	}
	if d.press(plain(key.NameLeftArrow)); !strings.Contains(d.studio.Frame().Scene.Caption, "gray of 254") {
		t.Error(d.studio.Frame().Scene.Caption)
	}
	d.click("Export curves")
	d.enter("numbers.csv")
	if file, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "numbers.csv")); bytes.Count(file, []byte("\n")) != 257 {
		t.Errorf("the file is %.99q", file)
	}
}

func TestAPatchIsPaintedInOneStep(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.openExample("Paint a template")
	before := d.value("left_paint")
	d.click("Ink value")
	d.enter("#000102")
	if d.drag(d.at("Panel Left", 0.01, 0.01), d.at("Panel Left", 0.9, 0.01)); !strings.HasPrefix(d.value("left_paint"), strings.Repeat("258,", 14)) {
		t.Errorf("the patch is %.99s", d.value("left_paint"))
	}
	if d.press(ctrl("Z")); d.value("left_paint") != before {
		t.Error("undo leaves some of the stroke")
	}
}

func TestMeasuringAnEyeChangesOnlyTheScreen(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.openExample("Contrast, explained")
	piece := d.studio.Selected()
	d.click("Measure my own eye")
	d.click(eyeMatch.Label + " value")
	d.enter("20")
	middle := func(panel int) uint8 {
		img := d.studio.Frame().Images[panel]
		return img.RGBAAt(img.Rect.Dx()/2, img.Rect.Dy()/2).G
	}
	if middle(0) != 128 || middle(1) != 148 || d.studio.Selected() != piece {
		t.Errorf("the targets are %d and %d", middle(0), middle(1))
	}
	if d.press(plain("Y")); middle(1) != 128 {
		t.Errorf("afterwards it is %d", middle(1))
	}
}

func TestTheLikelihoodMapTakesThePicturesPlace(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.press(plain("K"))
	f := d.studio.Frame()
	if f.Look.Heat == nil || !bytes.Equal(f.Images[1].Pix, canvas.Render(f.Look.Heat.Maps[1], f.Images[1].Rect, f.Layout.View).Pix) {
		t.Error("the stage does not show the map")
	}
}

func TestNoTwoCommandsShareAKey(t *testing.T) {
	path, _ := smallPhoto(t)
	owners := map[chord]string{}
	for c := range drive(t, path).commands.all {
		for _, k := range c.keys {
			if owners[k] != "" {
				t.Errorf("%v is for %q and %q", k, owners[k], c.name)
			}
			owners[k] = c.name
		}
	}
}

func TestASweepsCellIsAdoptedInOneStep(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.press(plain("V"))
	d.click("Sweep Latent steps")
	if d.click("Use -0.2, 3"); d.value("eta") != "-0.2,-0.8" || d.value("steps") != "3" {
		t.Errorf("η is %s, with %s steps", d.value("eta"), d.value("steps"))
	}
	if d.press(ctrl("Z")); d.value("eta") != "0.6,-0.8" || d.value("steps") != "1" {
		t.Errorf("undo leaves %s and %s", d.value("eta"), d.value("steps"))
	}
}
