package canvas

import "image"

// A ycbcrCoding says how luma and chroma stand for red, green and blue. The
// zero value is JPEG's.
type ycbcrCoding struct {
	matrix  int  // as numbered in ITU-T H.273
	limited bool // black is 16 and white 235
	sharp   bool // chroma is repeated, as libheif does, and not interpolated
}

// ycbcrWeights are a coding's inverse matrix, in 16.16 fixed point.
type ycbcrWeights struct{ black, y, rCr, gCb, gCr, bCb int32 }

// chromaUnit is the scale of interpolated chroma: quarters, in two directions.
const chromaUnit = 16

func (c ycbcrCoding) weights() ycbcrWeights {
	kr, kb := 0.299, 0.114
	switch c.matrix {
	case 1:
		kr, kb = 0.2126, 0.0722
	case 9:
		kr, kb = 0.2627, 0.0593
	}
	black, luma, chroma := int32(0), float64(1<<16), float64(1<<16)/chromaUnit
	if c.limited {
		black, luma, chroma = 16, luma*255/219, chroma*255/224
	}
	r, b, kg := 2*(1-kr)*chroma, 2*(1-kb)*chroma, 1-kr-kb
	return ycbcrWeights{black, int32(luma + 0.5), int32(r + 0.5), int32(b*kb/kg + 0.5), int32(r*kr/kg + 0.5), int32(b + 0.5)}
}

// ycbcrRows interpolates chroma as libjpeg and libwebp do; repeating it, as
// image.YCbCr does, leaves stairs on colored edges.
func ycbcrRows(img *image.YCbCr, coding ycbcrCoding) rowReader {
	w, size, step := coding.weights(), img.Rect.Size(), chromaStep(img.SubsampleRatio)
	columns, rows := coding.neighbors(size.X, step.X), coding.neighbors(size.Y, step.Y)
	cb, cr := make([]int32, (size.X+step.X-1)/step.X), make([]int32, (size.X+step.X-1)/step.X)
	return func(y int, out []byte) {
		near, far := int(rows[y].near)*img.CStride, int(rows[y].far)*img.CStride
		blendChroma(cb, img.Cb[near:], img.Cb[far:])
		blendChroma(cr, img.Cr[near:], img.Cr[far:])
		w.convert(out, img.Y[y*img.YStride:][:size.X], cb, cr, columns)
	}
}

func blendChroma(line []int32, near, far []byte) {
	near, far = near[:len(line)], far[:len(line)]
	for i := range line {
		line[i] = 3*int32(near[i]) + int32(far[i]) - 4*128
	}
}

func (w ycbcrWeights) convert(out, luma []byte, cb, cr []int32, columns []chromaPair) {
	level := func(v int32) uint32 { return uint32(min(max(v>>16, 0), 255)) }
	for x, c := range columns[:len(luma)] {
		y, u, v := (int32(luma[x])-w.black)*w.y+1<<15, 3*cb[c.near]+cb[c.far], 3*cr[c.near]+cr[c.far]
		le.PutUint32(out[4*x:4*x+4], level(y+w.rCr*v)|level(y-w.gCb*u-w.gCr*v)<<8|level(y+w.bCb*u)<<16|opaque)
	}
}

// A chromaPair is the two chroma samples that a pixel mixes, three to one.
type chromaPair struct{ near, far int32 }

func (c ycbcrCoding) neighbors(pixels, step int) []chromaPair {
	pairs := make([]chromaPair, pixels)
	for i := range pairs {
		far := i / step
		if step == 2 && !c.sharp {
			far = clamp(far+2*(i%2)-1, 0, (pixels-1)/2)
		}
		pairs[i] = chromaPair{int32(i / step), int32(far)}
	}
	return pairs
}

func chromaStep(ratio image.YCbCrSubsampleRatio) image.Point {
	return map[image.YCbCrSubsampleRatio]image.Point{
		image.YCbCrSubsampleRatio444: {1, 1},
		image.YCbCrSubsampleRatio422: {2, 1},
		image.YCbCrSubsampleRatio420: {2, 2},
		image.YCbCrSubsampleRatio440: {1, 2},
		image.YCbCrSubsampleRatio411: {4, 1},
		image.YCbCrSubsampleRatio410: {4, 2},
	}[ratio]
}
