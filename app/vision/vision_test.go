package vision

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/lucasb-eyer/go-colorful"
)

func seen(o Observer, c color.RGBA) color.RGBA {
	img := image.NewRGBA(image.Rect(3, 5, 4, 6))
	img.SetRGBA(3, 5, c)
	o.Apply(img)
	return img.RGBAAt(3, 5)
}

func TestEveryObserverKeepsGrays(t *testing.T) {
	for o := Typical; o <= Tritanope; o++ {
		for level := range 256 {
			gray := color.RGBA{uint8(level), uint8(level), uint8(level), 255}
			if got := seen(o, gray); got != gray {
				t.Fatalf("observer %d sees %v as %v", o, gray, got)
			}
		}
	}
}

func TestGrayIsLuminance(t *testing.T) {
	if got, want := seen(Gray, color.RGBA{255, 0, 0, 255}), (color.RGBA{127, 127, 127, 255}); got != want {
		t.Errorf("red is %v, want %v", got, want)
	}
}

func TestOnlyRedGreenDichromatsConfuseRedAndGreen(t *testing.T) {
	redness := func(o Observer, c color.RGBA) float64 {
		lab, _ := colorful.MakeColor(seen(o, c))
		_, a, _ := lab.Lab()
		return a
	}
	for o, confuses := range map[Observer]bool{Typical: false, Protanope: true, Deuteranope: true, Tritanope: false} {
		apart := redness(o, color.RGBA{200, 70, 60, 255}) - redness(o, color.RGBA{70, 150, 60, 255})
		if apart < 0.1 != confuses {
			t.Errorf("observer %d sees red and green %.2f apart", o, apart)
		}
	}
}

func TestRevealAndOutlineSpareTheTarget(t *testing.T) {
	bounds, inside, orange := image.Rect(10, 20, 30, 40), image.Rect(15, 25, 20, 30), color.RGBA{240, 130, 20, 255}
	img, target := image.NewRGBA(bounds), image.NewAlpha(bounds)
	draw.Draw(img, bounds, image.NewUniform(orange), image.Point{}, draw.Src)
	draw.Draw(target, inside, image.Opaque, image.Point{}, draw.Src)
	Reveal(img, target, 119, 1)
	Outline(img, target)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			got, p := img.RGBAAt(x, y), image.Pt(x, y)
			ok := got == color.RGBA{119, 119, 119, 255}
			if p.In(inside) {
				ok = got == orange
			} else if p.In(image.Rect(14, 25, 21, 30)) || p.In(image.Rect(15, 24, 20, 31)) {
				ok = got.R == 0 || got.R == 255
			}
			if !ok {
				t.Fatalf("pixel %v is %v", p, got)
			}
		}
	}
}
