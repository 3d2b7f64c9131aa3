package studio

import (
	"slices"

	"trompe/engine/illusion"
)

// An ID follows one piece through edits, reordering and undo.
type ID int

// An Item is one revision of a piece in the project. It is immutable, so equal
// pointers mean equal pictures.
type Item struct {
	ID ID
	illusion.Piece
	// untouched pieces, such as a gallery example, can be had again in one
	// click, so losing them is no loss.
	untouched bool
}

// A state is an immutable snapshot of the project.
type state struct {
	items    []*Item
	selected ID
}

func (st state) index(id ID) int {
	return slices.IndexFunc(st.items, func(it *Item) bool { return it.ID == id })
}

func (st state) find(id ID) *Item {
	if i := st.index(id); i >= 0 {
		return st.items[i]
	}
	return nil
}

// splice replaces the items from i up to j, and selects the one then at i, or
// else the last.
func (st state) splice(i, j int, with ...*Item) state {
	items := slices.Concat(st.items[:i], with, st.items[j:])
	return state{items, items[min(i, len(items)-1)].ID}
}

// bytesNotIn is the memory that keeping st costs beyond keeping other.
func (st state) bytesNotIn(other state) int {
	total := 0
	for _, it := range st.items {
		if twin := other.find(it.ID); twin != it && it.Kind.Paintable {
			total += it.maskBytesNotIn(twin) + it.photoBytesNotIn(other)
		}
	}
	return total
}

func (it *Item) maskBytesNotIn(twin *Item) int {
	if twin == nil {
		return it.Mask.BytesNotIn(nil)
	}
	return it.Mask.BytesNotIn(twin.Mask)
}

func (it *Item) photoBytesNotIn(other state) int {
	if slices.ContainsFunc(other.items, func(o *Item) bool { return o.Photo == it.Photo }) {
		return 0
	}
	return len(it.Photo.File) + len(it.Photo.Pixels.Pix)
}
