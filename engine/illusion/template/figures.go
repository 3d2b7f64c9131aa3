package template

import (
	"fmt"
	"image"
	"image/color"

	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/percept"
)

// A setting is a target in one context: as the model sees it, and at full size.
type setting struct {
	name        string
	surround    float64 // the level next to the target that its curve should lean to
	patch, full *sheet
}

// A palette turns the levels of a piece into colors.
type palette struct {
	illusion.Piece
	channel percept.Channel
	target  illusion.Param
}

func paletteOf(p illusion.Piece) palette {
	if p.Get(Figure).Int() == Hermann {
		return palette{p, percept.Gray, Center}
	}
	return palette{p, percept.Channel(p.Get(Channel).Int()), Target}
}

func (p palette) at(level float64) percept.Color {
	if p.channel == percept.Gray {
		return percept.Color{level, level, level}
	}
	return p.channel.With(percept.ColorOf(p.Get(Tint).RGBA()), level)
}

func (p palette) of(param illusion.Param) color.RGBA { return p.at(p.Get(param).Float()).RGBA() }

func (p palette) settings() []setting {
	switch p.Get(Figure).Int() {
	case Contrast:
		return []setting{p.contrast(Left), p.contrast(Right)}
	case White:
		return []setting{p.white("on black", Dark, Light, 0), p.white("on white", Light, Dark, 1)}
	case Hermann:
		return []setting{p.hermann("crossing", true), p.hermann("street", false)}
	default:
		return []setting{p.painted("left", LeftPaint), p.painted("right", RightPaint)}
	}
}

// contrast is figure 4: a square on a plain surround.
func (p palette) contrast(surround illusion.Param) setting {
	patch, side := newSheet(flow.Side, p.of(surround), false), p.Get(Side).Int()
	patch.mark(centered(flow.Side, side, side), p.of(Target))
	return setting{fmt.Sprint("on ", p.Get(surround).Int()), p.Get(surround).Float(), patch, patch.enlarged()}
}

// white is figure 5: targets that interrupt every other bar, the first or the second.
func (p palette) white(name string, own, other illusion.Param, phase int) setting {
	height, length, turned := p.Get(Height).Int(), p.Get(Length).Int(), p.Get(Direction).Int() == 1
	patch := newSheet(flow.Side, p.of(other), turned)
	patch.fill(centered(flow.Side, flow.Side, height), p.of(own))
	patch.mark(centered(flow.Side, length, height), p.of(Target))

	// The illusion needs many thin bars, so these are longer for their height than the patch's.
	full, bar := newSheet(panelSide, p.of(other), turned), 4*height
	for y := phase * bar; y < panelSide; y += 2 * bar {
		full.fill(image.Rect(0, y, panelSide, y+bar), p.of(own))
		if margin := panelSide/8 + bar*phase; y >= margin && y+2*bar <= panelSide-panelSide/8+bar*phase {
			full.mark(centered(panelSide, 12*length, panelSide).Intersect(image.Rect(0, y, panelSide, y+bar)), p.of(Target))
		}
	}
	return setting{name, p.Get(own).Float(), patch, full}
}

// hermann is figure 6, or the same streets without those that cross them.
func (p palette) hermann(name string, crossed bool) setting {
	streets := func(side, width, pitch int) *sheet {
		s, first := newSheet(side, p.of(Block), false), (pitch-width)/2
		for at := first; at < side; at += pitch {
			if s.fill(image.Rect(at, 0, at+width, side), p.of(Street)); crossed {
				s.fill(image.Rect(0, at, side, at+width), p.of(Street))
			}
		}
		for y := first; y < side; y += pitch {
			for x := first; x < side; x += pitch {
				s.mark(image.Rect(x, y, x+width, y+width), p.of(Center))
			}
		}
		return s
	}
	width := p.Get(Width).Int()
	return setting{name, p.Get(Street).Float(), streets(flow.Side, width, flow.Side), streets(panelSide, 2*width, gridPitch)}
}

// gridPitch is the distance between the streets of the full-size grid.
const gridPitch = panelSide / 6
