package canvas

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/lucasb-eyer/go-colorful"
)

func TestLabMatchesColorful(t *testing.T) {
	pixels := noisePhoto(image.Pt(40, 40)).Pixels
	for x, y := range pixelsOf(pixels.Rect) {
		c, _ := colorful.MakeColor(pixels.At(x, y))
		l, a, b := c.Lab()
		got, want := labs().of(row(pixels, y)[4*x:]), lab{float32(100 * l), float32(100 * a), float32(100 * b)}
		if got.distance2(want) > 0.2*0.2 {
			t.Fatalf("%v is %v, want %v", pixels.At(x, y), got, want)
		}
	}
}

func TestSimilarIsExactOnFlatGraphics(t *testing.T) {
	size := image.Pt(200, 130)
	left, right := image.Rect(11, 13, 90, 101), image.Rect(91, 13, 200, 101) // a one-pixel line parts them
	in := func(r image.Rectangle) *Mask {
		return MaskOf(size, func(x, y int) bool { return image.Pt(x, y).In(r) })
	}
	both := in(left).Add(in(right))
	p := painted(size, func(x, y int) color.RGBA {
		if both.At(x, y) {
			return gray(120)
		}
		return gray(135) // ΔE 6
	})
	for name, c := range map[string]struct {
		got, want *Mask
	}{
		"contiguous": {Similar(p, image.Pt(89, 13), 4, true), in(left)},
		"everywhere": {Similar(p, image.Pt(50, 50), 4, false), both},
		"tolerant":   {Similar(p, image.Pt(50, 50), 8, true), NewMask(size).Invert()},
		"outside":    {Similar(p, image.Pt(-1, 50), 8, true), NewMask(size)},
	} {
		if off := mismatches(c.got, c.want); off > 0 {
			t.Errorf("%s: %d pixels are wrong", name, off)
		}
	}
}

func noisyBlob(size image.Point) (*Photo, *Mask) {
	random, want := rand.New(rand.NewPCG(1, 2)), blob(size)
	return painted(size, func(x, y int) color.RGBA {
		noisy := func(level float64) byte { return byte(math.Round(level + 7*random.NormFloat64())) }
		if want.At(x, y) {
			return color.RGBA{noisy(150), noisy(110), noisy(90), 255}
		}
		return color.RGBA{noisy(110), noisy(120), noisy(130), 255}
	}), want
}

func TestSimilarHasNoSpeckleInNoise(t *testing.T) {
	p, want := noisyBlob(image.Pt(300, 200))
	for _, contiguous := range []bool{true, false} {
		got := Similar(p, image.Pt(150, 100), 10, contiguous)
		islands := mismatches(got, got.keepRegions(image.Pt(150, 100), math.MaxInt))
		holes := mismatches(got.Invert(), got.Invert().keepRegions(image.Point{}, math.MaxInt))
		if off := mismatches(got, want); islands+holes > 0 || off > want.Count()/100 {
			t.Errorf("%d pixels in islands, %d in holes, %d wrong in all", islands, holes, off)
		}
	}
}

func BenchmarkSimilar(b *testing.B) {
	p, _ := noisyBlob(twelveMegapixels)
	for b.Loop() {
		Similar(p, image.Pt(2000, 1500), 10, true)
	}
}
