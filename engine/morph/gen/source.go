package main

import (
	"archive/tar"
	"compress/gzip"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"
)

//go:embed targets.tsv
var allowedTargets string

// The materials of MakeHuman's mesh that are used.
const (
	skin     = 0
	rightEye = 6
	leftEye  = 7
)

// A source is MakeHuman's body, in millimetres.
type source struct {
	base    field
	quads   map[int][][4]int // by material
	names   []string         // of the targets, in order
	targets map[string]field
}

func readSource(archive string) (*source, error) {
	const meshFile, targetFile = "package/public/data/models/human_full_size.json", "package/public/data/targets/targets.bin"
	files, err := extract(archive, meshFile, targetFile)
	if err != nil {
		return nil, err
	}
	src := &source{quads: map[int][][4]int{}, targets: map[string]field{}}
	if err := src.readMesh(files[meshFile]); err != nil {
		return nil, err
	}
	return src, src.readTargets(files[targetFile])
}

func extract(archive string, names ...string) (map[string][]byte, error) {
	file, err := os.Open(archive)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	files, entries := map[string][]byte{}, tar.NewReader(unzipped)
	for len(files) < len(names) {
		header, err := entries.Next()
		if err == nil && slices.Contains(names, header.Name) {
			files[header.Name], err = io.ReadAll(entries)
		}
		if err != nil {
			return nil, fmt.Errorf("looking for MakeHuman's mesh and targets in %s: %w", archive, err)
		}
	}
	return files, nil
}

func (s *source) readMesh(data []byte) error {
	var mesh struct {
		Vertices []float64 // in decimetres
		Faces    []int     // a flag, four vertices, a material and four UVs
	}
	if err := json.Unmarshal(data, &mesh); err != nil {
		return err
	}
	for v := range slices.Chunk(mesh.Vertices, 3) {
		s.base = append(s.base, r3.Vec{X: 100 * v[0], Y: 100 * v[1], Z: 100 * v[2]})
	}
	for f := range slices.Chunk(mesh.Faces, 10) {
		s.quads[f[5]] = append(s.quads[f[5]], [4]int(f[1:5]))
	}
	return nil
}

// readTargets reads a table of int16 [target][vertex][3], in tenths of a millimetre.
func (s *source) readTargets(table []byte) error {
	for _, line := range strings.Split(strings.TrimSpace(allowedTargets), "\n")[1:] {
		number, name, _ := strings.Cut(line, "\t")
		row, err := strconv.Atoi(number)
		if err != nil {
			return err
		}
		target := make(field, len(s.base))
		for v := range target {
			at := func(k int) float64 {
				return float64(int16(binary.LittleEndian.Uint16(table[6*(row*len(target)+v)+2*k:]))) / 10
			}
			target[v] = r3.Vec{X: at(0), Y: at(1), Z: at(2)}
		}
		s.names, s.targets[name] = append(s.names, name), target
	}
	return nil
}

// A mix is the amounts of some targets.
type mix map[string]float64

// with returns the body with a mix applied.
func (s *source) with(m mix) field {
	body, used := slices.Clone(s.base), 0
	for _, name := range s.names {
		if k, ok := m[name]; ok {
			used++
			for i, d := range s.targets[name] {
				body[i] = r3.Add(body[i], r3.Scale(k, d))
			}
		}
	}
	if used != len(m) {
		panic(fmt.Sprint("a target is not in targets.tsv: ", m))
	}
	return body
}

// vertices lists those of a material.
func (s *source) vertices(material int) (all []int) {
	for _, q := range s.quads[material] {
		all = append(all, q[:]...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}
