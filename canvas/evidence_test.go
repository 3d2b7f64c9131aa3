//go:build evidence

package canvas

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

func magick(t *testing.T, args ...string) []byte {
	t.Helper()
	var complaint bytes.Buffer
	cmd := exec.Command("convert", args...)
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("convert %s: %v: %s", args, err, &complaint)
	}
	return out
}

// byMagick decodes a file with ImageMagick and Little CMS.
func byMagick(t *testing.T, path string) *image.RGBA {
	t.Helper()
	srgb := filepath.Join(t.TempDir(), "srgb.icc")
	if err := os.WriteFile(srgb, icc.Srgb_xyz_profile_data, 0o600); err != nil {
		t.Fatal(err)
	}
	convert := []string{"-colorspace", "sRGB"}
	if filepath.Ext(path) == ".png" {
		convert = []string{"-set", "colorspace", "sRGB"} // like most editors, Trompe takes no gAMA chunk for a profile
	}
	if exec.Command("convert", path+"[0]", "icc:-").Run() == nil {
		convert = []string{"-intent", "Relative", "-black-point-compensation", "-profile", srgb}
	}
	img, err := png.Decode(bytes.NewReader(magick(t, slices.Concat([]string{path + "[0]", "-auto-orient"}, convert,
		strings.Fields("-background white -alpha remove -strip -quality 0 PNG48:-"))...)))
	if err != nil {
		t.Fatal(err)
	}
	pixels := image.NewRGBA(img.Bounds())
	draw.Draw(pixels, pixels.Rect, img, image.Point{}, draw.Src)
	return pixels
}

func compareWithMagick(t *testing.T, path string) {
	t.Helper()
	got, err := OpenPhoto(path)
	if err != nil {
		t.Fatal(err)
	}
	want, sum := byMagick(t, path), 0
	if got.Pixels.Rect != want.Rect {
		t.Fatalf("the size is %v, want %v", got.Size(), want.Rect.Size())
	}
	for i, v := range want.Pix {
		sum += int(max(v, got.Pixels.Pix[i]) - min(v, got.Pixels.Pix[i]))
	}
	mean := float64(sum) / float64(len(want.Pix)/4*3)
	if t.Logf("%.2f levels apart on average", mean); mean > 2 {
		t.Fail()
	}
}

// checkTruncated wants a file that is cut short to be refused, or else to have lost no pixel.
func checkTruncated(t *testing.T, path string) {
	t.Helper()
	whole, err := OpenPhoto(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, tenths := range []int{1, 5, 9} {
		p, err := DecodePhoto("cut", whole.File[:len(whole.File)*tenths/10])
		if err == nil && !bytes.Equal(p.Pixels.Pix, whole.Pixels.Pix) {
			t.Errorf("%d0%% of the file opens, with other pixels", tenths)
		}
	}
}

func TestEvidenceThatRealFilesMatchImageMagick(t *testing.T) {
	paths, _ := fs.Glob(os.DirFS(examples), "*/*")
	if len(paths) == 0 {
		t.Skipf("the example files are not in %s", examples)
	}
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			checkTruncated(t, filepath.Join(examples, path))
			if strings.HasPrefix(path, "heic/") {
				t.Skip("Debian 12's libheif misreads these; TestRealFilesMatchOtherDecoders has a later one's colors")
			}
			compareWithMagick(t, filepath.Join(examples, path))
		})
	}
}

func TestEvidenceThatFilesSavedInManyWaysOpen(t *testing.T) {
	const fading = "-alpha set -channel A -fx i/w +channel "
	for name, options := range map[string]string{
		"interlaced.png": "-interlace PNG", "deep.png": "-define png:bit-depth=16", "palette.png": "-colors 64 -type Palette",
		"gray-alpha.png": "-colorspace Gray " + fading, "1-bit.png": "-monochrome", "deep-alpha.png": fading + "-define png:bit-depth=16",

		"progressive.jpg": "-interlace JPEG", "gray.jpg": "-colorspace Gray", "cmyk.jpg": "-colorspace CMYK",
		"420.jpg": "-sampling-factor 2x2", "422.jpg": "-sampling-factor 2x1", "440.jpg": "-sampling-factor 1x2", "411.jpg": "-sampling-factor 4x1",

		"lossy.webp": "", "lossless.webp": "-define webp:lossless=true", "alpha.webp": fading, "lossless-alpha.webp": fading + "-define webp:lossless=true",

		"plain.tif": "-compress None", "lzw.tif": "-compress LZW", "zip.tif": "-compress Zip", "packbits.tif": "-compress RLE",
		"jpeg.tif": "-compress JPEG", "jpeg-ycbcr.tif": "-colorspace YCbCr -compress JPEG", "jpeg-gray.tif": "-colorspace Gray -compress JPEG",
		"deep.tif": "-depth 16 -compress LZW", "big-endian.tif": "-depth 16 -define tiff:endian=msb", "tiled.tif": "-define tiff:tile-geometry=64x64",
		"planar.tif": "-interlace Plane", "alpha.tif": fading, "premultiplied.tif": fading + "-define tiff:alpha=associated",
		"gray.tif": "-colorspace Gray", "deep-gray.tif": "-colorspace Gray -depth 16", "gray-alpha.tif": "-colorspace Gray " + fading,
		"4-bit.tif": "-colorspace Gray -depth 4", "palette.tif": "-colors 200 -type Palette", "16-colors.tif": "-colors 16 -type Palette",
		"cmyk.tif": "-colorspace CMYK", "deep-cmyk.tif": "-colorspace CMYK -depth 16", "cmyk-cutout.tif": "-colorspace CMYK -alpha set -channel A -fx i>99 +channel",
		"1-bit.tif": "-monochrome -depth 1", "fax4.tif": "-monochrome -compress Group4",
		"turned.tif": "-orient RightTop", "pages.tif": "( +clone -negate )",
		"planar-deep.tif": "-interlace Plane -depth 16 -compress LZW", "cmyk-tiled.tif": "-colorspace CMYK -compress Zip -define tiff:tile-geometry=64x64",
		"negative.tif": "-colorspace Gray -define quantum:polarity=min-is-white",

		"plain.gif": "", "interlaced.gif": "-interlace GIF", "transparent.gif": fading, "animated.gif": "( +clone -negate )",

		"plain.bmp": "", "v3.bmp": "-define bmp:format=bmp3", "os2.bmp": "-define bmp:format=bmp2", "alpha.bmp": fading, "1-bit.bmp": "-monochrome",
		"palette.bmp": "-colors 200 -type Palette -compress None", "rle.bmp": "-colors 200 -type Palette -compress RLE",
		"16-colors.bmp": "-colors 16 -type Palette", "565.bmp": "-define bmp:subtype=RGB565",

		"plain.heic": "", "gray.heic": "-colorspace Gray", "plain.avif": "", "gray.avif": "-colorspace Gray",
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), name)
			magick(t, slices.Concat([]string{"../assets/samples/coffee.png", "-crop", "301x203+150+50", "+repage"}, strings.Fields(options), []string{path})...)
			compareWithMagick(t, path)
			checkTruncated(t, path)
		})
	}
}

// ImageMagick brings libheif. The decoder looks for it under the name that its
// development package adds, and with it misreads half-transparent.heic.
func TestEvidenceThatTheSystemsCodecsAreNotUsed(t *testing.T) {
	installed, _ := filepath.Glob("/usr/lib/*/libheif.so.1")
	if len(installed) == 0 {
		t.Skip("libheif is not where Debian puts it")
	}
	dir := t.TempDir()
	if err := os.Symlink(installed[0], filepath.Join(dir, "libheif.so")); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(os.Args[0], "-test.run", "TestDecoderFaultsAreMended")
	cmd.Env = append(os.Environ(), "LD_LIBRARY_PATH="+dir)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
