package canvas

import (
	"bytes"
	"compress/zlib"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

func decoded(t *testing.T, file []byte) *Photo {
	t.Helper()
	p, err := DecodePhoto("test", file)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// withChunk adds a chunk after a PNG's header.
func withChunk(file []byte, kind string, parts ...[]byte) []byte {
	const headerBytes = 33
	return slices.Concat(file[:headerBytes], chunk(kind, parts...), file[headerBytes:])
}

func withProfile(file, profile []byte) []byte {
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	_, _ = z.Write(profile)
	_ = z.Close()
	return withChunk(file, "iCCP", []byte("p\x00\x00"), packed.Bytes())
}

func exifWith(orientation uint16) []byte {
	d := readDirectory([]byte("MM\x00*\x00\x00\x00\x00"))
	d.setShort(tagOrientation, orientation)
	return d.encoded()
}

func TestEveryOrientation(t *testing.T) {
	stored := pngOf(t, &image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)})
	for n, want := range []string{"abc def", "abc def", "cba fed", "fed cba", "def abc", "ad be cf", "da eb fc", "fc eb da", "cf be ad", "abc def"} {
		p := decoded(t, withChunk(stored, "eXIf", exifWith(uint16(n))))
		var got []byte
		for x, y := range pixelsOf(p.Pixels.Rect) {
			if x == 0 && y > 0 {
				got = append(got, ' ')
			}
			got = append(got, p.Pixels.RGBAAt(x, y).R)
		}
		if string(got) != want {
			t.Errorf("orientation %d gives %q, want %q", n, got, want)
		}
	}
	for from, to := range map[int]int{1: 8, 8: 3, 3: 6, 6: 1, 2: 5} {
		if exifOrientations[from].turnedLeft() != exifOrientations[to] {
			t.Errorf("orientation %d turned left is not %d", from, to)
		}
	}
}

func TestColorsBecomeOpaqueSRGB(t *testing.T) {
	one := image.Rect(0, 0, 1, 1)
	of := func(c color.NRGBA) []byte {
		return pngOf(t, &image.NRGBA{Pix: []byte{c.R, c.G, c.B, c.A}, Stride: 4, Rect: one})
	}
	orange := color.NRGBA{200, 100, 50, 255}
	const displayP3, srgbCurve, linear = 12, 13, 8
	for name, c := range map[string]struct {
		file []byte
		want color.RGBA
	}{
		"transparent":      {of(color.NRGBA{}), gray(255)},
		"half transparent": {of(color.NRGBA{0, 100, 255, 128}), color.RGBA{127, 177, 255, 255}},
		"palette":          {pngOf(t, image.NewPaletted(one, color.Palette{orange})), color.RGBA(orange)},
		"16-bit":           {pngOf(t, &image.Gray16{Pix: []byte{0x80, 0x80}, Stride: 2, Rect: one}), gray(128)},
		"linear 16-bit":    {withChunk(pngOf(t, &image.Gray16{Pix: []byte{0, 100}, Stride: 2, Rect: one}), "cICP", []byte{1, linear, 0, 1}), gray(5)},
		"Display P3":       {withChunk(of(orange), "cICP", []byte{displayP3, srgbCurve, 0, 1}), color.RGBA{215, 93, 31, 255}},
		"sRGB profile":     {withProfile(of(orange), icc.Srgb_xyz_profile_data), color.RGBA(orange)},
		"damaged profile":  {withProfile(of(orange), bytes.Repeat([]byte{0xff}, 200)), color.RGBA(orange)},
		"damaged EXIF":     {withChunk(of(orange), "eXIf", []byte("II*\x00\xff\xff\xff\xff")), color.RGBA(orange)},
	} {
		if got := decoded(t, c.file).Pixels.RGBAAt(0, 0); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	if (metadata{icc: icc.Srgb_xyz_profile_data}).profile(false) != nil {
		t.Error("an sRGB profile takes the slow path")
	}
}

func TestCMYKTIFF(t *testing.T) {
	var file bytes.Buffer
	if err := tiff.Encode(&file, &image.NRGBA{Pix: []byte{255, 0, 51, 0}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}, nil); err != nil {
		t.Fatal(err)
	}
	d := readDirectory(file.Bytes())
	d.setShort(tagPhotometric, photometricInks)
	if got, want := decoded(t, d.encoded()).Pixels.RGBAAt(0, 0), (color.RGBA{0, 255, 204, 255}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAHugeImageIsRefusedFromItsHeader(t *testing.T) {
	header := be.AppendUint32(be.AppendUint32(nil, 20_000), 7_501)
	_, err := DecodePhoto("huge.png", slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", header, []byte{8, 2, 0, 0, 0})))
	wantError(t, err, "huge.png", "20000×7501", "150 megapixels")
}

// smallFiles returns a file of each format that Go can write.
func smallFiles(t testing.TB) [][]byte {
	p := noisePhoto(image.Pt(9, 7))
	var gifFile, bmpFile, tiffFile bytes.Buffer
	for _, err := range []error{gif.Encode(&gifFile, p.Pixels, nil), bmp.Encode(&bmpFile, p.Pixels), WriteTIFF(t.Context(), &tiffFile, p)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	tagged := withChunk(withProfile(p.Encoded(), icc.Srgb_xyz_profile_data), "eXIf", exifWith(6))
	return [][]byte{tagged, jpegOf(t, p.Pixels), gifFile.Bytes(), bmpFile.Bytes(), tiffFile.Bytes(),
		twoPixelTIFF(map[uint16][]int{tagPhotometric: {photometricGray}, tagBitsPerSample: {4}}, []byte{0x0e})}
}

func TestTruncatedFilesAreExplained(t *testing.T) {
	for _, file := range smallFiles(t) {
		decoded(t, file)
		for n := 0; n < len(file)-8; n += 7 {
			_, err := DecodePhoto("cut", file[:n:n])
			wantError(t, err, "cannot open cut: ")
		}
	}
}

func TestOpenPhotoGoesByContent(t *testing.T) {
	dir := t.TempDir()
	path, file := filepath.Join(dir, "Été 1.JPG"), noisePhoto(image.Pt(4, 3)).Encoded()
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	if p, err := OpenPhoto(path); err != nil || p.Name != "Été 1.JPG" || !bytes.Equal(p.File, file) {
		t.Errorf("wrong photo, error %v", err)
	}
	if !IsImageName(path) || IsImageName("notes.txt") || IsImageName("png") {
		t.Error("IsImageName is wrong")
	}
	_, err := OpenPhoto(dir)
	wantError(t, err, "is a folder")
}

func FuzzDecodePhoto(f *testing.F) {
	for _, file := range smallFiles(f) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if h, err := Inspect(bytes.NewReader(file)); err == nil && h.Size.X*h.Size.Y > 1<<20 {
			t.Skip("allowed, but slow")
		}
		if p, err := DecodePhoto("fuzz", file); err == nil && (p.Pixels.Rect.Empty() || !p.Pixels.Opaque()) {
			t.Error("the photo is empty or transparent")
		}
	})
}
