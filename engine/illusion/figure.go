package illusion

import (
	"math"
	"slices"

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

// AxisAround returns an axis with round ends that holds the Y of some series.
func AxisAround(label string, series []Series) Axis {
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range series {
		for _, y := range s.Y {
			low, high = min(low, y), max(high, y)
		}
	}
	if !(high > low) {
		low, high = min(low, 0), max(high, 1)
	}
	step := math.Pow10(int(math.Floor(math.Log10(high-low)))) / 2
	return Axis{label, math.Floor(low/step) * step, math.Ceil(high/step) * step}
}

// At returns the series' Y at any X, from the straight line between its points.
func (s Series) At(x float64) float64 {
	i, _ := slices.BinarySearch(s.X, x)
	if i == 0 || i == len(s.X) {
		return s.Y[min(i, len(s.Y)-1)]
	}
	return s.Y[i-1] + (s.Y[i]-s.Y[i-1])*(x-s.X[i-1])/(s.X[i]-s.X[i-1])
}
