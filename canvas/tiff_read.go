package canvas

import (
	"bytes"
	"image"

	"golang.org/x/image/tiff"
)

// tiffSize reads only the directory, which usually comes after the pixels.
func tiffSize(s stream) (image.Point, error) {
	start, err := s.Peek(8)
	if err != nil {
		return image.Point{}, err
	}
	d := directory{order: byteOrder(start)}
	if err := s.skip(int64(d.order.Uint32(start[4:]))); err != nil {
		return image.Point{}, err
	}
	d.fields, err = readFields(s, d.order)
	return image.Pt(d.number(tagWidth), d.number(tagHeight)), err
}

func decodeTIFF(file []byte) (image.Image, error) {
	file, inks := inksAsRGBA(file)
	img, err := tiff.Decode(bytes.NewReader(file))
	if gray, ok := img.(*image.Gray); ok && isInvertedFax(file) {
		for i := range gray.Pix {
			gray.Pix[i] ^= 0xff
		}
	}
	if err != nil || !inks {
		return img, err
	}
	cmyk := image.NewCMYK(img.Bounds())
	switch img := img.(type) {
	case *image.NRGBA:
		cmyk.Pix = img.Pix
	case *image.NRGBA64:
		for i := range cmyk.Pix {
			cmyk.Pix[i] = img.Pix[2*i]
		}
	}
	return cmyk, nil
}

// inksAsRGBA relabels a CMYK TIFF as RGB with alpha: the decoder does not know
// inks, but the samples lie the same way. It returns any other file as it is.
func inksAsRGBA(file []byte) (relabeled []byte, inks bool) {
	const unassociatedAlpha = 2
	d := readDirectory(file)
	if d.short(tagPhotometric) != photometricInks || d.short(tagSamples) != 4 {
		return file, false
	}
	d.setShort(tagPhotometric, photometricRGB)
	d.setShort(tagExtraSamples, unassociatedAlpha)
	return d.encoded(), true
}

// isInvertedFax reports a 1-bit file that the decoder reads as its negative,
// because it takes zero for white under any fax compression.
func isInvertedFax(file []byte) bool {
	const group3, group4 = 3, 4
	d := readDirectory(file)
	compression := d.short(tagCompression)
	return (compression == group3 || compression == group4) && d.short(tagPhotometric) == photometricGray
}
