package studio

import (
	"context"
	"path/filepath"

	"trompe/app/export"
	"trompe/engine/flow"
	"trompe/engine/illusion"
)

// SetModel gives the selected piece a patch model; nil is the shipped one.
func (s *Studio) SetModel(m *flow.Model) {
	s.Edit("Change model", func(p illusion.Piece) illusion.Piece {
		p.Model = m
		return p
	})
}

// LoadModel gives the selected piece the model in a file.
func (s *Studio) LoadModel(path string) {
	s.editLater("Opening "+filepath.Base(path), func(illusion.Piece) (func(), error) {
		m, err := flow.OpenModel(path)
		return func() { s.SetModel(m) }, err
	})
}

// SaveModel writes the selected piece's model.
func (s *Studio) SaveModel(path string) {
	m := s.Selected().Model.OrShipped()
	s.write(s.exports, "Saving", "Saved", path, func(context.Context) error { return export.Model(path, m) }, func() {})
}
