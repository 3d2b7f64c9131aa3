package canvas

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"iter"
	"math"
	"slices"

	"github.com/gen2brain/avif"
	"github.com/kovidgoyal/imaging/prism/meta"
)

// HEIC and AVIF share a container (ISO/IEC 23008-12). Their decoders return
// bare samples, so the properties that say how to show them are read here.
// Reading past the end of a damaged box panics, which guarded reports.

var be = binary.BigEndian

// A box is a piece of the container.
type box struct {
	kind string
	body []byte
}

func boxes(data []byte) (list []box) {
	for len(data) >= 8 {
		size, header := uint64(be.Uint32(data)), uint64(8)
		if size == 1 && len(data) >= 16 {
			size, header = be.Uint64(data[8:]), 16
		}
		if size < header || size > uint64(len(data)) {
			size = uint64(len(data))
		}
		list = append(list, box{string(data[4:8]), data[header:size:size]})
		data = data[size:]
	}
	return list
}

// body returns the content of the first box of a kind, or nil.
func body(list []box, kind string) []byte {
	if i := slices.IndexFunc(list, func(b box) bool { return b.kind == kind }); i >= 0 {
		return list[i].body
	}
	return nil
}

func hasBrand(brands ...string) func([]byte) bool {
	return func(file []byte) bool {
		listed := body(boxes(file[:min(len(file), 256)]), "ftyp")
		return slices.ContainsFunc(brands, func(brand string) bool { return bytes.Contains(listed, []byte(brand)) })
	}
}

// A cursor reads big-endian numbers in turn.
type cursor []byte

func (c *cursor) next(width int) (n int) {
	for _, b := range (*c)[:width] {
		n = n<<8 | int(b)
	}
	*c = (*c)[width:]
	return n
}

// header reads a box's version and flags. Version 0 has short item numbers.
func (c *cursor) header() (itemWidth, flags int) { return 2 + 2*min(c.next(1), 1), c.next(3) }

// catalogOf returns the boxes that describe a file's items.
func catalogOf(file []byte) []box { return boxes(body(boxes(file), "meta")[4:]) }

func primaryItem(catalog []box) int {
	c := cursor(body(catalog, "pitm"))
	width, _ := c.header()
	return c.next(width)
}

// primaryProperties returns the properties of the file's main image, in order.
func primaryProperties(file []byte) []box {
	catalog := catalogOf(file)
	primary := primaryItem(catalog)
	properties := itemProperties(catalog, primary)
	// A picture stored as a grid may leave its color to its tiles.
	for grid, tile := range links(catalog, "dimg") {
		if grid == primary && body(properties, "colr") == nil {
			properties = append(properties, slices.DeleteFunc(itemProperties(catalog, tile), func(b box) bool { return b.kind != "colr" })...)
		}
	}
	return properties
}

func itemProperties(catalog []box, item int) (properties []box) {
	table := boxes(body(catalog, "iprp"))
	all, c := boxes(body(table, "ipco")), cursor(body(table, "ipma"))
	itemWidth, flags := c.header()
	indexWidth := 1 + flags&1
	for range c.next(4) {
		owner := c.next(itemWidth)
		for range c.next(1) {
			// The top bit marks a property as essential.
			if index := c.next(indexWidth) &^ (1 << (8*indexWidth - 1)); owner == item && index > 0 {
				properties = append(properties, all[index-1])
			}
		}
	}
	return properties
}

// links yields, for each reference of a kind, the item it is from and the first
// that it leads to.
func links(catalog []box, kind string) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		references := cursor(body(catalog, "iref"))
		if references == nil {
			return
		}
		width, _ := references.header()
		for _, b := range boxes(references) {
			c := cursor(b.body)
			if from := c.next(width); b.kind == kind && c.next(2) > 0 && !yield(from, c.next(width)) {
				return
			}
		}
	}
}

func heifSize(s stream) (image.Point, error) {
	size, err := guarded(func() (image.Point, error) { return extent(primaryProperties(catalogBox(s))), nil })
	if err != nil {
		return size, errors.New("no main image")
	}
	return size, nil
}

// catalogBox reads the meta box, which some phones put after the pixels, or returns nil.
func catalogBox(s stream) []byte {
	const most = 16 << 20
	for {
		start, err := s.Peek(16)
		if err != nil {
			return nil
		}
		size := int64(be.Uint32(start))
		if size == 1 {
			size = int64(be.Uint64(start[8:]))
		}
		if string(start[4:8]) == "meta" {
			catalog, _ := io.ReadAll(io.LimitReader(s, min(size, most))) // what is missing shows when it is parsed
			return catalog
		}
		if size < 8 || s.skip(size) != nil {
			return nil
		}
	}
}

func extent(properties []box) image.Point {
	c := cursor(body(properties, "ispe")[4:])
	return image.Pt(c.next(4), c.next(4))
}

func (m metadata) withColor(properties []box) metadata {
	for _, p := range properties {
		if p.kind == "colr" {
			m.readColor(p.body)
		}
	}
	m.cicp.IsSet = m.cicp.IsSet && m.icc == nil
	return m
}

func (m *metadata) readColor(colr []byte) {
	c := cursor(colr[4:])
	if string(colr[:4]) != "nclx" {
		m.icc = c
		return
	}
	m.cicp = meta.CodingIndependentCodePoints{IsSet: true, ColorPrimaries: byte(c.next(2)), TransferCharacteristics: byte(c.next(2))}
	m.ycbcr = ycbcrCoding{matrix: c.next(2), limited: c.next(1) < 128}
}

func avifMetadata(file []byte) metadata {
	properties := primaryProperties(file)
	m := metadata{}.withColor(properties)
	for _, p := range properties {
		switch p.kind {
		case "clap":
			m.crop = aperture(p.body, extent(properties))
		case "irot":
			for range p.body[0] & 3 {
				m.orientation = m.orientation.turnedLeft()
			}
		case "imir":
			if p.body[0]&1 == 0 {
				m.orientation.flipY = !m.orientation.flipY
			} else {
				m.orientation.flipX = !m.orientation.flipX
			}
		}
	}
	return m
}

// aperture reads a crop, given as fractions: its size, and its offset from the center.
func aperture(c cursor, size image.Point) image.Rectangle {
	fraction := func() float64 { return float64(int32(c.next(4))) / float64(max(c.next(4), 1)) }
	w, h, dx, dy := fraction(), fraction(), fraction(), fraction()
	x, y := int(math.Round(dx+(float64(size.X)-w)/2)), int(math.Round(dy+(float64(size.Y)-h)/2))
	return image.Rect(x, y, x+int(w), y+int(h))
}

func decodeAVIF(file []byte) (image.Image, error) { return avif.Decode(bytes.NewReader(file)) }
