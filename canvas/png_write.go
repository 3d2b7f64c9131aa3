package canvas

import (
	"bytes"
	"context"
	"hash/adler32"
	"hash/crc32"
	"image"
	"io"
	"slices"

	"github.com/klauspost/compress/flate"
)

// EncodePNG writes an image as a PNG that is tagged as sRGB and says nothing else.
func EncodePNG(w io.Writer, img *image.RGBA) error {
	return writePNG(context.Background(), w, rasterOf(PhotoOf("", img)), nil)
}

// WritePNG is [EncodePNG] for a picture at its full size, with its resolution.
// Unlike image/png it uses every core, and needs no memory for the whole picture.
func WritePNG(ctx context.Context, w io.Writer, p Picture) error {
	return writePNG(ctx, w, rasterOf(p), dpiOf(p).pngChunk())
}

func writePNG(ctx context.Context, w io.Writer, r raster, chunks []byte) error {
	const depth, perceptual = 8, 0
	colorType := byte(r.channels - 1) // gray is 0 and RGB 2
	size := be.AppendUint32(be.AppendUint32(nil, uint32(r.size.X)), uint32(r.size.Y))
	_, err := w.Write(slices.Concat([]byte("\x89PNG\r\n\x1a\n"),
		chunk("IHDR", append(size, depth, colorType, 0, 0, 0)), chunk("sRGB", []byte{perceptual}), chunks))
	if err != nil {
		return err
	}
	// The strips' deflate streams end on whole bytes, so they join into one zlib stream.
	zlibHeader, checksum := []byte{0x78, 0x01}, adler32.New()
	err = encodeStrips(ctx, r, func() *pngStrip { return newPNGStrip(r) }, func(s *pngStrip) error {
		checksum.Write(s.filtered)
		_, err := w.Write(chunk("IDAT", zlibHeader, s.deflated.Bytes()))
		zlibHeader = nil
		return err
	})
	if err != nil {
		return err
	}
	_, err = w.Write(append(chunk("IDAT", checksum.Sum(nil)), chunk("IEND")...))
	return err
}

func chunk(kind string, parts ...[]byte) []byte {
	c := slices.Concat(append([][]byte{make([]byte, 4), []byte(kind)}, parts...)...)
	be.PutUint32(c, uint32(len(c)-8))
	return be.AppendUint32(c, crc32.ChecksumIEEE(c[4:]))
}

type pngStrip struct {
	rowBytes int
	filtered []byte
	deflated bytes.Buffer
	deflater *flate.Writer
}

func newPNGStrip(r raster) *pngStrip {
	deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only on an unknown level
	return &pngStrip{rowBytes: r.rowBytes(), deflater: deflater}
}

func (s *pngStrip) encode(samples []byte, last bool) {
	const filterUp = 2
	n, rows := s.rowBytes, len(samples)/s.rowBytes-1
	s.filtered = slices.Grow(s.filtered[:0], rows*(n+1))[:rows*(n+1)]
	for y := range rows {
		out := s.filtered[y*(n+1):][:n+1]
		out[0] = filterUp
		subtract(out[1:], samples[(y+1)*n:], samples[y*n:])
	}
	// A Buffer takes every write.
	s.deflated.Reset()
	s.deflater.Reset(&s.deflated)
	_, _ = s.deflater.Write(s.filtered)
	if last {
		_ = s.deflater.Close()
	} else {
		_ = s.deflater.Flush()
	}
}
