package training

import (
	"context"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"trompe/canvas"
	"trompe/engine/flow"
)

// MaxPhotos bounds the memory of a training set, at about 400 kB a photo.
const MaxPhotos = 10_000

// decoders is how many photos are decoded at once, each of which may be large.
const decoders = 4

// Shrink returns a photo as training sees it.
func Shrink(p *canvas.Photo) *image.RGBA {
	return p.Resized(canvas.Shrunk(p.Size(), flow.TrainingSide))
}

// ReadPhotos reads an image, or the images in a folder and its sub-folders. It
// skips, and lists, those of a folder that cannot be read.
func ReadPhotos(ctx context.Context, path string) (photos []*image.RGBA, skipped []error, err error) {
	paths, err := imagesIn(path)
	if err != nil {
		return nil, nil, err
	}
	photos, skipped = make([]*image.RGBA, len(paths)), make([]error, len(paths))
	var group errgroup.Group
	group.SetLimit(decoders)
	for i, path := range paths {
		group.Go(func() error {
			if ctx.Err() == nil {
				var p *canvas.Photo
				if p, skipped[i] = canvas.OpenPhoto(path); p != nil {
					photos[i] = Shrink(p)
				}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, nil, err
	}
	if photos = slices.DeleteFunc(photos, func(p *image.RGBA) bool { return p == nil }); len(photos) == 0 {
		return nil, nil, skipped[0]
	}
	return photos, slices.DeleteFunc(skipped, func(err error) bool { return err == nil }), nil
}

func imagesIn(root string) (paths []string, err error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, nil //nolint:nilerr // opening it as an image explains what is wrong
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch hidden := path != "." && strings.HasPrefix(filepath.Base(path), "."); {
		case err != nil:
			return fmt.Errorf("cannot read the folder %s: %w", root, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && canvas.IsImageName(path):
			paths = append(paths, filepath.Join(root, path))
		}
		if len(paths) > MaxPhotos {
			return fmt.Errorf("%s holds more than the limit of %d images; choose a smaller folder", root, MaxPhotos)
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("there are no images in %s; choose a folder of photos", root)
	}
	return paths, err
}
