package widget

import (
	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"trompe/ui/theme"
)

// A Fold is the state of a heading that shows or hides what is under it.
type Fold struct {
	Open   bool
	button Button
}

// Toggle opens or closes the fold.
func (f *Fold) Toggle() { f.Open = !f.Open }

// Fold is a heading, and under it the content while the fold is open.
func (k *Kit) Fold(f *Fold, style theme.Style, title string, content layout.Widget) layout.Widget {
	heading := k.FoldHeading(f, style, title)
	if !f.Open {
		return heading
	}
	return Column(Fixed(heading), Fixed(content))
}

// FoldHeading is the heading of a fold alone.
func (k *Kit) FoldHeading(f *Fold, style theme.Style, title string) layout.Widget {
	chevron := icons.NavigationChevronRight
	if f.Open {
		chevron = icons.NavigationExpandMore
	}
	row := Height(theme.ControlHeight, Row(Grow(k.Label(style, title)), Fixed(k.Icon(chevron, theme.IconSize, theme.MutedInk))))
	return k.Clickable(&f.button, ButtonProps{Text: title, Active: f.Open, OnClick: f.Toggle}, func(gtx layout.Context) layout.Dimensions {
		return f.button.card(gtx, none, row)
	})
}
