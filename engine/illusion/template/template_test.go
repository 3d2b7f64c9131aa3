package template

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/percept"
)

var engine, _ = flow.NewEngine("cpu")

// piece takes values as "name=value name=value".
func piece(t *testing.T, values string) illusion.Piece {
	t.Helper()
	p := illusion.Piece{Kind: Kind}
	for field := range strings.FieldsSeq(values) {
		name, text, _ := strings.Cut(field, "=")
		var err error
		if p, err = p.Set(name, text); err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func explained(t *testing.T, p illusion.Piece) Explanation {
	t.Helper()
	e, err := Explain(t.Context(), engine, p)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestContrastPeaksAtTheSurroundInEveryChannel(t *testing.T) {
	for _, channel := range percept.Channels {
		for _, surrounds := range []string{"", "left=16 right=240", "left=70 right=190", "left=105 right=150 side=4"} {
			e := explained(t, piece(t, fmt.Sprintf("channel=%v %s", channel, surrounds)))
			for _, target := range e.Targets {
				if math.Abs(float64(target.Peak())-target.Surround) > 4 {
					t.Errorf("%v %s peaks at %d", channel, target.Name, target.Peak())
				}
			}
			if !strings.Contains(e.Sentence, "left one looks "+channel.More()) {
				t.Errorf("%v %s: %s", channel, surrounds, e.Sentence)
			}
		}
	}
}

func TestWhitesHasTheRightSignInAllTenGeometries(t *testing.T) {
	for _, size := range []image.Point{{6, 8}, {5, 8}, {4, 8}, {6, 4}, {4, 4}} {
		for _, direction := range Direction.Words {
			targets := explained(t, piece(t, fmt.Sprintf("figure=white height=%d length=%d direction=%s", size.X, size.Y, direction.Text))).Targets
			if black, white := targets[0].Percentile(), targets[1].Percentile(); targets[0].Name != "on black" || black < white+percept.Noticeable {
				t.Errorf("%v, %s: ranks %v on black and %v on white", size, direction.Text, black, white)
			}
		}
	}
}

func TestHermannsCenterGrowsLikelierTowardWhite(t *testing.T) {
	curve := explained(t, piece(t, "figure=hermann")).Targets[0].Likelihood
	for level := 16; level < percept.Levels; level++ {
		if curve[level] <= curve[level-16] {
			t.Fatalf("it falls from %v to %v at %d", curve[level-16], curve[level], level)
		}
	}
}

func TestHermannsCrossingsAreLessLikelyAtTheCoarseScale(t *testing.T) {
	scene, err := Kind.NewRenderer(engine).Render(t.Context(), piece(t, "figure=hermann"), nil)
	if err != nil {
		t.Fatal(err)
	}
	middle := func(tile illusion.Tile) float32 {
		heat := tile.Picture.(canvas.Heat)
		return heat.Values[heat.Grid.Y/2*heat.Grid.X+heat.Grid.X/2]
	}
	tiles := scene.Figures[2].Tiles
	if fine, coarse := middle(tiles[0]), middle(tiles[1]); coarse < fine+0.3 {
		t.Errorf("%v bits when fine, %v when coarse", fine, coarse)
	}
}

func TestTargetsAreEqualInBothPanels(t *testing.T) {
	for _, values := range []string{"channel=hue side=5", "figure=white height=10 length=14", "figure=white height=1 direction=vertical", "figure=hermann center=99 width=1", "figure=painted"} {
		e := explained(t, piece(t, values))
		panels := e.Scene().Panels
		if a, b := panels[0].Target.Count(), panels[1].Target.Count(); a == 0 || a != b {
			t.Errorf("%s: targets of %d and %d pixels", values, a, b)
		}
		for _, panel := range panels {
			if mean := (percept.Target{Picture: panel.Picture, Mask: panel.Target}).Mean(); mean != e.Targets[0].Color {
				t.Errorf("%s: %s has a target of %v", values, panel.Label, mean)
			}
		}
	}
}

func TestCurvesFollowTheBrush(t *testing.T) {
	scribble := func(p illusion.Piece) illusion.Piece {
		grip := explained(t, p).Scene().Panels[0].Grab(canvas.Point{})
		for y := 0.0; y <= panelSide; y += panelSide / 4 {
			p = grip.Move(p, canvas.Point{X: -50, Y: y}, canvas.Point{X: panelSide + 50, Y: y})
		}
		return p
	}
	p := piece(t, "figure=painted nib=8 ink=#dcdcdc")
	before, after := explained(t, p).Targets, explained(t, scribble(p)).Targets
	if peak := after[0].Peak(); before[0].Peak() > 100 || peak < 216 || peak > 224 || after[1].Curve != before[1].Curve {
		t.Errorf("the left peak goes from %d to %d, and the right from %d to %d", before[0].Peak(), peak, before[1].Peak(), after[1].Peak())
	}
	if e := explained(t, scribble(piece(t, "figure=painted nib=8 brush=erase"))); e.Targets != nil || !strings.Contains(e.Sentence, "no target") {
		t.Errorf("without a target: %s", e.Sentence)
	}
}
