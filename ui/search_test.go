package ui

import (
	"bytes"
	"math"
	"strconv"
	"testing"
)

func (d *driver) reading() float64 {
	x, err := strconv.ParseFloat(d.value("m"), 64)
	must(d.t, err)
	return x
}

func TestASearchIsSteppedRunLockedAndUndone(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.openExample("Thermometer")
	if d.click("One step"); d.reading() <= 100 || d.studio.Search().Steps != 1 {
		t.Errorf("after one step M is %v", d.value("m"))
	}
	if d.click("Start or pause the search"); math.Abs(d.reading()-104.8) > 0.15 || d.studio.Search().Running || len(d.studio.Search().Loss.Series) != 1 {
		t.Errorf("the search ends at %v", d.value("m"))
	}
	if d.press(ctrl("Z")); d.reading() != 100 {
		t.Errorf("undo leaves %v", d.value("m"))
	}
	d.click("Lock Reading M")
	d.click("Next seed")
	if d.click("Start or pause the search"); d.reading() != 100 || d.value("seed") != "2" {
		t.Errorf("locked, M is %v", d.value("m"))
	}
	if d.drag(d.at("Panel No. 1", 0.5, 0.5), d.at("Panel No. 1", 0.01, 0.5)); d.reading() != 40 {
		t.Errorf("dragged, M is %v", d.value("m"))
	}
}

func TestASampleFromThePriorIsAdopted(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.openExample("Two tables")
	before := d.value("x1")
	d.click("What it expects")
	if d.click("Use Sample 2"); d.value("x1") == before {
		t.Error("the scene has not changed")
	}
}

func TestRevealOrbitsTheTrueAndThePerceivedScene(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.openExample("Two tables")
	d.view.reveal.toggle()
	eventually(t, "the orbit", func() bool { d.frame(); return d.studio.Frame().Look.Revealed > 1 })
	if images := d.studio.Frame().Images; len(images) != 2 || bytes.Equal(images[0].Pix, images[1].Pix) {
		t.Errorf("%d panels", len(images))
	}
}

func TestAPhotoBecomesAColorIllusion(t *testing.T) {
	path, _ := smallPhoto(t)
	d := drive(t, path)
	d.drag(d.at("Panel Left", 0.3, 0.3))
	d.studio.Recolor()
	d.settle()
	d.drag(d.at("Panel No. 1", 0.7, 0.7))
	if it := d.studio.Selected(); it.Mask.Empty() || it.Other.Empty() || len(d.studio.Frame().Scene.Figures) == 0 {
		t.Error(d.studio.Frame().Scene.Caption)
	}
}
