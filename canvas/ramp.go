package canvas

import (
	"image"
	"image/color"
	"sync"

	"gonum.org/v1/plot/palette/moreland"
)

// A Ramp colors numbers, from black at Low through red and yellow to white at High.
type Ramp struct {
	Low, High float64
	Unit      string
}

// heatColors rise evenly in lightness, so they read in gray and without color vision.
var heatColors = sync.OnceValue(func() (table [256]color.RGBA) {
	for i, c := range moreland.BlackBody().Palette(len(table)).Colors() {
		table[i] = color.RGBAModel.Convert(c).(color.RGBA)
	}
	return table
})

// Bar returns the ramp's colors from left to right.
func (r Ramp) Bar(size image.Point) *image.RGBA {
	img, colors := image.NewRGBA(image.Rectangle{Max: size}), heatColors()
	for i := range size.X * size.Y {
		img.SetRGBA(i%size.X, i/size.X, colors[i%size.X*len(colors)/size.X])
	}
	return img
}

// A Heat is a grid of numbers, stretched smoothly over a picture and colored by a ramp.
type Heat struct {
	Values []float32 // row by row
	Grid   image.Point
	Cell   Point // the size of one value's cell, in the picture
	Extent image.Point
	Ramp   Ramp
}

// Size implements [Picture].
func (h Heat) Size() image.Point { return h.Extent }

// Draw implements [Picture].
func (h Heat) Draw(dst *image.RGBA, v View) {
	between := func(position, cell float64, cells int) (before, after int, toward float32) {
		at := clamp(position/cell-0.5, 0, float64(cells-1))
		return int(at), min(int(at)+1, cells-1), float32(at - float64(int(at)))
	}
	colors := heatColors()
	low, gain := float32(h.Ramp.Low), float32(255/(h.Ramp.High-h.Ramp.Low))
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		top, bottom, down := between(v.At(0, y).Y, h.Cell.Y, h.Grid.Y)
		above, below, out := h.Values[top*h.Grid.X:], h.Values[bottom*h.Grid.X:], row(dst, y)
		for x := range dst.Rect.Dx() {
			left, right, across := between(v.At(dst.Rect.Min.X+x, y).X, h.Cell.X, h.Grid.X)
			a, b := above[left]+down*(below[left]-above[left]), above[right]+down*(below[right]-above[right])
			c := colors[clamp(int((a+across*(b-a)-low)*gain), 0, 255)]
			*(*[4]byte)(out[4*x:]) = [4]byte{c.R, c.G, c.B, 255}
		}
	}
}
