package photo

import (
	"image"

	"gonum.org/v1/gonum/blas/blas32"
)

// A plane is one number for each pixel of the working image.
type plane struct {
	width  int
	values []float32
}

func channelOf(img *image.RGBA, channel int) plane {
	p := plane{img.Rect.Dx(), make([]float32, img.Rect.Dx()*img.Rect.Dy())}
	for y := range p.height() {
		src, dst := img.Pix[y*img.Stride+channel:], p.row(y)
		for x := range dst {
			dst[x] = float32(src[4*x])
		}
	}
	return p
}

func (p plane) height() int         { return len(p.values) / p.width }
func (p plane) row(y int) []float32 { return p.values[y*p.width:][:p.width] }
func (p plane) like() plane         { return plane{p.width, make([]float32, len(p.values))} }

func (p plane) times(q plane) plane {
	product := p.like()
	for i, v := range p.values {
		product.values[i] = v * q.values[i]
	}
	return product
}

// mean replaces each value by the mean of a square around it, which removes any
// pattern whose period is the square's side. At the border the square stays
// whole and moves inward, so that this holds there too.
func (p plane) mean(side int) plane {
	if side == 1 {
		return p
	}
	across, down := min(side, p.width), min(side, p.height())
	result, columns := p.like(), make([]float32, p.width)
	for y := range p.height() {
		clear(columns)
		top := min(max(y-side/2, 0), p.height()-down)
		for i := range down {
			addScaled(columns, 1/float32(across*down), p.row(top+i))
		}
		row, margin := result.row(y), min(side/2, across-1)
		whole := row[margin:][:p.width-across+1]
		for i := range across {
			addScaled(whole, 1, columns[i:])
		}
		for x := range margin {
			row[x] = whole[0]
		}
		for x := margin + len(whole); x < p.width; x++ {
			row[x] = whole[len(whole)-1]
		}
	}
	return result
}

// addScaled adds k times src to dst.
func addScaled(dst []float32, k float32, src []float32) {
	blas32.Implementation().Saxpy(len(dst), k, src, 1, dst, 1)
}
