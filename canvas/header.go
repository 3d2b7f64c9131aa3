package canvas

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
)

// Limits on an image, both checked before anything is decoded.
const (
	MaxPixels    = 150_000_000
	MaxFileBytes = 1 << 30
)

// A Header is what is known of an image file without decoding it.
type Header struct {
	Size      image.Point // as stored, before it is turned upright
	Extension string      // the usual one for its format, with the dot

	format format
}

// Inspect recognizes an image file by its content and checks it against the
// limits. It keeps none of the pixels, and seeks past them if r can.
func Inspect(r io.Reader) (Header, error) {
	const signatureBytes = 256
	s := stream{bufio.NewReader(r), r}
	start, _ := s.Peek(signatureBytes) // a file may be shorter
	i := slices.IndexFunc(formats, func(f format) bool { return f.recognizes(start) })
	if i < 0 {
		return Header{}, errors.New("it is not an image in a known format; use PNG, JPEG, WebP, TIFF, GIF, BMP, HEIC or AVIF")
	}
	f := formats[i]
	size, err := guarded(func() (image.Point, error) { return f.size(s) })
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

// A stream is a file that is read forward only.
type stream struct {
	*bufio.Reader
	source io.Reader
}

func (s stream) skip(n int64) error {
	if seeker, ok := s.source.(io.Seeker); ok {
		if _, err := seeker.Seek(n-int64(s.Buffered()), io.SeekCurrent); err == nil {
			s.Reset(s.source)
			return nil
		}
	}
	_, err := io.CopyN(io.Discard, s, n)
	return err
}

func sizeFrom(decode func(io.Reader) (image.Config, error)) func(stream) (image.Point, error) {
	return func(s stream) (image.Point, error) {
		config, err := decode(s)
		return image.Pt(config.Width, config.Height), err
	}
}
