package vision

import (
	"image"
	"image/color"
)

// Reveal fades everything outside the target toward a gray level, by an amount
// from 0 to 1. The target covers the bounds of img.
func Reveal(img *image.RGBA, target *image.Alpha, gray uint8, amount float64) {
	const whole = 255 * 256
	fade := int(amount * 256)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		pixels := row(img, y)
		for x, inside := range coverage(target, y) {
			w := fade * int(255-inside)
			for i := 4 * x; i < 4*x+3; i++ {
				pixels[i] = uint8((int(pixels[i])*(whole-w) + int(gray)*w + whole/2) / whole)
			}
		}
	}
}

// Nudge adds some levels to the red, green and blue of the target, which covers
// the bounds of img.
func Nudge(img *image.RGBA, target *image.Alpha, levels [3]float64) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		pixels := row(img, y)
		for x, inside := range coverage(target, y) {
			for c := 0; c < 3 && inside > 0; c++ {
				pixels[4*x+c] = uint8(min(max(float64(pixels[4*x+c])+levels[c]*float64(inside)/255+0.5, 0), 255))
			}
		}
	}
}

// Outline dashes black and white along the target's edge. The line lies outside
// the target, whose pixels stay exact. The target covers the bounds of img.
func Outline(img *image.RGBA, target *image.Alpha) {
	const half, dash = 128, 4
	r := img.Rect
	for y := r.Min.Y; y < r.Max.Y; y++ {
		above, here, below := coverage(target, max(y-1, r.Min.Y)), coverage(target, y), coverage(target, min(y+1, r.Max.Y-1))
		for x, inside := range here {
			if inside < half && above[x]|below[x]|here[max(x-1, 0)]|here[min(x+1, len(here)-1)] >= half {
				level := uint8((x + y) / dash % 2 * 255)
				img.SetRGBA(r.Min.X+x, y, color.RGBA{level, level, level, 255})
			}
		}
	}
}

func coverage(target *image.Alpha, y int) []uint8 {
	return target.Pix[target.PixOffset(target.Rect.Min.X, y):][:target.Rect.Dx()]
}
