package ui

import (
	"image"

	"gioui.org/layout"

	"trompe/app/studio"
	"trompe/ui/theme"
	"trompe/ui/widget"
)

// The strip lists the project's pieces, on the left.
type strip struct {
	env
	list     widget.List
	tiles    widget.States[studio.ID, widget.Button]
	revealed int // the index last scrolled to
}

func (s *strip) layout(gtx layout.Context) layout.Dimensions {
	c, items := s.commands, s.studio.Items()
	if i := s.studio.Index(); i != s.revealed {
		s.revealed = i
		s.list.Reveal(i)
	}
	size := image.Pt(gtx.Dp(116), gtx.Dp(58))
	return widget.Width(140, widget.Panel(widget.Column(
		widget.Fixed(widget.Height(36, widget.Pad(12, 0, widget.Align(layout.W, s.kit.Label(theme.Heading, "Pieces"))))),
		widget.Grow(widget.Scroll(&s.list, layout.Vertical, len(items), func(i int) layout.Widget {
			return widget.Pad(7, 2, s.tile(i, items[i], size))
		})),
		widget.Fixed(widget.Pad(7, 6, widget.Row(
			widget.Grow(s.iconButton(c.duplicate)), widget.Grow(s.iconButton(c.moveUp)),
			widget.Grow(s.iconButton(c.moveDown)), widget.Grow(s.iconButton(c.remove)),
		))),
	)))(gtx)
}

func (s *strip) tile(index int, it *studio.Item, size image.Point) layout.Widget {
	return s.kit.Tile(s.tiles.For(it.ID), size, s.studio.Thumbnail(it, size), widget.ButtonProps{
		Name: "Piece " + it.Name, Text: it.Name, Active: it == s.studio.Selected(), OnClick: func() { s.studio.Select(index) },
	})
}
