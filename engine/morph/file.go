package morph

import (
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"errors"
	"io"
	"math"
	"sync"

	"trompe/assets"
)

// Shipped returns the head in assets. It is shared, and must not be changed.
var Shipped = sync.OnceValue(func() *Head {
	head, err := Read(bytes.NewReader(assets.Face))
	if err != nil {
		panic("morph: the embedded face is damaged: " + err.Error())
	}
	return head
})

// Read is the inverse of [Head.Write].
func Read(r io.Reader) (*Head, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	head := &Head{}
	return head, gob.NewDecoder(unzipped).Decode(head)
}

// Write stores the head as a compressed gob.
func (h *Head) Write(w io.Writer) error {
	zipped := gzip.NewWriter(w)
	return errors.Join(gob.NewEncoder(zipped).Encode(h), zipped.Close())
}

// Round keeps s to 1/256 mm, which makes the file a third of the size.
func (s Shape) Round() Shape {
	for i, v := range s {
		s[i] = float32(math.Round(float64(v)*256) / 256)
	}
	return s
}
