package canvas

import (
	"fmt"
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var regular = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic(err) // it is compiled in
	}
	return f
})

// Font returns the face for text in pictures, so many pixels high. It is for one goroutine.
func Font(size float64) font.Face {
	face, _ := opentype.NewFace(regular(), &opentype.FaceOptions{Size: size, DPI: 72}) // never fails
	return face
}

// Legend returns the ramp's colors between its two ends, as a line of a height.
func (r Ramp) Legend(height int) *image.RGBA {
	face := Font(0.62 * float64(height))
	low, high := fmt.Sprintf("  %.1f  ", r.Low), fmt.Sprintf("  %.1f %s  ", r.High, r.Unit)
	bar := image.Rect(0, height/4, 4*height, height-height/4).Add(image.Pt(font.MeasureString(face, low).Ceil(), 0))
	img := image.NewRGBA(image.Rect(0, 0, bar.Max.X+font.MeasureString(face, high).Ceil(), height))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, bar.Inset(-1), image.Black, image.Point{}, draw.Src)
	draw.Draw(img, bar, r.Bar(bar.Size()), image.Point{}, draw.Src)
	for x, text := range map[int]string{0: low, bar.Max.X: high} {
		(&font.Drawer{Dst: img, Src: image.Black, Face: face, Dot: fixed.P(x, height*72/100)}).DrawString(text)
	}
	return img
}

// WithLegend returns the map with its legend in the bottom left corner, if it fits.
func (h Heat) WithLegend() Picture {
	legend := h.Ramp.Legend(max(16, min(h.Extent.X, h.Extent.Y)/28))
	if legend.Rect.Dx() > h.Extent.X || 4*legend.Rect.Dy() > h.Extent.Y {
		return h
	}
	return inset{h, PhotoOf("", legend), Point{0, float64(h.Extent.Y - legend.Rect.Dy())}}
}

// An inset is a small picture on top of a larger one.
type inset struct {
	Picture
	small  Picture
	corner Point
}

func (p inset) Draw(dst *image.RGBA, v View) {
	p.Picture.Draw(dst, v)
	v.Origin = Point{v.Origin.X - p.corner.X, v.Origin.Y - p.corner.Y}
	at := func(x, y int) image.Point {
		return image.Pt(int((float64(x)-v.Origin.X)*v.Scale), int((float64(y)-v.Origin.Y)*v.Scale))
	}
	if covered := (image.Rectangle{at(0, 0), at(p.small.Size().X, p.small.Size().Y)}).Intersect(dst.Rect); !covered.Empty() {
		p.small.Draw(crop(dst, covered), v)
	}
}
