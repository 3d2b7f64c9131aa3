package widget

import (
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/op/clip"
)

// A Hover is the state of an area that notices the pointer.
type Hover struct {
	gesture gesture.Hover
	hovered bool
}

func (h *Hover) layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	h.hovered = h.gesture.Update(gtx.Source) && gtx.Enabled()
	dims, content := measure(gtx, w)
	defer clip.Rect{Max: dims.Size}.Push(gtx.Ops).Pop()
	h.gesture.Add(gtx.Ops)
	content.Add(gtx.Ops)
	return dims
}
