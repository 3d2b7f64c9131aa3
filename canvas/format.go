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

	"github.com/kovidgoyal/imaging/jpeg"
	"github.com/kovidgoyal/imaging/webp"
	"golang.org/x/image/bmp"
)

// Limits on an image, both checked before anything is decoded.
const (
	MaxPixels    = 150_000_000
	MaxFileBytes = 1 << 30
)

// A format reads one kind of image file.
type format struct {
	name       string
	extensions []string // the usual one first
	recognizes func(file []byte) bool
	size       func(file []byte) (image.Point, error)
	decode     func(file []byte) (image.Image, error)
	metadata   func(file []byte) metadata
}

var formats = []format{
	{"PNG", []string{".png"}, startsWith("\x89PNG"), sizeFrom(png.DecodeConfig), reading(png.Decode), pngMetadata},
	{"JPEG", []string{".jpg", ".jpeg", ".jpe", ".jfif"}, startsWith("\xff\xd8"), sizeFrom(jpeg.DecodeConfig), reading(jpeg.Decode), embeddedMetadata},
	{"WebP", []string{".webp"}, isWebP, sizeFrom(webp.DecodeConfig), decodeWebP, webpMetadata},
	{"TIFF", []string{".tif", ".tiff"}, startsWith("II*\x00", "MM\x00*"), tiffSize, decodeTIFF, tiffMetadata},
	{"GIF", []string{".gif"}, startsWith("GIF87a", "GIF89a"), sizeFrom(gif.DecodeConfig), decodeGIF, noMetadata},
	{"BMP", []string{".bmp"}, startsWith("BM"), sizeFrom(bmp.DecodeConfig), reading(bmp.Decode), noMetadata},
	{"AVIF", []string{".avif"}, hasBrand("avif", "avis"), heifSize, decodeAVIF, avifMetadata},
	{"HEIC", []string{".heic", ".heif", ".hif"}, hasBrand("heic", "heix", "mif1"), heifSize, decodeHEIC, heicMetadata},
}

// IsImageName reports whether a file's name promises an image that can be opened.
func IsImageName(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return slices.ContainsFunc(formats, func(f format) bool { return slices.Contains(f.extensions, extension) })
}

// A Header is what is known of an image file without decoding it.
type Header struct {
	Size      image.Point // as stored, before it is turned upright
	Extension string      // the usual one for its format, with the dot

	format format
}

// Inspect recognizes an image file by its content and checks it against the limits.
func Inspect(file []byte) (Header, error) {
	i := slices.IndexFunc(formats, func(f format) bool { return f.recognizes(file) })
	if i < 0 {
		return Header{}, errors.New("it is not an image in a known format; use PNG, JPEG, WebP, TIFF, GIF, BMP, HEIC or AVIF")
	}
	f := formats[i]
	size, err := guarded(func() (image.Point, error) { return f.size(file) })
	switch {
	case err != nil:
		return Header{}, f.damaged(err)
	case size.X < 1 || size.Y < 1:
		return Header{}, f.damaged(errors.New("no pixels"))
	case float64(size.X)*float64(size.Y) > MaxPixels:
		return Header{}, fmt.Errorf("it has %s pixels, over the limit of %d megapixels; scale it down first", sizeText(size), MaxPixels/1_000_000)
	}
	return Header{size, f.extensions[0], f}, nil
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

func sizeFrom(decode func(io.Reader) (image.Config, error)) func([]byte) (image.Point, error) {
	return func(file []byte) (image.Point, error) {
		config, err := decode(bytes.NewReader(file))
		return image.Pt(config.Width, config.Height), err
	}
}

// decodeGIF places the first frame on the whole picture, of which it may be a part.
func decodeGIF(file []byte) (image.Image, error) {
	size, err := sizeFrom(gif.DecodeConfig)(file)
	if err != nil {
		return nil, err
	}
	frame, err := gif.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	whole := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(whole, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return whole, nil
}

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
