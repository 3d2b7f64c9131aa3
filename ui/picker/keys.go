package picker

import (
	"gioui.org/io/key"
	"gioui.org/layout"

	"trompe/ui/widget"
)

// handleKeys lets the name field, which keeps the focus, steer the grid too.
func (p *Picker) handleKeys(gtx layout.Context) {
	if !gtx.Enabled() {
		p.wantsFocus = true // for when the prompt above has gone
		return
	}
	if p.wantsFocus {
		p.wantsFocus = false
		gtx.Execute(key.FocusCmd{Tag: &p.name})
	}
	if widget.Pressed(gtx, key.Filter{Name: key.NameUpArrow, Required: key.ModAlt}, key.Filter{Name: key.NameUpArrow, Required: key.ModShortcut}) {
		p.goUp()
	}
	p.moveOn(gtx, key.NameUpArrow, -p.columns)
	p.moveOn(gtx, key.NameDownArrow, p.columns)
	if p.name.Len() == 0 || p.showsSelection() && p.name.SelectionLen() > 0 { // else they move the caret
		p.moveOn(gtx, key.NameLeftArrow, -1)
		p.moveOn(gtx, key.NameRightArrow, 1)
	}
	if widget.Submitted(gtx, &p.name) {
		p.submit()
	}
}

func (p *Picker) moveOn(gtx layout.Context, name key.Name, by int) {
	for e := range widget.Events[key.Event](gtx, key.Filter{Focus: &p.name, Name: name}) {
		switch {
		case e.State != key.Press:
		case p.selected < 0:
			p.choose(0)
		default:
			p.choose(p.selected + by)
		}
	}
}
