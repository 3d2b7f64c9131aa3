package canvas

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/color"
	"slices"

	"github.com/hhrutter/tiff"
)

// The decoder knows every compression, but only the commonest layouts of samples.
// For the others (inks, extra channels, separate planes, 2 or 4 bits) it is told
// that the file is 8-bit gray, and its bytes are made into pixels here.

// tiffSamples says how a file's pixels are laid out.
type tiffSamples struct {
	directory
	size                        image.Point
	bits, count, colors, planes int
	photometric                 int
}

func samplesOf(d directory) tiffSamples {
	const separate = 2
	s := tiffSamples{
		directory: d, size: image.Pt(d.number(tagWidth), d.number(tagHeight)), photometric: d.short(tagPhotometric),
		bits: max(d.number(tagBitsPerSample), 1), count: max(d.number(tagSamples), 1), planes: 1,
	}
	s.colors = map[int]int{photometricNegative: 1, photometricGray: 1, photometricPalette: 1, photometricRGB: 3, photometricInks: 4}[s.photometric]
	if d.short(tagPlanar) == separate {
		s.planes = s.count
	}
	return s
}

func (s tiffSamples) hasAlpha() bool {
	kind := s.number(tagExtraSamples)
	return s.count > s.colors && (kind == alphaAssociated || kind == alphaStraight)
}

func (s tiffSamples) decoderKnows() bool {
	const oldJPEG, newJPEG = 6, 7
	if c := s.short(tagCompression); c == oldJPEG || c == newJPEG || s.colors == 0 {
		return true // or else nobody here does
	}
	usual := s.count == s.colors && s.photometric != photometricInks || s.photometric == photometricRGB && s.count == 4 && s.hasAlpha()
	return usual && s.planes == 1 && s.bits != 2 && s.bits != 4
}

func (s tiffSamples) decode() (image.Image, error) {
	const most, unsigned = 8, 1
	if s.count < s.colors || s.count > most || 16%s.bits != 0 || s.number(tagSampleFormat) > unsigned {
		return nil, errors.New("its number or kind of channels")
	}
	planes := make([]*image.Gray, s.planes)
	for i := range planes {
		img, err := tiff.Decode(bytes.NewReader(s.planeAsGray(i)))
		if err != nil {
			return nil, err
		}
		planes[i] = img.(*image.Gray)
	}
	img, set := s.newImage()
	line := make([]uint16, s.size.X*s.count)
	for y := range s.size.Y {
		for i, plane := range planes {
			s.unpack(line[i:], plane.Pix[y*plane.Stride:])
		}
		s.undoPredictor(line)
		for x := range s.size.X {
			set(x, y, line[x*s.count:][:s.count])
		}
	}
	return img, nil
}

// planeAsGray returns a file whose gray pixels are the bytes of one plane.
func (s tiffSamples) planeAsGray(plane int) []byte {
	d := directory{file: slices.Clip(s.file), order: s.order}
	for _, tag := range []uint16{tagHeight, tagCompression, tagFillOrder, tagRowsPerStrip, tagTileHeight} {
		if f := s.find(tag); f.Count > 0 {
			d.set(f)
		}
	}
	for _, tag := range []uint16{tagWidth, tagTileWidth} {
		if width := s.number(tag); width > 0 {
			d.setLongs(tag, (width*s.count/s.planes*s.bits+7)/8)
		}
	}
	for _, tag := range []uint16{tagStripOffsets, tagStripBytes, tagTileOffsets, tagTileBytes} {
		if all := s.numbers(tag); len(all) > 0 {
			d.setLongs(tag, all[plane*len(all)/s.planes:(plane+1)*len(all)/s.planes]...)
		}
	}
	d.setShort(tagBitsPerSample, 8)
	d.setShort(tagPhotometric, photometricGray)
	return d.encoded()
}

// unpack spreads one plane's row over a line in which the planes alternate.
func (s tiffSamples) unpack(line []uint16, packed []byte) {
	for i := range s.size.X * s.count / s.planes {
		if bit := i * s.bits; s.bits == 16 {
			line[i*s.planes] = s.order.Uint16(packed[bit/8:])
		} else {
			line[i*s.planes] = uint16(packed[bit/8]>>(8-s.bits-bit%8)) & s.top()
		}
	}
}

func (s tiffSamples) top() uint16 { return uint16(1<<s.bits - 1) }

// undoPredictor adds up differences, which start afresh in each tile.
func (s tiffSamples) undoPredictor(line []uint16) {
	if s.short(tagPredictor) != horizontalDifferences {
		return
	}
	for tile := range slices.Chunk(line, s.count*cmp.Or(s.number(tagTileWidth), s.size.X)) {
		for i := s.count; i < len(tile); i++ {
			tile[i] = (tile[i] + tile[i-s.count]) & s.top()
		}
	}
}

// newImage returns a blank image, and the function that sets a pixel from its samples.
func (s tiffSamples) newImage() (image.Image, func(x, y int, samples []uint16)) {
	area, scale := image.Rectangle{Max: s.size}, 0xffff/s.top()
	hasAlpha, associated := s.hasAlpha(), s.number(tagExtraSamples) == alphaAssociated
	alpha := func(samples []uint16) uint16 {
		if hasAlpha {
			return scale * samples[s.colors]
		}
		return 0xffff
	}
	if s.photometric == photometricInks {
		img := image.NewCMYK(area)
		return img, func(x, y int, samples []uint16) {
			cover := uint64(alpha(samples)) // less ink leaves white paper
			if associated {
				cover = 0xffff
			}
			for i, ink := range samples[:4] {
				img.Pix[img.PixOffset(x, y)+i] = byte((uint64(scale*ink)*cover/0xffff + 128) / 257)
			}
		}
	}
	img, rgb := image.NewNRGBA64(area), s.colorReader()
	set := func(x, y int, samples []uint16) {
		r, g, b := rgb(samples)
		img.SetNRGBA64(x, y, color.NRGBA64{r, g, b, alpha(samples)})
	}
	if associated {
		return (*image.RGBA64)(img), set
	}
	return img, set
}

func (s tiffSamples) colorReader() func(samples []uint16) (r, g, b uint16) {
	scale := 0xffff / s.top()
	switch s.photometric {
	case photometricRGB:
		return func(v []uint16) (r, g, b uint16) { return scale * v[0], scale * v[1], scale * v[2] }
	case photometricPalette:
		palette, n := s.numbers(tagPalette), 1<<s.bits
		return func(v []uint16) (r, g, b uint16) {
			return uint16(palette[v[0]]), uint16(palette[n+int(v[0])]), uint16(palette[2*n+int(v[0])])
		}
	case photometricNegative:
		return func(v []uint16) (r, g, b uint16) { return ^(scale * v[0]), ^(scale * v[0]), ^(scale * v[0]) }
	}
	return func(v []uint16) (r, g, b uint16) { return scale * v[0], scale * v[0], scale * v[0] }
}
