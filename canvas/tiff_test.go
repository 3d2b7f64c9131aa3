package canvas

import (
	"bytes"
	"testing"
)

// twoPixelTIFF returns an uncompressed file of one row, with a strip for each plane.
func twoPixelTIFF(fields map[uint16][]int, planes ...[]byte) []byte {
	d := directory{file: []byte("II*\x00\x00\x00\x00\x00"), order: le}
	var offsets, lengths []int
	for _, plane := range planes {
		offsets, lengths = append(offsets, len(d.file)), append(lengths, len(plane))
		d.file = append(d.file, plane...)
	}
	d.setLongs(tagWidth, 2)
	d.setLongs(tagHeight, 1)
	d.setLongs(tagStripOffsets, offsets...)
	d.setLongs(tagStripBytes, lengths...)
	for tag, numbers := range fields {
		d.setLongs(tag, numbers...)
	}
	return d.encoded()
}

func TestEveryLayoutOfTIFFSamples(t *testing.T) {
	type fields = map[uint16][]int
	for name, c := range map[string]struct{ file, want []byte }{
		"gray with alpha": {twoPixelTIFF(fields{tagPhotometric: {1}, tagBitsPerSample: {8, 8}, tagSamples: {2}, tagExtraSamples: {2}},
			[]byte{70, 255, 70, 0}), []byte{70, 70, 70, 255, 255, 255, 255, 255}},
		"a saved selection": {twoPixelTIFF(fields{tagPhotometric: {2}, tagBitsPerSample: {8, 8, 8, 8}, tagSamples: {4}, tagExtraSamples: {0}},
			[]byte{1, 2, 3, 0, 4, 5, 6, 99}), []byte{1, 2, 3, 255, 4, 5, 6, 255}},
		"planes of differences": {twoPixelTIFF(fields{tagPhotometric: {2}, tagBitsPerSample: {8, 8, 8}, tagSamples: {3}, tagPlanar: {2}, tagPredictor: {2}},
			[]byte{10, 1}, []byte{20, 255}, []byte{30, 0}), []byte{10, 20, 30, 255, 11, 19, 30, 255}},
		"4 bits, white is zero": {twoPixelTIFF(fields{tagPhotometric: {0}, tagBitsPerSample: {4}},
			[]byte{0x0e}), []byte{255, 255, 255, 255, 17, 17, 17, 255}},
	} {
		if got := decoded(t, c.file).Pixels.Pix; !bytes.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
