package canvas

import (
	"context"
	"image"
	"runtime"
)

// A raster is an image on its way to a file. It is drawn and compressed strip
// by strip on all cores, so it never exists whole.
type raster struct {
	size     image.Point
	channels int // 1 or 3
	// draw fills the start of dst, which has room for four bytes a pixel, with
	// the samples of an area.
	draw func(dst []byte, area image.Rectangle)
}

func rasterOf(p Picture) raster {
	return raster{p.Size(), 3, func(dst []byte, area image.Rectangle) {
		p.Draw(&image.RGBA{Pix: dst, Stride: 4 * area.Dx(), Rect: area}, Actual)
		dropAlpha(dst[:4*area.Dx()*area.Dy()])
	}}
}

// dropAlpha packs RGBA into RGB in place. Each write's fourth byte is
// overwritten by the next.
func dropAlpha(pixels []byte) {
	for i := range len(pixels) / 4 {
		le.PutUint32(pixels[3*i:3*i+4], le.Uint32(pixels[4*i:4*i+4]))
	}
}

// stripRows does not depend on the number of cores, so neither does a file.
func (r raster) stripRows() int {
	const stripPixels = 1 << 19
	return max(stripPixels/r.size.X, 1)
}

func (r raster) rowBytes() int { return r.channels * r.size.X }

// A stripEncoder compresses strips, one at a time, in buffers of its own.
type stripEncoder interface {
	// encode takes the samples of a strip, preceded by the row above it.
	encode(samples []byte, last bool)
}

// encodeStrips runs an encoder a core over the raster, and hands each to emit,
// in the strips' order, once it has encoded one.
func encodeStrips[E stripEncoder](ctx context.Context, r raster, newEncoder func() E, emit func(E) error) error {
	rows := r.stripRows()
	strips := (r.size.Y + rows - 1) / rows
	encoders := make([]E, min(strips, runtime.GOMAXPROCS(0)))
	buffers := make([][]byte, len(encoders))
	for i := range encoders {
		encoders[i], buffers[i] = newEncoder(), make([]byte, 4*r.size.X*(min(rows, r.size.Y)+1))
	}
	for first := 0; first < strips; first += len(encoders) {
		if err := ctx.Err(); err != nil {
			return err
		}
		batch := encoders[:min(len(encoders), strips-first)]
		parallel(len(batch), func(i int) {
			top := (first + i) * rows
			area := image.Rect(0, top-1, r.size.X, min(top+rows, r.size.Y))
			r.draw(buffers[i], area)
			if top == 0 {
				clear(buffers[i][:r.rowBytes()])
			}
			batch[i].encode(buffers[i][:area.Dy()*r.rowBytes()], area.Max.Y == r.size.Y)
		})
		for _, e := range batch {
			if err := emit(e); err != nil {
				return err
			}
		}
	}
	return nil
}

// subtract sets each byte of dst to a minus b, eight at a time.
func subtract(dst, a, b []byte) {
	const high = 0x8080808080808080
	i := 0
	for ; i+8 <= len(dst); i += 8 {
		x, y := le.Uint64(a[i:i+8]), le.Uint64(b[i:i+8])
		le.PutUint64(dst[i:i+8], ((x|high)-y&^high)^(x^^y)&high)
	}
	for ; i < len(dst); i++ {
		dst[i] = a[i] - b[i]
	}
}
