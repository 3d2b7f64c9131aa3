package ui

import (
	"gioui.org/layout"

	"trompe/engine/illusion"
	"trompe/ui/theme"
	"trompe/ui/widget"
)

// A paramsSection is the inspector's part for the parameters that the selected
// piece's kind declares.
type paramsSection struct {
	env
	controls widget.States[*illusion.Param, paramControl]
	expert   widget.Fold
}

func (s *paramsSection) layout(gtx layout.Context) layout.Dimensions {
	var usual, expert []layout.FlexChild
	add := func(rows *[]layout.FlexChild, w layout.Widget) {
		*rows = append(*rows, widget.Fixed(widget.Pad(0, 3, w)))
	}
	params := s.studio.Selected().Kind.Params
	for i, p := range params {
		if p.Type == illusion.Array || !p.Affects(s.studio.Selected().Piece) {
			continue
		}
		control, b := s.controls.For(&params[i]), s.bind(p)
		if p.Expert {
			add(&expert, control.layout(s.kit, b))
		} else {
			add(&usual, control.layout(s.kit, b))
		}
		if p.Type == illusion.List {
			add(&expert, control.length(s.kit, b))
		}
	}
	if len(expert) > 0 {
		usual = append(usual, widget.Fixed(s.kit.Fold(&s.expert, theme.Body.In(theme.MutedInk), "Expert", widget.Column(expert...))))
	}
	return widget.Column(usual...)(gtx)
}

// bind ties a control to the piece selected now: what was typed for one piece
// never lands on another.
func (e env) bind(p illusion.Param) binding {
	st, it := e.studio, e.studio.Selected()
	return binding{
		param: p, begin: st.Begin, end: st.End,
		get: func() illusion.Value {
			if now := st.Selected(); now.ID == it.ID {
				return now.Get(p)
			}
			return it.Get(p)
		},
		set: func(v illusion.Value) {
			if st.Selected().ID == it.ID {
				st.Set(p, v)
			}
		},
	}
}
