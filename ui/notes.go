package ui

import (
	"gioui.org/layout"

	"trompe/app/project"
	"trompe/ui/widget"
)

// A notesSection is the inspector's part for the author's own words.
type notesSection struct {
	env
	area widget.Area
}

func (s *notesSection) layout(gtx layout.Context) layout.Dimensions {
	it := s.studio.Selected()
	return s.kit.Area(&s.area, widget.AreaProps{
		Name: "Piece notes", Value: it.Notes, Hint: "What to look for, sources, questions…", Most: project.MaxNotes,
		OnUndo: s.studio.Undo, OnRedo: s.studio.Redo,
		OnChange: func(notes string) {
			if s.studio.Selected().ID == it.ID {
				s.studio.SetNotes(notes)
			}
		},
	})(gtx)
}
