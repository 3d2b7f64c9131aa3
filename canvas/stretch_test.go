package canvas

import (
	"image"
	"slices"
	"testing"
)

func TestAPictureOnDemandIsDrawnOnceForEachScale(t *testing.T) {
	var widths []int
	p := OnDemand(image.Pt(1000, 500), func(width int) Picture {
		widths = append(widths, width)
		img := image.NewRGBA(image.Rect(0, 0, width, width/2))
		img.Pix[len(img.Pix)-4] = 200
		return PhotoOf("", img)
	})
	small := Thumbnail(p, image.Pt(400, 400))
	Render(p, image.Rect(0, 0, 9, 9), View{Scale: 3})
	if !slices.Equal(widths, []int{400, 1000}) || small.RGBAAt(399, 199).R != 200 {
		t.Errorf("drawn at %v, with a last pixel of %v", widths, small.RGBAAt(399, 199))
	}
}
