package canvas

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func pngOf(t testing.TB, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func jpegOf(t testing.TB, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 85}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func wantError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got error %v, want one line with %q", err, phrase)
		}
	}
}

func TestMasksAsPeopleMakeThem(t *testing.T) {
	want := blob(image.Pt(90, 60))
	bounds := image.Rectangle{Max: want.Size()}
	paint := func(img draw.Image, target, surround color.Color) draw.Image {
		for x, y := range pixelsOf(bounds) {
			if img.Set(x, y, surround); want.At(x, y) {
				img.Set(x, y, target)
			}
		}
		return img
	}
	layer := func(target, surround color.Color) []byte {
		return pngOf(t, paint(image.NewNRGBA(bounds), target, surround))
	}
	cutCorner := paint(image.NewNRGBA(bounds), color.White, color.Black)
	cutCorner.Set(0, 0, color.Transparent)
	for name, file := range map[string][]byte{
		"white on black":           layer(color.White, color.Black),
		"128 on 127":               pngOf(t, paint(image.NewGray(bounds), gray(128), gray(127))),
		"red on black":             layer(color.NRGBA{255, 0, 0, 255}, color.Black),
		"black on a layer":         layer(color.Black, color.NRGBA{255, 255, 255, 0}),
		"white on a layer":         layer(color.White, color.Transparent),
		"see-through on a layer":   layer(color.NRGBA{0, 0, 200, 90}, color.Transparent),
		"white on black, with gap": pngOf(t, cutCorner),
		"1-bit":                    pngOf(t, paint(image.NewPaletted(bounds, color.Palette{color.White, color.Black}), color.White, color.Black)),
		"16-bit":                   pngOf(t, paint(image.NewGray16(bounds), color.White, color.Black)),
		"JPEG":                     jpegOf(t, paint(image.NewRGBA(bounds), color.White, color.Black)),
	} {
		got, err := DecodeMask(file, want.Size())
		if err != nil || mismatches(got, want) > 0 {
			t.Errorf("%s: wrong mask, error %v", name, err)
		}
	}
}

func TestMaskOfTheSameShapeIsScaled(t *testing.T) {
	want := blob(image.Pt(400, 300))
	for _, size := range []image.Point{{133, 100}, {134, 100}, {200, 150}, {1001, 750}} {
		antialiased := want.levels(size)
		got, err := DecodeMask(pngOf(t, &image.Gray{Pix: antialiased.Pix, Stride: size.X, Rect: antialiased.Rect}), want.Size())
		if err != nil || got.Size() != want.Size() || mismatches(got, want) > want.Count()/200 {
			t.Errorf("%v: wrong mask, error %v", size, err)
		}
	}
}

func TestUnusableMasksAreExplained(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mask.png")
	_, err := OpenMask(path, image.Pt(40, 30))
	wantError(t, err, "mask.png", "check its name")
	for _, c := range []struct {
		file    []byte
		phrases []string
	}{
		{blob(image.Pt(30, 40)).PNG(), []string{"30×40", "40×30"}},
		{blob(image.Pt(40, 33)).PNG(), []string{"40×33", "40×30"}},
		{NewMask(image.Pt(40, 30)).PNG(), []string{"is empty"}},
		{pngOf(t, image.NewNRGBA(image.Rect(0, 0, 40, 30))), []string{"is empty"}},
		{[]byte("text"), []string{"not an image"}},
	} {
		if err := os.WriteFile(path, c.file, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := OpenMask(path, image.Pt(40, 30))
		wantError(t, err, append(c.phrases, "mask.png")...)
	}
}

func TestMaskSurvivesItsPNG(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := drawMask(t)
		if got, err := DecodeMask(want.PNG(), want.Size()); err != nil || mismatches(got, want) > 0 {
			t.Fatalf("wrong mask, error %v", err)
		}
	})
}
