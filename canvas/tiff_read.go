package canvas

import (
	"bytes"
	"image"

	"golang.org/x/image/tiff"
)

func tiffSize(file []byte) (image.Point, error) {
	file, _ = inksAsRGBA(file)
	return sizeFrom(tiff.DecodeConfig)(file)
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
