package flow

import (
	"image"
	"math/rand/v2"
)

// TrainingSide is the short side to which larger training photos are shrunk, as the authors did.
const TrainingSide = 256

// symmetries lists, for each of a square's eight, where each pixel comes from.
var symmetries = func() (all [8][Side * Side]uint8) {
	for s := range all {
		for i := range all[s] {
			x, y := i%Side, i/Side
			if s&1 != 0 {
				x = Side - 1 - x
			}
			if s&2 != 0 {
				y = Side - 1 - y
			}
			if s&4 != 0 {
				x, y = y, x
			}
			all[s][i] = uint8(y*Side + x)
		}
	}
	return all
}()

// Turn copies a patch in one of a square's eight symmetries; 0 leaves it as it is.
func Turn(dst, src []float32, symmetry int) {
	for i, from := range &symmetries[symmetry%len(symmetries)] {
		*(*[3]float32)(dst[3*i:]) = [3]float32(src[3*int(from):])
	}
}

// sample fills patches from random places in random photos, turned and mirrored
// at random so that the model favors no direction.
func sample(patches []float32, photos []*image.RGBA, source *rand.PCG) {
	rng := rand.New(source)
	var upright [Dims]float32
	for at := 0; at < len(patches); at += Dims {
		photo := photos[rng.IntN(len(photos))]
		Cut(upright[:], photo, image.Pt(rng.IntN(max(1, photo.Rect.Dx()-Side+1)), rng.IntN(max(1, photo.Rect.Dy()-Side+1))))
		Turn(patches[at:], upright[:], rng.IntN(len(symmetries)))
	}
	AddNoise(patches, source)
}
