package canvas

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jsummers/gobmp"
	"github.com/kovidgoyal/imaging/jpeg"
	"github.com/kovidgoyal/imaging/webp"
)

// A format reads one kind of image file.
type format struct {
	name       string
	extensions []string // the usual one first
	recognizes func(file []byte) bool
	size       func(stream) (image.Point, error)
	decode     func(file []byte) (image.Image, error)
	metadata   func(file []byte) metadata
}

var formats = []format{
	{"PNG", []string{".png"}, startsWith("\x89PNG"), sizeFrom(png.DecodeConfig), reading(png.Decode), pngMetadata},
	{"JPEG", []string{".jpg", ".jpeg", ".jpe", ".jfif"}, startsWith("\xff\xd8"), sizeFrom(jpeg.DecodeConfig), reading(jpeg.Decode), jpegMetadata},
	{"WebP", []string{".webp"}, isWebP, sizeFrom(webp.DecodeConfig), decodeWebP, webpMetadata},
	{"TIFF", []string{".tif", ".tiff"}, startsWith("II*\x00", "MM\x00*", "II+\x00", "MM\x00+"), tiffSize, decodeTIFF, tiffMetadata},
	{"GIF", []string{".gif"}, startsWith("GIF87a", "GIF89a"), sizeFrom(gif.DecodeConfig), decodeGIF, noMetadata},
	{"BMP", []string{".bmp"}, startsWith("BM"), sizeFrom(gobmp.DecodeConfig), decodeBMP, noMetadata},
	{"AVIF", []string{".avif"}, hasBrand("avif", "avis"), heifSize, decodeAVIF, avifMetadata},
	{"HEIC", []string{".heic", ".heif", ".hif"}, hasBrand("heic", "heix", "mif1"), heifSize, decodeHEIC, heicMetadata},
}

// IsImageName reports whether a file's name promises an image that can be opened.
func IsImageName(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return slices.ContainsFunc(formats, func(f format) bool { return slices.Contains(f.extensions, extension) })
}

func (f format) damaged(cause error) error {
	detail, _, _ := strings.Cut(cause.Error(), "\n") // a stack trace may follow
	return fmt.Errorf("the %s data is damaged or of an unsupported kind (%s); save the image again, as PNG if you can", f.name, detail)
}

// guarded turns a panic into an error, since decoders trust their input too far.
func guarded[T any](read func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return read()
}

func sizeText(size image.Point) string { return fmt.Sprintf("%d×%d", size.X, size.Y) }

func startsWith(magics ...string) func([]byte) bool {
	return func(file []byte) bool {
		return slices.ContainsFunc(magics, func(magic string) bool { return bytes.HasPrefix(file, []byte(magic)) })
	}
}

func reading(decode func(io.Reader) (image.Image, error)) func([]byte) (image.Image, error) {
	return func(file []byte) (image.Image, error) { return decode(bytes.NewReader(file)) }
}

// decodeGIF places the first frame on the whole picture, of which it may be a part.
func decodeGIF(file []byte) (image.Image, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	frame, err := gif.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	whole := image.NewRGBA(image.Rect(0, 0, config.Width, config.Height))
	draw.Draw(whole, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return whole, nil
}

// decodeBMP hides the end of the file, which the decoder would take for the end
// of a run-length picture.
func decodeBMP(file []byte) (image.Image, error) {
	return gobmp.Decode(io.MultiReader(bytes.NewReader(file), cutShort{}))
}

type cutShort struct{}

func (cutShort) Read([]byte) (int, error) { return 0, errors.New("cut short") }

func isWebP(file []byte) bool {
	return len(file) > 20 && string(file[:4]) == "RIFF" && string(file[8:12]) == "WEBP"
}

// decodeWebP takes the first frame of an animation.
func decodeWebP(file []byte) (image.Image, error) {
	if header, err := webp.DecodeVP8XHeader(bytes.NewReader(file)); err != nil || header == nil || !header.Animation {
		return webp.Decode(bytes.NewReader(file))
	}
	animation, err := webp.DecodeAnimated(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	return animation.Frames[0].Frame, nil
}
