package studio

import (
	"trompe/app/project"
	"trompe/engine/illusion"
)

const notesLabel = "Notes"

// SetNotes changes the selected piece's notes, cut to the limit. It is called
// for every key, so that autosave has them; a run of calls is undone as one.
func (s *Studio) SetNotes(notes string) {
	letters := []rune(notes)
	if s.End(); s.history.continues(notesLabel, s.state) {
		s.history.gesture = gestureRecorded
	}
	s.Edit(notesLabel, func(p illusion.Piece) illusion.Piece {
		p.Notes = string(letters[:min(len(letters), project.MaxNotes)])
		return p
	})
	s.End()
}
