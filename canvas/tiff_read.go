package canvas

import (
	"bytes"
	"errors"
	"image"

	"github.com/hhrutter/tiff"
)

// tiffSize reads only the directory, which usually comes after the pixels.
func tiffSize(s stream) (image.Point, error) {
	start, err := s.Peek(8)
	if err != nil {
		return image.Point{}, err
	}
	if bytes.ContainsRune(start[2:4], '+') {
		return image.Point{}, errors.New("BigTIFF")
	}
	d := directory{order: byteOrder(start)}
	if err := s.skip(int64(d.order.Uint32(start[4:]))); err != nil {
		return image.Point{}, err
	}
	// Width and height fit in their fields, so the directory needs no file.
	d.fields, err = readFields(s, d.order)
	return image.Pt(d.number(tagWidth), d.number(tagHeight)), err
}

func decodeTIFF(file []byte) (image.Image, error) {
	d := readDirectory(file)
	if s := samplesOf(d); !s.decoderKnows() {
		return s.decode()
	}
	img, err := tiff.Decode(bytes.NewReader(file))
	if gray, ok := img.(*image.Gray); ok && d.isInvertedFax() {
		for i := range gray.Pix {
			gray.Pix[i] ^= 0xff
		}
	}
	return img, err
}

// isInvertedFax reports a 1-bit file that the decoder reads as its negative,
// because it takes zero for white under any fax compression.
func (d directory) isInvertedFax() bool {
	const group3, group4 = 3, 4
	compression := d.short(tagCompression)
	return (compression == group3 || compression == group4) && d.short(tagPhotometric) == photometricGray
}
