package vision

import (
	"image"

	"trompe/canvas"
)

// An Observer is a way of seeing color.
type Observer int

// The observers.
const (
	Typical     Observer = iota
	Gray                 // luminance alone
	Protanope            // no long-wavelength cones
	Deuteranope          // no medium-wavelength cones
	Tritanope            // no short-wavelength cones
)

// matrices act on linear sRGB. The dichromats' are those of Machado, Oliveira
// and Fernandes (2009) at severity 1.
var matrices = [...][3][3]float32{
	Gray:        {{0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}},
	Protanope:   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	Deuteranope: {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	Tritanope:   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// Apply recolors img as the observer sees it.
func (o Observer) Apply(img *image.RGBA) {
	if o == Typical {
		return
	}
	t := canvas.SRGB()
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for p := row(img, y); len(p) >= 4; p = p[4:] {
			r, g, b := t.Linear(p[0]), t.Linear(p[1]), t.Linear(p[2])
			for c, m := range &matrices[o] {
				p[c] = t.Level(m[0]*r + m[1]*g + m[2]*b)
			}
		}
	}
}

func row(img *image.RGBA, y int) []uint8 {
	return img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
}
