package mesh

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"gonum.org/v1/gonum/spatial/r3"
)

// WriteOBJ writes the mesh in Wavefront's format, with smooth normals.
func (m Mesh) WriteOBJ(w io.Writer) error {
	out := bufio.NewWriter(w)
	for i, n := range m.Normals() {
		v := m.Vertices[i]
		fmt.Fprintf(out, "v %.4f %.4f %.4f\nvn %.4f %.4f %.4f\n", v.X, v.Y, v.Z, n.X, n.Y, n.Z)
	}
	for _, t := range m.Triangles {
		fmt.Fprintf(out, "f %[1]d//%[1]d %[2]d//%[2]d %[3]d//%[3]d\n", t[0]+1, t[1]+1, t[2]+1)
	}
	return out.Flush()
}

// WriteSTL writes the mesh as binary STL. Printers take its units to be millimetres, and z to be up.
func (m Mesh) WriteSTL(w io.Writer) error {
	type facet struct {
		NormalAndCorners [4][3]float32
		_                uint16
	}
	header := struct {
		Text  [80]byte
		Count uint32
	}{Count: uint32(len(m.Triangles))}
	copy(header.Text[:], "Trompe; millimetres")
	facets := make([]facet, len(m.Triangles))
	for i := range facets {
		c := m.Corners(i)
		normal := c.Normal()
		if normal != (Vec{}) {
			normal = r3.Unit(normal)
		}
		for k, v := range [...]Vec{normal, c[0], c[1], c[2]} {
			facets[i].NormalAndCorners[k] = [3]float32{float32(v.X), float32(v.Y), float32(v.Z)}
		}
	}
	return errors.Join(binary.Write(w, binary.LittleEndian, header), binary.Write(w, binary.LittleEndian, facets))
}
