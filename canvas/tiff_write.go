package canvas

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"

	"github.com/klauspost/compress/zlib"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// WriteTIFF writes a picture at its full size as a deflated RGB TIFF with an
// sRGB profile, which x/image/tiff can neither embed nor write without alpha.
func WriteTIFF(ctx context.Context, w io.Writer, p Picture) error {
	const deflate, spare = 8, 1 << 20
	r, d := rasterOf(p), directory{file: []byte("II*\x00\x00\x00\x00\x00"), order: le}
	var offsets, lengths []int
	err := encodeStrips(ctx, r, func() *tiffStrip { return newTIFFStrip(r) }, func(s *tiffStrip) error {
		if int64(len(d.file)+s.deflated.Len()) > math.MaxUint32-spare {
			return errors.New("a TIFF holds at most 4 GiB; export a PNG instead")
		}
		offsets, lengths = append(offsets, len(d.file)), append(lengths, s.deflated.Len())
		d.file = append(d.file, s.deflated.Bytes()...)
		return nil
	})
	if err != nil {
		return err
	}
	d.setLongs(tagWidth, r.size.X)
	d.setLongs(tagHeight, r.size.Y)
	d.setLongs(tagRowsPerStrip, r.stripRows())
	d.setLongs(tagStripOffsets, offsets...)
	d.setLongs(tagStripBytes, lengths...)
	d.setValues(tagBitsPerSample, typeShort, 3, []byte{8, 0, 8, 0, 8, 0})
	d.setValues(tagProfile, typeUndefined, len(icc.Srgb_xyz_profile_data), icc.Srgb_xyz_profile_data)
	d.setDPI(dpiOf(p))
	d.setShort(tagSamples, 3)
	d.setShort(tagPhotometric, photometricRGB)
	d.setShort(tagCompression, deflate)
	d.setShort(tagPredictor, horizontalDifferences)
	_, err = w.Write(d.encoded())
	return err
}

// setValues sets a field to encoded values, adding them to the file if need be.
func (d *directory) setValues(tag, kind uint16, count int, values []byte) {
	f := field{Tag: tag, Type: kind, Count: uint32(count)}
	if copy(f.Value[:], values) < len(values) {
		d.file = append(d.file, make([]byte, len(d.file)%2)...)
		d.order.PutUint32(f.Value[:], uint32(len(d.file)))
		d.file = append(d.file, values...)
	}
	d.set(f)
}

type tiffStrip struct {
	line     []byte
	deflated bytes.Buffer
	deflater *zlib.Writer
}

func newTIFFStrip(r raster) *tiffStrip {
	deflater, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only on an unknown level
	return &tiffStrip{line: make([]byte, r.rowBytes()), deflater: deflater}
}

func (s *tiffStrip) encode(samples []byte, _ bool) {
	// A Buffer takes every write.
	s.deflated.Reset()
	s.deflater.Reset(&s.deflated)
	for row := samples[len(s.line):]; len(row) > 0; row = row[len(s.line):] {
		copy(s.line, row[:3])
		subtract(s.line[3:], row[3:], row)
		_, _ = s.deflater.Write(s.line)
	}
	_ = s.deflater.Close()
}
