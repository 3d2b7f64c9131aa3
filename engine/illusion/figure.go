package illusion

import (
	"trompe/canvas"
	"trompe/engine/percept"
)

// A Figure is a plot, or a row of small pictures.
type Figure struct {
	Title string
	Plot  *Plot
	Tiles []Tile
	// Ramp is the legend of tiles that are heat maps.
	Ramp *canvas.Ramp
}

// A Tile is a small picture.
type Tile struct {
	Label   string
	Picture canvas.Picture
}

// A Plot is curves as data, which the window and exports each draw.
type Plot struct {
	X, Y   Axis
	Series []Series
	// Marker is a parameter whose value is marked on the X axis, and can be dragged along it.
	Marker *Param
	At     float64 // the marker's value
}

// An Axis is the extent of a plot in one direction.
type Axis struct {
	Label    string
	Min, Max float64
}

// A Series is one curve. Its X ascend.
type Series struct {
	Name string
	X, Y []float64
}

// Curve returns the series whose X count from 0.
func Curve(name string, y []float64) Series {
	x := make([]float64, len(y))
	for i := range x {
		x[i] = float64(i)
	}
	return Series{name, x, y}
}

// CurvePlots returns the likelihood curves of some named targets, and their ranks.
func CurvePlots(channel percept.Channel, names []string, readings []percept.Reading) []Figure {
	x := Axis{"Target's " + channel.String(), 0, percept.Levels - 1}
	likelihood, rank := &Plot{X: x, Y: Axis{"Likelihood", 0, 1}}, &Plot{X: x, Y: Axis{"Percentile rank", 0, 100}}
	for i, r := range readings {
		likelihood.Series = append(likelihood.Series, Curve(names[i], r.Likelihood[:]))
		rank.Series = append(rank.Series, Curve(names[i], r.Ranks()))
	}
	return []Figure{{Title: "Likelihood", Plot: likelihood}, {Title: "Percentile rank", Plot: rank}}
}
