package canvas

import (
	"image"
	"image/color"
)

// opaque is the alpha bits of a pixel read as a little-endian word.
const opaque = 0xff << 24

// A rowReader fills out with one row of a decoded image, as 8-bit RGBA that is
// not premultiplied. It is for one goroutine.
type rowReader func(y int, out []byte)

// rowsOf reads an image whose origin is (0, 0), through p unless that is nil.
func rowsOf(img image.Image, coding ycbcrCoding, p *profile) rowReader {
	switch img.(type) {
	case *image.Gray16, *image.RGBA64, *image.NRGBA64:
		return deepRows(img, p)
	}
	read := storedRows(img, coding, p != nil)
	if p == nil {
		return read
	}
	return func(y int, out []byte) {
		read(y, out)
		p.convert(out)
	}
}

// storedRows reads 8-bit samples; with keepInks, CMYK stays CMYK.
func storedRows(img image.Image, coding ycbcrCoding, keepInks bool) rowReader {
	switch img := img.(type) {
	case *image.YCbCr:
		return ycbcrRows(img, coding)
	case *image.NYCbCrA:
		return withAlpha(ycbcrRows(&img.YCbCr, coding), img.A, img.AStride)
	case *image.NRGBA:
		return copiedRows(img.Pix, img.Stride)
	case *image.Gray:
		return indexedRows(img.Pix, img.Stride, grays())
	case *image.Paletted:
		return indexedRows(img.Pix, img.Stride, img.Palette)
	case *image.RGBA:
		if img.Opaque() {
			return copiedRows(img.Pix, img.Stride)
		}
	case *image.CMYK:
		if keepInks {
			return copiedRows(img.Pix, img.Stride)
		}
	}
	return deepRows(img, nil)
}

func copiedRows(pix []byte, stride int) rowReader {
	return func(y int, out []byte) { copy(out, pix[y*stride:]) }
}

func withAlpha(read rowReader, alpha []byte, stride int) rowReader {
	return func(y int, out []byte) {
		read(y, out)
		for x, a := range alpha[y*stride:][:len(out)/4] {
			out[4*x+3] = a
		}
	}
}

func grays() color.Palette {
	palette := make(color.Palette, 256)
	for i := range palette {
		palette[i] = color.Gray{Y: byte(i)}
	}
	return palette
}

func indexedRows(pix []byte, stride int, palette color.Palette) rowReader {
	var table [256][4]byte
	for i, entry := range palette[:min(len(palette), len(table))] {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		table[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	return func(y int, out []byte) {
		for x, index := range pix[y*stride:][:len(out)/4] {
			*(*[4]byte)(out[4*x:]) = table[index]
		}
	}
}

// deepRows reads any image, and rounds to 8 bits only after the profile: a
// linear 16-bit file would otherwise lose its shadows.
func deepRows(img image.Image, p *profile) rowReader {
	at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(img.At(x, y)).(color.RGBA64) }
	if deep, ok := img.(image.RGBA64Image); ok {
		at = deep.RGBA64At
	}
	pixel := pixelOf
	if p != nil {
		pixel = p.rgb
	}
	return func(y int, out []byte) {
		for x := range len(out) / 4 {
			c := at(x, y)
			a := float64(max(c.A, 1))
			le.PutUint32(out[4*x:], pixel(float64(c.R)/a, float64(c.G)/a, float64(c.B)/a))
			out[4*x+3] = byte((uint32(c.A) + 128) / 257)
		}
	}
}
