package flow

import (
	"encoding/binary"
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

// MaxModelBytes is the largest model file.
const MaxModelBytes = 256 << 20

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
	if info, err := f.Stat(); err == nil && info.Size() > MaxModelBytes {
		return nil, fmt.Errorf("%s is larger than any model (%d MB); use a file from trompe train", path, MaxModelBytes>>20)
	}
	file, err := io.ReadAll(io.LimitReader(f, MaxModelBytes))
	if err != nil {
		return nil, fmt.Errorf("cannot read the model: %w", err)
	}
	m, err := ReadModel(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

var errNotAModel = errors.New("not a Trompe model, or a damaged one; use a file from trompe train")

// ReadModel parses a model file.
func ReadModel(file []byte) (*Model, error) {
	if len(file) < 8 || binary.LittleEndian.Uint64(file) > maxHeader {
		return nil, errNotAModel
	}
	size, header, err := safetensors.ReadMetadata(file)
	if err != nil || header.Metadata()["format"] != formatName {
		return nil, errNotAModel
	}
	if version, _ := strconv.Atoi(header.Metadata()["version"]); version > formatVersion {
		return nil, fmt.Errorf("the model is from a newer Trompe (format %d); update Trompe to use it", version)
	}
	m, err := modelOf(header.Metadata())
	if err == nil {
		err = m.readWeights(header.Tensors(), file[8+size:])
	}
	if err != nil {
		return nil, fmt.Errorf("the model is damaged (%w); train it again", err)
	}
	return m, nil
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

func (m *Model) readWeights(tensors map[string]*safetensors.TensorInfo, data []byte) error {
	specs, total := m.tensors()
	if len(data) != 4*total {
		return fmt.Errorf("it holds %d weights, not %d", len(data)/4, total)
	}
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
