package flow

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"sync"

	"github.com/nlpodyssey/safetensors"

	"trompe/assets"
)

const (
	formatName    = "trompe-flow"
	formatVersion = 1
	maxHeader     = 1 << 20
)

// Shipped returns the model that comes with Trompe.
var Shipped = sync.OnceValue(func() *Model {
	m, err := ReadModel(assets.Flow)
	if err != nil {
		panic("the shipped model: " + err.Error())
	}
	return m
})

// OrShipped returns m, or the shipped model if m is nil.
func (m *Model) OrShipped() *Model {
	if m == nil {
		return Shipped()
	}
	return m
}

// File returns the model as a safetensors file.
func (m *Model) File() []byte {
	specs, _ := m.tensors()
	views := map[string]safetensors.TensorView{}
	// These calls fail only on shapes and types that the specs rule out.
	for _, spec := range specs {
		data, _ := binary.Append(nil, binary.LittleEndian, spec.of(m.weights))
		views[spec.name], _ = safetensors.NewTensorView(safetensors.F32, spec.fileShape(), data)
	}
	file, _ := safetensors.Serialize(views, map[string]string{
		"format": formatName, "version": strconv.Itoa(formatVersion),
		"steps": strconv.Itoa(m.Steps), "width": strconv.Itoa(m.Width), "coupling": string(m.Coupling),
		"scale_bound": fmt.Sprint(m.ScaleBound), "iterations": strconv.Itoa(m.Iterations),
	})
	return file
}

func (t tensorSpec) fileShape() []uint64 {
	shape := make([]uint64, len(t.shape))
	for i, n := range t.shape {
		shape[i] = uint64(n)
	}
	return shape
}

// OpenModel reads a model file.
func OpenModel(path string) (*Model, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the model: %w", err)
	}
	defer f.Close()
	m, err := DecodeModel(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

var errNotAModel = errors.New("not a Trompe model, or a damaged one; use a file from trompe train")

// ReadModel parses a model file.
func ReadModel(file []byte) (*Model, error) { return DecodeModel(bytes.NewReader(file)) }

// DecodeModel reads a model file. It checks the header before it reads on, and
// then reads no more than the header allows.
func DecodeModel(r io.Reader) (*Model, error) {
	var file bytes.Buffer
	metadata := readMetadata(io.TeeReader(r, &file))
	if metadata["format"] != formatName {
		return nil, errNotAModel
	}
	if version, _ := strconv.Atoi(metadata["version"]); version > formatVersion {
		return nil, fmt.Errorf("the model is from a newer Trompe (format %d); update Trompe to use it", version)
	}
	m, err := modelOf(metadata)
	if err == nil {
		err = m.readWeights(&file, r)
	}
	if err != nil {
		return nil, fmt.Errorf("the model is damaged (%w); train it again", err)
	}
	return m, nil
}

// readMetadata returns nil if there is none. The library's reader needs the whole file.
func readMetadata(r io.Reader) map[string]string {
	var size uint64
	if binary.Read(r, binary.LittleEndian, &size) != nil || size > maxHeader {
		return nil
	}
	var header struct {
		Metadata map[string]string `json:"__metadata__"`
	}
	if text, err := io.ReadAll(io.LimitReader(r, int64(size))); err != nil || json.Unmarshal(text, &header) != nil {
		return nil
	}
	return header.Metadata
}

func modelOf(metadata map[string]string) (*Model, error) {
	m := &Model{Architecture: Architecture{Coupling: Coupling(metadata["coupling"])}}
	_, err := fmt.Sscan(fmt.Sprintln(metadata["steps"], metadata["width"], metadata["scale_bound"], metadata["iterations"]),
		&m.Steps, &m.Width, &m.ScaleBound, &m.Iterations)
	if err != nil || m.Iterations < 0 {
		return nil, errors.New("its header is incomplete")
	}
	return m, m.Check()
}

// readWeights adds the rest of a file to its header, and parses the whole.
func (m *Model) readWeights(file *bytes.Buffer, rest io.Reader) error {
	specs, total := m.tensors()
	start := file.Len()
	// A byte more reaches the end, where a zip checks its sum.
	switch n, err := file.ReadFrom(io.LimitReader(rest, 4*int64(total)+1)); {
	case err != nil:
		return err
	case n > 4*int64(total):
		return fmt.Errorf("it holds more than its %d weights", total)
	case n < 4*int64(total):
		return fmt.Errorf("it holds %d weights, not %d", n/4, total)
	}
	_, header, err := safetensors.ReadMetadata(file.Bytes())
	if err != nil {
		return err
	}
	tensors, data := header.Tensors(), file.Bytes()[start:]
	m.weights = make([]float32, total)
	for _, spec := range specs {
		t := tensors[spec.name]
		if t == nil || t.DType != safetensors.F32 || !slices.Equal(t.Shape, spec.fileShape()) {
			return fmt.Errorf("%s is missing or has another shape", spec.name)
		}
		if _, err := binary.Decode(data[t.DataOffsets[0]:t.DataOffsets[1]], binary.LittleEndian, spec.of(m.weights)); err != nil {
			return err
		}
	}
	return m.check()
}
