package export

import (
	"bytes"
	"image"
	"image/jpeg"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"trompe/canvas"
	"trompe/engine/illusion"
)

func TestAnExportTellsItsResolutionAndNothingOfTheCamera(t *testing.T) {
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	const camera = "Nikon, at home"
	exif := "Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00" + "\x0f\x01\x02\x00\x0f\x00\x00\x00\x1a\x00\x00\x00" + "\x00\x00\x00\x00" + camera + "\x00"
	source, err := canvas.DecodePhoto("", slices.Concat([]byte{0xff, 0xd8, 0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), plain.Bytes()[2:]))
	if err != nil {
		t.Fatal(err)
	}
	scene := illusion.Scene{DPI: 150, Panels: []illusion.Panel{{Picture: source, Target: canvas.NewMask(source.Size()).Invert()}}}
	for _, name := range []string{"out.png", "out.TIF"} {
		path := filepath.Join(t.TempDir(), name)
		if err := Scene(t.Context(), path, scene); err != nil {
			t.Fatal(err)
		}
		if got, err := canvas.OpenPhoto(path); err != nil || got.DPI != 150 || strings.Contains(read(t, path), camera) {
			t.Errorf("%s is %q, %v", name, read(t, path), err)
		}
	}
}
