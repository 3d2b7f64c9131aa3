package flow

import (
	"image"
	"io/fs"
	"math/rand/v2"
	"sync"

	"trompe/assets"
	"trompe/canvas"
)

var somePhotos = sync.OnceValue(func() (photos []*image.RGBA) {
	for _, name := range []string{"chelsea.png", "coffee.png"} {
		file, _ := fs.ReadFile(assets.Samples, name)
		p, err := canvas.DecodePhoto(name, file)
		if err != nil {
			panic(err)
		}
		photos = append(photos, p.Resized(canvas.Shrunk(p.Size(), TrainingSide)))
	}
	return photos
})

func somePatches(count int) []float32 {
	patches := make([]float32, count*Dims)
	sample(patches, somePhotos(), rand.NewPCG(1, 2))
	return patches
}
