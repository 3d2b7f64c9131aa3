package canvas

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"slices"
)

// Tags and field types of TIFF 6.0.
const (
	tagWidth          = 256
	tagHeight         = 257
	tagBitsPerSample  = 258
	tagCompression    = 259
	tagPhotometric    = 262
	tagFillOrder      = 266
	tagStripOffsets   = 273
	tagOrientation    = 274
	tagSamples        = 277
	tagRowsPerStrip   = 278
	tagStripBytes     = 279
	tagXResolution    = 282
	tagYResolution    = 283
	tagPlanar         = 284
	tagResolutionUnit = 296
	tagPredictor      = 317
	tagPalette        = 320
	tagTileWidth      = 322
	tagTileHeight     = 323
	tagTileOffsets    = 324
	tagTileBytes      = 325
	tagExtraSamples   = 338
	tagSampleFormat   = 339
	tagProfile        = 34675

	typeShort     = 3
	typeLong      = 4
	typeRational  = 5
	typeUndefined = 7

	photometricNegative = 0
	photometricGray     = 1
	photometricRGB      = 2
	photometricPalette  = 3
	photometricInks     = 5

	alphaAssociated = 1
	alphaStraight   = 2

	horizontalDifferences = 2
)

// A field is one entry of a TIFF directory. Value holds the value itself if
// that fits, otherwise its offset.
type field struct {
	Tag, Type uint16
	Count     uint32
	Value     [4]byte
}

// A directory is the first list of fields of a TIFF file.
type directory struct {
	file   []byte
	order  binary.ByteOrder
	fields []field
}

// readDirectory returns a directory without fields if the file is damaged.
func readDirectory(file []byte) directory {
	d := directory{file: file, order: binary.LittleEndian}
	if len(file) < 8 {
		return d
	}
	d.order = byteOrder(file)
	d.fields, _ = readFields(bytes.NewReader(d.from(file[4:])), d.order)
	return d
}

func byteOrder(file []byte) binary.ByteOrder {
	if file[0] == 'M' {
		return binary.BigEndian
	}
	return binary.LittleEndian
}

func readFields(r io.Reader, order binary.ByteOrder) ([]field, error) {
	var count uint16
	if err := binary.Read(r, order, &count); err != nil {
		return nil, err
	}
	fields := make([]field, count)
	if err := binary.Read(r, order, fields); err != nil {
		return nil, err
	}
	return fields, nil
}

// from returns the file from an encoded offset on.
func (d directory) from(offset []byte) []byte {
	return d.file[min(int64(d.order.Uint32(offset)), int64(len(d.file))):]
}

func (d directory) find(tag uint16) (found field) {
	if i := slices.IndexFunc(d.fields, func(f field) bool { return f.Tag == tag }); i >= 0 {
		found = d.fields[i]
	}
	return found
}

// short returns a 16-bit field, or 0 if there is none.
func (d directory) short(tag uint16) int {
	f := d.find(tag)
	return int(d.order.Uint16(f.Value[:]))
}

// numbers returns a field of 16-bit or 32-bit values, as far as the file has them.
func (d directory) numbers(tag uint16) (all []int) {
	f, width, read := d.find(tag), 2, func(b []byte) int { return int(d.order.Uint16(b)) }
	if f.Type == typeLong {
		width, read = 4, func(b []byte) int { return int(d.order.Uint32(b)) }
	}
	data := f.Value[:]
	if int64(f.Count)*int64(width) > 4 {
		data = d.from(data)
	}
	for ; len(data) >= width && len(all) < int(f.Count); data = data[width:] {
		all = append(all, read(data))
	}
	return all
}

// number returns the first of a field's numbers, or 0 if there is none.
func (d directory) number(tag uint16) int { return append(d.numbers(tag), 0)[0] }

// bytes returns a field of more than four bytes, or none.
func (d directory) bytes(tag uint16) []byte {
	f := d.find(tag)
	data := d.from(f.Value[:])
	return data[:min(int64(f.Count), int64(len(data)))]
}

func (d *directory) set(f field) {
	d.fields = append(slices.DeleteFunc(d.fields, func(old field) bool { return old.Tag == f.Tag }), f)
}

func (d *directory) setShort(tag, value uint16) {
	f := field{Tag: tag, Type: typeShort, Count: 1}
	d.order.PutUint16(f.Value[:], value)
	d.set(f)
}

func (d *directory) setLongs(tag uint16, numbers ...int) {
	values := make([]byte, 4*len(numbers))
	for i, n := range numbers {
		d.order.PutUint32(values[4*i:], uint32(n))
	}
	d.setValues(tag, typeLong, len(numbers), values)
}

// encoded returns the file with the directory added at its end, as its only one.
func (d directory) encoded() []byte {
	slices.SortFunc(d.fields, func(a, b field) int { return cmp.Compare(a.Tag, b.Tag) })
	file := slices.Concat(d.file, make([]byte, len(d.file)%2))
	d.order.PutUint32(file[4:], uint32(len(file)))
	// Append fails only on types of no fixed size.
	file, _ = binary.Append(file, d.order, uint16(len(d.fields)))
	file, _ = binary.Append(file, d.order, d.fields)
	return append(file, 0, 0, 0, 0)
}
