package canvas

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"io"
	"testing"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"golang.org/x/image/tiff"
)

var writers = map[string]struct {
	write  func(context.Context, io.Writer, Picture) error
	decode func(io.Reader) (image.Image, error)
	tag    []byte
}{
	"PNG":  {WritePNG, png.Decode, []byte("sRGB")},
	"TIFF": {WriteTIFF, tiff.Decode, icc.Srgb_xyz_profile_data},
}

func TestWrittenFilesAreLosslessAndTagged(t *testing.T) {
	for name, w := range writers {
		// The last two fill one strip exactly, and three unevenly.
		for _, size := range []image.Point{{1, 1}, {3, 2}, {1024, 512}, {1201, 901}} {
			p := noisePhoto(size)
			var file bytes.Buffer
			if err := w.write(t.Context(), &file, p); err != nil {
				t.Fatal(err)
			}
			if !bytes.Contains(file.Bytes(), w.tag) {
				t.Errorf("%s is not tagged as sRGB", name)
			}
			got, err := w.decode(&file)
			if err != nil || got.Bounds() != p.Pixels.Rect || !bytes.Equal(got.(*image.RGBA).Pix, p.Pixels.Pix) {
				t.Errorf("%s at %v: wrong pixels, error %v", name, size, err)
			}
		}
	}
}

func TestWritingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, w := range writers {
		if err := w.write(ctx, io.Discard, noisePhoto(image.Pt(9, 9))); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestGeneratedPhotoCanBeEncoded(t *testing.T) {
	part := crop(noisePhoto(image.Pt(20, 20)).Pixels, image.Rect(3, 4, 15, 12))
	got, err := DecodePhoto("part", PhotoOf("part", part).Encoded())
	if err != nil || got.Size() != image.Pt(12, 8) || !bytes.Equal(row(got.Pixels, 7), row(part, 11)) {
		t.Errorf("wrong pixels, error %v", err)
	}
}
