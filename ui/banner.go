package ui

import (
	"gioui.org/layout"
	"gioui.org/text"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"trompe/ui/theme"
	"trompe/ui/widget"
)

// The banner shows a failure, without getting in the way of work.
type banner struct {
	env
	dismiss widget.Button
}

func (b *banner) over(stage layout.Widget) layout.Widget {
	notice, k := b.studio.Notice(), b.kit
	if !notice.Failure {
		return stage
	}
	card := widget.Width(620, widget.Card(theme.Panel, theme.Divider, widget.Pad(10, 8, widget.Row(
		widget.Gap(2), widget.Fixed(k.Icon(icons.AlertErrorOutline, 20, theme.Warning)), widget.Gap(10),
		widget.Grow(k.Paragraph(theme.Body, text.Start, widget.Sentence(notice.Text))), widget.Gap(10),
		widget.Fixed(k.Button(&b.dismiss, widget.ButtonProps{Name: "Dismiss", Keys: "Esc", Icon: icons.NavigationClose, OnClick: b.studio.Dismiss})),
	))))
	return func(gtx layout.Context) layout.Dimensions {
		dims := stage(gtx)
		widget.Pad(12, 12, widget.Align(layout.N, card))(gtx)
		return dims
	}
}
