package gallery

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"trompe/canvas"
	"trompe/engine/illusion"
	"trompe/engine/illusion/photo"
)

// made builds a photo illusion from the color of each pixel, and whether it is in the target.
func made(name string, size image.Point, at func(x, y int) (c color.RGBA, target bool)) illusion.Piece {
	img, inside := image.NewRGBA(image.Rectangle{Max: size}), make([]bool, size.X*size.Y)
	for i := range inside {
		var c color.RGBA
		c, inside[i] = at(i%size.X, i/size.X)
		img.SetRGBA(i%size.X, i/size.X, c)
	}
	return illusion.Piece{Kind: photo.Kind, Photo: canvas.PhotoOf(name, img), Mask: canvas.MaskOf(size, func(x, y int) bool { return inside[y*size.X+x] })}
}

// cloth is figure 7c of Hirsch and Tal: striped fabric, with a thread of another
// color woven into its dark stripes.
func cloth() (illusion.Piece, error) {
	const side, period = 720, 40
	dark, light, thread := [3]float64{150, 96, 84}, [3]float64{196, 176, 96}, [3]float64{168, 132, 128}
	rng := rand.New(rand.NewPCG(1, 1))
	return made("cloth.png", image.Pt(side, side), func(x, y int) (color.RGBA, bool) {
		fold := math.Sin(float64(y)/90 + float64(x)/260)
		across := (float64(x) + 9*fold) / period
		lightness := min(max(0.5-2*math.Cos(2*math.Pi*across), 0), 1)
		target := lightness < 0.5 && math.Abs(math.Round(across)*period-side/2)+math.Abs(float64(y)-side/2) < 0.36*side
		shade := 0.96 + 0.03*fold + 0.02*float64((x/3+y/3)%2) + 0.02*rng.Float64()
		level := func(c int) uint8 {
			if target {
				return uint8(shade * thread[c])
			}
			return uint8(shade * (dark[c] + lightness*(light[c]-dark[c])))
		}
		return color.RGBA{level(0), level(1), level(2), 255}, target
	}), nil
}

// lattice is figure 7d: a photo behind pale bars, which are the target.
func lattice() (illusion.Piece, error) {
	const panes, pitch, bar = 6, 120, 18
	view, err := samplePhoto("cincinnati-bridge.jpg")
	if err != nil {
		return illusion.Piece{}, err
	}
	bounds := image.Rect(0, 0, panes*pitch-bar, panes*pitch-bar)
	behind := canvas.Render(view, bounds, canvas.View{Origin: canvas.Point{X: 730}, Scale: 1.25})
	return made("lattice.png", bounds.Max, func(x, y int) (color.RGBA, bool) {
		if max(x%pitch, y%pitch) >= pitch-bar {
			return color.RGBA{200, 200, 200, 255}, true
		}
		return behind.RGBAAt(x, y), false
	}), nil
}
