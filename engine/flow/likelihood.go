package flow

import (
	"context"
	"image"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"
)

// Batch is how many patches to run at once: enough to fill a back end, and few
// enough to stay in cache and to cancel soon.
const Batch = 256

// UsualSeed is that of the noise in validation, and the default of every command.
const UsualSeed = 1

// InBatches splits count patches into batches and runs two at a time, so that
// the work around one overlaps the flow's on the other. newWorker is called for
// each of the two, to make its buffers.
func InBatches(ctx context.Context, count int, newWorker func() func(first, count int) error) error {
	const workers = 2
	group, ctx := errgroup.WithContext(ctx)
	for i := 0; i < workers && i*Batch < count; i++ {
		group.Go(func() error {
			work := newWorker()
			for first := i * Batch; first < count; first += workers * Batch {
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := work(first, min(Batch, count-first)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// BitsOf returns the bits per dimension of count patches. fill writes patch i,
// with its noise, and may be called concurrently.
func (f *Flow) BitsOf(ctx context.Context, count int, fill func(i int, patch []float32)) ([]float32, error) {
	bits := make([]float32, count)
	return bits, InBatches(ctx, count, func() func(int, int) error {
		patches := make([]float32, min(count, Batch)*Dims)
		return func(first, count int) error {
			for i := range count {
				fill(first+i, patches[i*Dims:][:Dims])
			}
			return f.Bits(ctx, patches[:count*Dims], bits[first:][:count])
		}
	})
}

// MeanBits returns the mean bits per dimension over the non-overlapping patches
// of img, with noise that depends only on seed. A side shorter than a patch is mirrored.
func (f *Flow) MeanBits(ctx context.Context, img *image.RGBA, seed uint64) (mean float64, patches int, err error) {
	across, down := max(1, img.Rect.Dx()/Side), max(1, img.Rect.Dy()/Side)
	bits, err := f.BitsOf(ctx, across*down, func(i int, patch []float32) {
		Cut(patch, img, image.Pt(i%across, i/across).Mul(Side))
		AddNoise(patch, rand.NewPCG(seed, uint64(i)))
	})
	for _, b := range bits {
		mean += float64(b) / float64(len(bits))
	}
	return mean, len(bits), err
}

// Validate returns the mean bits per dimension over the non-overlapping patches of all the photos.
func (f *Flow) Validate(ctx context.Context, photos []*image.RGBA) (float64, error) {
	sum, total := 0.0, 0
	for _, photo := range photos {
		mean, patches, err := f.MeanBits(ctx, photo, UsualSeed)
		if err != nil {
			return 0, err
		}
		sum, total = sum+mean*float64(patches), total+patches
	}
	return sum / float64(total), nil
}
