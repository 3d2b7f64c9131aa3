package canvas

import (
	"bytes"
	"image"
	"io"
	"slices"
	"testing"
)

func TestWrittenFilesStateTheirResolution(t *testing.T) {
	for name, w := range writers {
		for given, want := range map[DPI]DPI{0: DefaultDPI, 1: DefaultDPI, 72: 72, 600: 600, 254.5: 254.5} {
			var file bytes.Buffer
			if err := w.write(t.Context(), &file, WithDPI(noisePhoto(image.Pt(3, 2)), given)); err != nil {
				t.Fatal(err)
			}
			if p, err := DecodePhoto("", file.Bytes()); err != nil || p.DPI != want {
				t.Errorf("%s at %v dpi comes back as %+v, %v", name, given, p, err)
			}
		}
	}
}

func TestAJPEGStatesItsResolutionInAnyUnit(t *testing.T) {
	plain := jpegOf(t, noisePhoto(image.Pt(8, 8)).Pixels)
	for unit, want := range []DPI{0, 100, 254} {
		jfif := slices.Concat([]byte("\xff\xe0\x00\x10JFIF\x00\x01\x01"), []byte{byte(unit), 0, 100, 0, 100, 0, 0})
		if p, err := DecodePhoto("", slices.Concat(plain[:2], jfif, plain[2:])); err != nil || p.DPI != want {
			t.Errorf("unit %d gives %+v, %v", unit, p, err)
		}
	}
}

// A file in a zip cannot seek.
func TestAHeaderIsReadWithOrWithoutSeeking(t *testing.T) {
	var file bytes.Buffer
	if err := WriteTIFF(t.Context(), &file, noisePhoto(image.Pt(300, 200))); err != nil {
		t.Fatal(err)
	}
	for _, r := range []io.Reader{bytes.NewReader(file.Bytes()), &file} {
		if h, err := Inspect(r); err != nil || h.Size != image.Pt(300, 200) {
			t.Errorf("%T gives %v, %v", r, h.Size, err)
		}
	}
}
