package studio

import (
	"image"
	"path/filepath"

	"trompe/canvas"
	"trompe/engine/illusion"
)

// A Mode says what a shape does to the target.
type Mode int

// The modes.
const (
	Add Mode = iota
	Subtract
)

// Opposite returns the other mode.
func (m Mode) Opposite() Mode { return Add + Subtract - m }

// CanPaint reports whether the selected piece has a target to edit.
func (s *Studio) CanPaint() bool {
	it := s.Selected()
	return it != nil && it.Kind.Paintable
}

// NeedsTarget reports whether the selected piece is waiting to be painted.
func (s *Studio) NeedsTarget() bool { return s.CanPaint() && s.Mask().Empty() }

// Mask returns the target that the tools edit, of a piece that can be painted.
func (s *Studio) Mask() *canvas.Mask {
	p := s.Selected().Piece
	return *s.maskOf(&p)
}

func (s *Studio) maskOf(p *illusion.Piece) **canvas.Mask {
	if !s.Second || !p.Kind.TwoTargets {
		return &p.Mask
	}
	if p.Other == nil {
		p.Other = canvas.NewMask(p.Photo.Size())
	}
	return &p.Other
}

// Paint adds a shape to the selected piece's target, or subtracts it.
func (s *Studio) Paint(label string, shape canvas.Shape, mode Mode) {
	s.editMask(label, func(m *canvas.Mask) *canvas.Mask {
		next := m.Add
		if mode == Subtract {
			next = m.Remove
		}
		// Either way the count moves in one direction only, so it shows a change.
		if painted := next(shape); painted.Count() != m.Count() {
			return painted
		}
		return m
	})
}

// InvertMask swaps the target and its surround.
func (s *Studio) InvertMask() { s.editMask("Invert target", (*canvas.Mask).Invert) }

// ClearMask empties the target.
func (s *Studio) ClearMask() {
	if s.CanPaint() && !s.NeedsTarget() {
		s.SetMask("Clear target", canvas.NewMask(s.Selected().Photo.Size()))
	}
}

// SetMask replaces the target with a mask of the photo's size.
func (s *Studio) SetMask(label string, m *canvas.Mask) {
	s.editMask(label, func(*canvas.Mask) *canvas.Mask { return m })
}

// PaintSimilar paints the pixels whose color is within tolerance of the one at
// a point of the photo: all of them, or only those connected to it.
func (s *Studio) PaintSimilar(at image.Point, tolerance float64, contiguous bool, mode Mode) {
	s.findMask("Finding similar colors", func(p *canvas.Photo) (*canvas.Mask, error) {
		return canvas.Similar(p, at, tolerance, contiguous), nil
	}, func(m *canvas.Mask) { s.Paint("Similar color", m, mode) })
}

// LoadMask replaces the target with the one in an image file.
func (s *Studio) LoadMask(path string) {
	s.findMask("Opening "+filepath.Base(path), func(p *canvas.Photo) (*canvas.Mask, error) {
		return canvas.OpenMask(path, p.Size())
	}, func(m *canvas.Mask) { s.SetMask("Load mask", m) })
}

func (s *Studio) findMask(label string, find func(*canvas.Photo) (*canvas.Mask, error), apply func(*canvas.Mask)) {
	if s.CanPaint() {
		s.editLater(label, func(p illusion.Piece) (func(), error) {
			m, err := find(p.Photo)
			return func() { apply(m) }, err
		})
	}
}

func (s *Studio) editMask(label string, change func(*canvas.Mask) *canvas.Mask) {
	if s.CanPaint() {
		s.Edit(label, func(p illusion.Piece) illusion.Piece {
			mask := s.maskOf(&p)
			*mask = change(*mask)
			return p
		})
	}
}
