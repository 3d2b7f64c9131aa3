package flow

import (
	"image"
	"math/rand/v2"
)

// NoiseWidth is the width, in levels, of the uniform noise that patches carry in
// training and whenever their likelihood is taken. Without it a flat patch would
// have unbounded density.
const NoiseWidth = 4

// Cut fills patch with the pixels of img whose top left corner is at. Beyond the
// image's edges it is mirrored.
func Cut(patch []float32, img *image.RGBA, at image.Point) {
	size := img.Rect.Size()
	var columns [Side]int
	for x := range columns {
		columns[x] = 4 * Mirror(at.X+x, size.X)
	}
	for y := range Side {
		src, dst := img.Pix[Mirror(at.Y+y, size.Y)*img.Stride:], patch[y*Side*3:][:Side*3]
		for x, column := range columns {
			pixel := src[column : column+3]
			dst[3*x], dst[3*x+1], dst[3*x+2] = float32(pixel[0]), float32(pixel[1]), float32(pixel[2])
		}
	}
}

// Mirror folds any position into [0, size).
func Mirror(i, size int) int {
	if uint(i) < uint(size) {
		return i
	}
	i = (i%(2*size) + 2*size) % (2 * size)
	return min(i, 2*size-1-i)
}

// AddNoise adds the model's noise to values, whose number is a multiple of four.
func AddNoise(values []float32, source *rand.PCG) {
	for i := 0; i < len(values); i += 4 {
		four, bits := values[i:i+4], source.Uint64()
		for j := range four {
			four[j] += (float32(uint16(bits>>(16*j))) - 32767.5) * (NoiseWidth / 65536.0)
		}
	}
}
