package render

import (
	"image"
	"image/color"

	"trompe/canvas"
)

// An Image is linear light.
type Image struct {
	Size   image.Point
	Pixels []RGB // row by row
}

// Linear converts an sRGB color.
func Linear(c color.RGBA) RGB {
	t := canvas.SRGB()
	return RGB{t.Linear(c.R), t.Linear(c.G), t.Linear(c.B)}
}

// SRGB converts a color for display. Light above 1 is clipped.
func (c RGB) SRGB() color.RGBA {
	t := canvas.SRGB()
	return color.RGBA{t.Level(c[0]), t.Level(c[1]), t.Level(c[2]), 255}
}

// Photo converts the image for display.
func (img Image) Photo() *canvas.Photo { return img.Mixed(RGB{1, 0, 0}, RGB{0, 1, 0}, RGB{0, 0, 1}) }

// Mixed is Photo for an image whose three channels are layers, each given a color.
func (img Image) Mixed(first, second, third RGB) *canvas.Photo {
	out, t := image.NewRGBA(image.Rectangle{Max: img.Size}), canvas.SRGB()
	canvas.Bands(out.Rect, func(band image.Rectangle) {
		for i := band.Min.Y * img.Size.X; i < band.Max.Y*img.Size.X; i++ {
			p := img.Pixels[i]
			level := func(c int) uint8 { return t.Level(p[0]*first[c] + p[1]*second[c] + p[2]*third[c]) }
			*(*[4]byte)(out.Pix[4*i:]) = [4]byte{level(0), level(1), level(2), 255}
		}
	})
	return canvas.PhotoOf("", out)
}

// Shrunk averages blocks of by×by pixels, and drops what is left at the edges.
func (img Image) Shrunk(by int) Image {
	by = min(by, img.Size.X, img.Size.Y)
	small := Image{Size: img.Size.Div(by)}
	small.Pixels = make([]RGB, small.Size.X*small.Size.Y)
	for y := range small.Size.Y * by {
		for x := range small.Size.X * by {
			at := y/by*small.Size.X + x/by
			small.Pixels[at] = small.Pixels[at].Add(img.Pixels[y*img.Size.X+x].Scale(1 / float32(by*by)))
		}
	}
	return small
}

// Where returns the pixels that have light in one channel alone.
func (img Image) Where(channel int) *canvas.Mask {
	return canvas.MaskOf(img.Size, func(x, y int) bool {
		p := img.Pixels[y*img.Size.X+x]
		return p[channel] > 0 && p[(channel+1)%3]+p[(channel+2)%3] == 0
	})
}
