package canvas

import (
	"bytes"
	"cmp"
	"image"

	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
)

// metadata says how a file's decoded samples are to be shown. Its zero value
// means upright sRGB. Damaged metadata is passed over, as viewers do.
type metadata struct {
	crop        image.Rectangle // empty for the whole image
	orientation orientation
	ycbcr       ycbcrCoding
	dpi         DPI
	icc         []byte
	cicp        meta.CodingIndependentCodePoints // takes precedence over icc
}

func noMetadata([]byte) metadata { return metadata{} }

// embeddedMetadata reads the EXIF block and color profile of PNG, JPEG or WebP.
func embeddedMetadata(file []byte) metadata {
	data, _, err := autometa.Load(bytes.NewReader(file))
	if err != nil || data == nil {
		return metadata{}
	}
	profile, _ := data.ICCProfileData()
	exif := bytes.TrimPrefix(data.ExifData(), []byte("Exif\x00\x00"))
	m := tiffMetadata(exif)
	m.icc = profile
	return m
}

func jpegMetadata(file []byte) metadata {
	m := embeddedMetadata(file)
	m.dpi = cmp.Or(m.dpi, jfifDPI(file))
	return m
}

// pngMetadata adds the cICP and pHYs chunks, which autometa overlooks.
func pngMetadata(file []byte) metadata {
	const signatureBytes, framingBytes = 8, 12
	m := embeddedMetadata(file)
	for rest := file[signatureBytes:]; string(rest[4:8]) != "IDAT"; rest = rest[framingBytes+be.Uint32(rest):] {
		switch string(rest[4:8]) {
		case "pHYs":
			m.dpi = pngDPI(rest[8:])
		case "cICP":
			m.cicp = meta.CodingIndependentCodePoints{IsSet: true, ColorPrimaries: rest[8], TransferCharacteristics: rest[9]}
		}
	}
	return m
}

func webpMetadata(file []byte) metadata {
	m := embeddedMetadata(file)
	m.ycbcr.limited = true // as in all VP8 video
	return m
}

// tiffMetadata also reads EXIF blocks, which are TIFF files without pixels.
func tiffMetadata(file []byte) metadata {
	d := readDirectory(file)
	m := metadata{icc: d.bytes(tagProfile), dpi: d.dpi()}
	if n := d.short(tagOrientation); n < len(exifOrientations) {
		m.orientation = exifOrientations[n]
	}
	return m
}

// An orientation turns stored pixels upright: first it swaps x and y, then it flips.
type orientation struct{ swap, flipX, flipY bool }

var exifOrientations = [...]orientation{
	2: {flipX: true},
	3: {flipX: true, flipY: true},
	4: {flipY: true},
	5: {swap: true},
	6: {swap: true, flipX: true},
	7: {swap: true, flipX: true, flipY: true},
	8: {swap: true, flipY: true},
}

// turnedLeft adds a quarter turn counterclockwise.
func (o orientation) turnedLeft() orientation {
	return orientation{swap: !o.swap, flipX: o.flipY, flipY: !o.flipX}
}

// layout returns the upright size of an image, and where its stored pixel
// (x, y) goes: to index start + x*step.X + y*step.Y.
func (o orientation) layout(stored image.Point) (size image.Point, start int, step image.Point) {
	size = stored
	if o.swap {
		size = image.Pt(stored.Y, stored.X)
	}
	step = image.Pt(1, size.X)
	if o.flipX {
		start, step.X = size.X-1, -1
	}
	if o.flipY {
		start, step.Y = start+(size.Y-1)*size.X, -size.X
	}
	if o.swap {
		step = image.Pt(step.Y, step.X)
	}
	return size, start, step
}
