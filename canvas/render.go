package canvas

import (
	"image"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
)

// bandPixels is about the least work that repays waking another thread.
const bandPixels = 1 << 15

// Bands runs work over horizontal bands of r on all cores, and waits for it.
func Bands(r image.Rectangle, work func(band image.Rectangle)) {
	if r.Empty() {
		return
	}
	// Several bands a core, so that one busy core does not hold up the rest.
	n := clamp(r.Dx()*r.Dy()/bandPixels, 1, min(r.Dy(), 4*runtime.GOMAXPROCS(0)))
	parallel(n, func(i int) {
		work(image.Rect(r.Min.X, r.Min.Y+r.Dy()*i/n, r.Max.X, r.Min.Y+r.Dy()*(i+1)/n))
	})
}

// parallel calls work with each number below n, on the caller's goroutine and
// one more for each further core.
func parallel(n int, work func(i int)) {
	var next atomic.Int64
	drain := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	var others sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(drain)
	}
	drain()
	others.Wait()
}

// Render draws p into a new image, on all cores.
func Render(p Picture, bounds image.Rectangle, v View) *image.RGBA {
	dst := image.NewRGBA(bounds)
	Bands(bounds, func(band image.Rectangle) { p.Draw(crop(dst, band), v) })
	return dst
}

// Thumbnail draws all of p as large as fits inside box.
func Thumbnail(p Picture, box image.Point) *image.RGBA {
	w, h := float64(p.Size().X), float64(p.Size().Y)
	scale := min(float64(max(box.X, 1))/w, float64(max(box.Y, 1))/h)
	side := func(n float64) int { return max(1, int(math.Round(n*scale))) }
	return Render(p, image.Rect(0, 0, side(w), side(h)), View{Scale: scale})
}

func crop(img *image.RGBA, r image.Rectangle) *image.RGBA { return img.SubImage(r).(*image.RGBA) }

// row returns the bytes of one row of img.
func row(img *image.RGBA, y int) []byte {
	return img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
}

func alphaRow(img *image.Alpha, y int) []byte {
	return img.Pix[img.PixOffset(img.Rect.Min.X, y):][:img.Rect.Dx()]
}

// overviewSide is the long side of an overview.
const overviewSide = 384

// Overview returns p with a small copy of itself for distant views. Unlike a
// picture that is computed from samples, that averages every pixel.
func Overview(p Picture) Picture {
	scale := overviewSide / float64(max(p.Size().X, p.Size().Y))
	if _, isPhoto := p.(*Photo); isPhoto {
		return p
	}
	return overview{p, Stretched(PhotoOf("", Thumbnail(p, image.Pt(overviewSide, overviewSide))), p.Size()), scale}
}

type overview struct {
	Picture
	small Picture
	scale float64
}

func (o overview) Draw(dst *image.RGBA, v View) {
	if v.Scale >= min(o.scale, 1) {
		o.Picture.Draw(dst, v)
		return
	}
	o.small.Draw(dst, v)
}
