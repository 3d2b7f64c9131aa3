package canvas

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"
)

func painted(size image.Point, at func(x, y int) color.RGBA) *Photo {
	img := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			img.SetRGBA(x, y, at(x, y))
		}
	}
	return PhotoOf("painted", img)
}

func gray(level int) color.RGBA { return color.RGBA{byte(level), byte(level), byte(level), 255} }

func noisePhoto(size image.Point) *Photo {
	random := rand.New(rand.NewPCG(uint64(size.X), uint64(size.Y)))
	return painted(size, func(int, int) color.RGBA {
		v := random.Uint32()
		return color.RGBA{byte(v), byte(v >> 8), byte(v >> 16), 255}
	})
}

func drawSize(t *rapid.T, most int) image.Point {
	return image.Pt(rapid.IntRange(1, most).Draw(t, "width"), rapid.IntRange(1, most).Draw(t, "height"))
}

func drawPoint(t *rapid.T) Point {
	return Point{rapid.Float64Range(-30, 180).Draw(t, "x"), rapid.Float64Range(-30, 180).Draw(t, "y")}
}

func drawView(t *rapid.T, lo, hi float64) View {
	return View{drawPoint(t), rapid.Float64Range(lo, hi).Draw(t, "scale")}
}

var window = image.Rect(-3, 2, 37, 31)

func pixelsOf(r image.Rectangle) func(func(int, int) bool) {
	return func(yield func(x, y int) bool) {
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()) {
				return
			}
		}
	}
}

// under returns the pixel of a picture that is nearest to a point.
func under(p Point, size image.Point) (x, y int) {
	return int(clamp(p.X, 0, float64(size.X-1))), int(clamp(p.Y, 0, float64(size.Y-1)))
}

// areaMean is the specification of every filter: the mean of a picture with
// repeating edges over a rectangle.
func areaMean(size image.Point, from, to Point, value func(x, y int) float64) (mean float64) {
	for x, y := range pixelsOf(image.Rect(int(math.Floor(from.X)), int(math.Floor(from.Y)), int(math.Ceil(to.X)), int(math.Ceil(to.Y)))) {
		fx, fy := float64(x), float64(y)
		mean += (min(to.X, fx+1) - max(from.X, fx)) * (min(to.Y, fy+1) - max(from.Y, fy)) * value(under(Point{fx, fy}, size))
	}
	return mean / ((to.X - from.X) * (to.Y - from.Y))
}

func footprint(v View, x, y int) (from, to Point) {
	c, r := v.At(x, y), 0.5/v.Scale
	return Point{c.X - r, c.Y - r}, Point{c.X + r, c.Y + r}
}

func TestEnlargedPhotoShowsExactPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, v := noisePhoto(drawSize(t, 150)), drawView(t, 1, 9)
		got := Render(p, window, v)
		for x, y := range pixelsOf(window) {
			if want := p.Pixels.RGBAAt(under(v.At(x, y), p.Size())); got.RGBAAt(x, y) != want {
				t.Fatalf("(%d, %d) is %v, want %v", x, y, got.RGBAAt(x, y), want)
			}
		}
	})
}

func TestShrunkPhotoShowsAreaMeans(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, v := noisePhoto(drawSize(t, 150)), drawView(t, 0.501, 0.999)
		got := Render(p, window, v)
		for x, y := range pixelsOf(window) {
			from, to := footprint(v, x, y)
			want := areaMean(p.Size(), from, to, func(x, y int) float64 { return float64(p.Pixels.RGBAAt(x, y).G) })
			if c := got.RGBAAt(x, y); math.Abs(float64(c.G)-want) > 2.5 || c.A != 255 {
				t.Fatalf("(%d, %d) is %v, want green %.1f", x, y, c, want)
			}
		}
	})
}

func TestFineStripesShrinkToGray(t *testing.T) {
	p := painted(image.Pt(600, 600), func(x, _ int) color.RGBA { return gray(x % 2 * 255) })
	for _, scale := range []float64{0.5, 0.37, 0.26, 0.11, 0.05} {
		got := Render(p, image.Rect(0, 0, 25, 25), View{Scale: scale})
		for x, y := range pixelsOf(got.Rect) {
			if c := got.RGBAAt(x, y); c.R < 127 || c.R > 128 {
				t.Fatalf("at scale %v, (%d, %d) is %v", scale, x, y, c)
			}
		}
	}
}

func TestFlatColorSurvivesEveryFilter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		flat := color.RGBA{rapid.Byte().Draw(t, "red"), 255, 1, 255}
		p := painted(drawSize(t, 150), func(int, int) color.RGBA { return flat })
		for _, got := range []*image.RGBA{p.Resized(drawSize(t, 40)), Render(p, window, drawView(t, 0.001, 1))} {
			for x, y := range pixelsOf(got.Rect) {
				if got.RGBAAt(x, y) != flat {
					t.Fatalf("(%d, %d) is %v, want %v", x, y, got.RGBAAt(x, y), flat)
				}
			}
		}
	})
}

func TestResizedIsAnAreaMean(t *testing.T) {
	waves := painted(image.Pt(701, 499), func(x, y int) color.RGBA { return gray(int(128 + 100*math.Sin(float64(x+2*y)/40))) })
	for p, size := range map[*Photo]image.Point{noisePhoto(image.Pt(97, 61)): {40, 25}, waves: {59, 42}} {
		got := p.Resized(size)
		sx, sy := float64(p.Size().X)/float64(size.X), float64(p.Size().Y)/float64(size.Y)
		for x, y := range pixelsOf(got.Rect) {
			want := areaMean(p.Size(), Point{float64(x) * sx, float64(y) * sy}, Point{float64(x+1) * sx, float64(y+1) * sy},
				func(x, y int) float64 { return float64(p.Pixels.RGBAAt(x, y).B) })
			if level := got.RGBAAt(x, y).B; math.Abs(float64(level)-want) > 2.5 {
				t.Fatalf("%v: (%d, %d) is %d, want %.1f", size, x, y, level, want)
			}
		}
	}
	if waves.Resized(waves.Size()) != waves.Pixels {
		t.Error("a photo at its own size was copied")
	}
}

func TestPartsOfAViewMatchTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, v := SideBySide(noisePhoto(drawSize(t, 90)), noisePhoto(drawSize(t, 90))), drawView(t, 0.05, 3)
		whole := Render(p, window, v)
		part := image.Rect(rapid.IntRange(-3, 20).Draw(t, "left"), rapid.IntRange(2, 20).Draw(t, "top"), 30, 30)
		patched := image.NewRGBA(window)
		draw.Draw(patched, window, whole, window.Min, draw.Src)
		draw.Draw(patched, part, image.Black, image.Point{}, draw.Src)
		p.Draw(crop(patched, part), v)
		if !bytes.Equal(patched.Pix, whole.Pix) {
			t.Fatal("the part differs")
		}
	})
}

func TestSideBySideHasNoGap(t *testing.T) {
	a, b := noisePhoto(image.Pt(7, 5)), noisePhoto(image.Pt(4, 5))
	pair := SideBySide(a, b)
	if pair.Size() != image.Pt(11, 5) {
		t.Fatalf("size %v", pair.Size())
	}
	got := Render(pair, image.Rect(0, 0, 11, 5), Actual)
	for y := range 5 {
		if !bytes.Equal(row(got, y), append(bytes.Clone(row(a.Pixels, y)), row(b.Pixels, y)...)) {
			t.Errorf("row %d differs", y)
		}
	}
}

func TestThumbnailFitsItsBox(t *testing.T) {
	for size, want := range map[image.Point]image.Point{{400, 100}: {80, 20}, {100, 400}: {15, 60}, {900, 1}: {80, 1}, {1, 1}: {60, 60}} {
		if got := Thumbnail(noisePhoto(size), image.Pt(80, 60)).Rect.Size(); got != want {
			t.Errorf("%v became %v, want %v", size, got, want)
		}
	}
}

func TestBandsCoverEachRowOnce(t *testing.T) {
	var visits [1003]atomic.Int32
	Bands(image.Rect(5, -3, 900, 1000), func(band image.Rectangle) {
		for y := band.Min.Y; y < band.Max.Y; y++ {
			visits[y+3].Add(int32(band.Dx()))
		}
	})
	for i := range visits {
		if visits[i].Load() != 895 {
			t.Fatalf("row %d: %d pixels", i-3, visits[i].Load())
		}
	}
}

var (
	twelveMegapixels     = image.Pt(4000, 3000)
	fortyEightMegapixels = image.Pt(8000, 6000)
	screenScales         = []float64{0.0875, 0.13, 0.51, 1, 2.5}
)

func BenchmarkPhotoDraw(b *testing.B) {
	p, dst := noisePhoto(fortyEightMegapixels), image.NewRGBA(image.Rect(0, 0, 700, 700))
	for _, scale := range screenScales {
		b.Run(fmt.Sprint(scale), func(b *testing.B) {
			p.Draw(dst, View{Scale: scale})
			for b.Loop() {
				p.Draw(dst, View{Scale: scale})
			}
		})
	}
}

func BenchmarkFirstResized(b *testing.B) {
	pixels := noisePhoto(twelveMegapixels).Pixels
	for b.Loop() {
		PhotoOf("", pixels).Resized(image.Pt(341, 256))
	}
}
