package cpu

import (
	"trompe/engine/cpu/kernel"
	"trompe/engine/graph"
)

// dotSlack is how many rows a dot tile may read past an image's last channel.
// The sums that come from them are dropped.
const dotSlack = kernel.MaxDotA - 1

// A weightGrad is the gradient of a filter's weights, cut into tiles.
type weightGrad struct {
	tiles   []kernel.DotTile
	sumOf   []int32 // for each weight, which of the tiles' sums is its gradient
	swapped bool    // the tiles' a is the output side
}

// A dotSide is one image of a weight gradient, at one tap of the window.
type dotSide struct {
	channels, pixel int // pixel is the first that the tap joins to the other image
	weightStep      int // from one channel's weight to the next
}

func newWeightGrad(f graph.Filter, k kernel.Set) *weightGrad {
	tiles := func(a, b int) int { return (a + k.DotA - 1) / k.DotA * ((b + kernel.DotB - 1) / kernel.DotB) }
	g := &weightGrad{sumOf: make([]int32, f.Weights()), swapped: tiles(f.Out, f.In) < tiles(f.In, f.Out)}
	for tap := range f.Side * f.Side {
		dx, dy := tap%f.Side-f.Side/2, tap/f.Side-f.Side/2
		xs, ys := overlap(f.Width, dx, f.Width), overlap(f.Height, dy, f.Height)
		pixel := ys.first*f.Width + xs.first
		a, b := dotSide{f.In, pixel + dy*f.Width + dx, f.Out}, dotSide{f.Out, pixel, 1}
		if g.swapped {
			a, b = b, a
		}
		g.addTap(a, b, g.sumOf[tap*f.In*f.Out:], k, kernel.DotTile{
			Runs: int32(ys.count), Count: int32(xs.count),
			AStep: int32(a.channels * k.Lanes), APitch: int32(f.Width * a.channels * k.Lanes),
			BStep: int32(b.channels * k.Lanes), BPitch: int32(f.Width * b.channels * k.Lanes),
		})
	}
	return g
}

func (g *weightGrad) addTap(a, b dotSide, sumOf []int32, k kernel.Set, tile kernel.DotTile) {
	for j0 := 0; j0 < b.channels; j0 += kernel.DotB {
		for i0 := 0; i0 < a.channels; i0 += k.DotA {
			for i := i0; i < min(i0+k.DotA, a.channels); i++ {
				for j := j0; j < min(j0+kernel.DotB, b.channels); j++ {
					sumOf[i*a.weightStep+j*b.weightStep] = int32((len(g.tiles)*k.DotA+i-i0)*kernel.DotB + j - j0)
				}
			}
			tile.A, tile.B = int32((a.pixel*a.channels+i0)*k.Lanes), int32((b.pixel*b.channels+j0)*k.Lanes)
			g.tiles = append(g.tiles, tile)
		}
	}
}

func (w *worker) convGrad(n *graph.Node) func() {
	if w.dots[n.Filter] == nil {
		w.dots[n.Filter] = newWeightGrad(n.Filter, w.kernels)
	}
	g, at := w.dots[n.Filter], w.sumAt[n]
	a, b := w.value(n.Args[0]), w.value(n.Args[1])
	if g.swapped {
		a, b = b, a
	}
	dots := make([]float32, len(g.tiles)*w.kernels.DotA*kernel.DotB)
	return func() {
		b := w.liveOnly(b)
		w.kernels.Dots(dots, a[:cap(a)], b[:cap(b)], g.tiles)
		sums := w.sums[at:][:len(g.sumOf)]
		for i, from := range g.sumOf {
			sums[i] += dots[from]
		}
	}
}

// liveOnly returns rows with zeros in the lanes that hold no item.
func (w *worker) liveOnly(rows []float32) []float32 {
	if w.live == w.kernels.Lanes {
		return rows
	}
	masked := aligned(len(rows))
	for at := 0; at < len(rows); at += w.kernels.Lanes {
		copy(masked[at:], rows[at:][:w.live])
	}
	return masked
}
