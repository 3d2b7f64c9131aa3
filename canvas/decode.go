package canvas

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
)

// OpenPhoto reads an image file. See [DecodePhoto].
func OpenPhoto(path string) (*Photo, error) {
	file, err := readImageFile(path)
	if err != nil {
		return nil, err
	}
	return DecodePhoto(filepath.Base(path), file)
}

// ReadFile reads a file of at most limit bytes, with errors in plain words.
func ReadFile(path string, limit int64) ([]byte, error) {
	return readChecked(path, limit, func(io.Reader) error { return nil })
}

// readImageFile refuses what it can from the header, before it reads the rest.
func readImageFile(path string) ([]byte, error) {
	return readChecked(path, MaxFileBytes, func(r io.Reader) error {
		_, err := Inspect(r)
		return err
	})
}

func readChecked(path string, limit int64, check func(io.Reader) error) (file []byte, err error) {
	if err = checkFile(path, limit, check); err == nil {
		file, err = os.ReadFile(path)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%w; check its name and permissions", failure.Err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return file, nil
}

func checkFile(path string, limit int64, check func(io.Reader) error) error {
	switch info, err := os.Stat(path); {
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder; name a file in it")
	case info.Size() > limit:
		return fmt.Errorf("it is over the limit of %d MiB; use a smaller file", limit>>20)
	case !info.Mode().IsRegular():
		return nil // a pipe can be read only once
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return check(file)
}

// DecodePhoto recognizes an image by its content, turns it upright, converts it
// to sRGB and flattens it over white. The photo keeps file.
func DecodePhoto(name string, file []byte) (*Photo, error) {
	img, dpi, err := decode(file, true)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	pixels := (*image.RGBA)(img)
	Bands(pixels.Rect, func(band image.Rectangle) {
		for y := band.Min.Y; y < band.Max.Y; y++ {
			flatten(row(pixels, y))
		}
	})
	return &Photo{Name: name, File: file, Pixels: pixels, DPI: dpi}, nil
}

// Encoded returns a file that decodes to the photo's pixels: File, or a PNG if
// the photo was generated.
func (p *Photo) Encoded() []byte {
	if p.File != nil {
		return p.File
	}
	var file bytes.Buffer
	_ = EncodePNG(&file, p.Pixels) // a Buffer takes every write
	return file.Bytes()
}

// flatten lays straight RGBA over white.
func flatten(pixels []byte) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		if alpha := int(pixels[3]); alpha < 255 {
			for i, v := range pixels[:3] {
				pixels[i] = byte(255 - ((255-int(v))*alpha+127)/255)
			}
			pixels[3] = 255
		}
	}
}

// decode returns a file's upright pixels: in sRGB, or with the values it stores.
func decode(file []byte, toSRGB bool) (*image.NRGBA, DPI, error) {
	header, err := Inspect(bytes.NewReader(file))
	if err != nil {
		return nil, 0, err
	}
	f, m := header.format, metadata{}
	img, err := guarded(func() (*image.NRGBA, error) {
		stored, err := f.decode(file)
		if err != nil {
			return nil, err
		}
		m, _ = guarded(func() (metadata, error) { return f.metadata(file), nil })
		if !toSRGB {
			m.icc, m.cicp.IsSet = nil, false
		}
		return develop(stored, m)
	})
	if err != nil {
		return nil, 0, f.damaged(err)
	}
	return img, m.dpi, nil
}

// develop applies a file's metadata to its samples, in one pass on all cores.
func develop(stored image.Image, m metadata) (*image.NRGBA, error) {
	area := stored.Bounds()
	if area.Empty() {
		return nil, errors.New("no pixels")
	}
	if m.crop.Overlaps(area) {
		area = area.Intersect(m.crop)
	}
	_, inks := stored.(*image.CMYK)
	p := m.profile(inks)
	size, start, step := m.orientation.layout(area.Size())
	dst := image.NewNRGBA(image.Rectangle{Max: size})
	var failure atomic.Pointer[error]
	Bands(area, func(band image.Rectangle) {
		_, err := guarded(func() (struct{}, error) {
			read, line := rowsOf(stored, m.ycbcr, p), make([]byte, 4*stored.Bounds().Dx())
			for y := band.Min.Y; y < band.Max.Y; y++ {
				read(y, line)
				scatter(dst.Pix, line[4*area.Min.X:4*area.Max.X], start+(y-area.Min.Y)*step.Y, step.X)
			}
			return struct{}{}, nil
		})
		if err != nil {
			failure.Store(&err)
		}
	})
	if err := failure.Load(); err != nil {
		return nil, *err
	}
	return dst, nil
}

// scatter copies a row of pixels to dst, from pixel at on, step pixels apart.
func scatter(dst, pixels []byte, at, step int) {
	if step == 1 {
		copy(dst[4*at:], pixels)
		return
	}
	for ; len(pixels) >= 4; pixels, at = pixels[4:], at+step {
		le.PutUint32(dst[4*at:], le.Uint32(pixels))
	}
}
