package template

import (
	"context"
	"fmt"
	"math"

	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/percept"
)

// An Explanation is what the model says of a template.
type Explanation struct {
	Backend  string
	Targets  []Explained // none if nothing is painted as the target
	Sentence string

	palette  palette
	settings []setting
}

// Explained is the reading of one target.
type Explained struct {
	Name     string
	Surround float64 // the level of its surround, bar or street; NaN if it is painted
	percept.Reading
}

// Explain sweeps the targets of a piece of this kind.
func Explain(ctx context.Context, engine *flow.Engine, piece illusion.Piece) (Explanation, error) {
	p, f := paletteOf(piece), engine.Flow(piece.Model, 2*percept.Levels)
	e := Explanation{Backend: f.Backend.Name(), palette: p, settings: p.settings()}
	if e.settings[0].patch.target.Empty() {
		e.Sentence = "There is no target yet. Set the brush to “target”, and paint one."
		return e, nil
	}
	sweep := percept.Sweep{Channel: p.channel, From: percept.ColorOf(p.of(p.target)), At: p.at}
	curves, err := sweep.Curves(ctx, f, e.settings[0].patch.patch(), e.settings[1].patch.patch())
	if err != nil {
		return e, err
	}
	for i, s := range e.settings {
		e.Targets = append(e.Targets, Explained{s.name, s.surround, percept.Reading{Curve: curves[i], Value: p.Get(p.target).Float(), Color: sweep.From}})
	}
	e.Sentence = e.sentence()
	return e, nil
}

func (e Explanation) sentence() string {
	a, b := e.Targets[0], e.Targets[1]
	if e.palette.Get(Figure).Int() == Hermann {
		dimmed := 0.9 * a.Value
		return fmt.Sprintf("A crossing's center is likeliest at %d. The edge of the eye sees it coarsely and a little dimmed: at %.0f its rank falls from %.0f to %.0f, so the model predicts gray spots where you are not looking.",
			a.Peak(), dimmed, a.Percentile(), a.Rank(dimmed))
	}
	why := fmt.Sprintf("The target is likeliest at %d on the left and at %d on the right. Its %v of %.0f ranks %.0f on the left and %.0f on the right",
		a.Peak(), b.Peak(), a.Channel, a.Value, a.Percentile(), b.Percentile())
	switch difference := a.Percentile() - b.Percentile(); {
	case math.Abs(difference) < percept.Noticeable:
		return why + ", so the model predicts that they look alike."
	case difference > 0:
		return why + ", so the model predicts that the left one looks " + a.Channel.More() + "."
	default:
		return why + ", so the model predicts that the right one looks " + a.Channel.More() + "."
	}
}

// Plots returns the likelihood and the percentile rank of each level.
func (e Explanation) Plots() []illusion.Figure {
	var names []string
	var readings []percept.Reading
	for _, t := range e.Targets {
		names, readings = append(names, t.Name), append(readings, t.Reading)
	}
	plots := illusion.CurvePlots(e.palette.channel, names, readings)
	for _, f := range plots {
		f.Plot.Marker, f.Plot.At = &e.palette.target, e.palette.Get(e.palette.target).Float()
	}
	return plots
}
