package ui

import (
	"gioui.org/layout"

	"trompe/app/studio"
	"trompe/ui/theme"
	"trompe/ui/widget"
)

// A modelSection is the inspector's part for the patch model, and what it thinks of the picture.
type modelSection struct {
	env
	scale paramControl
}

func (s *modelSection) layout(gtx layout.Context) layout.Dimensions {
	k, c, v := s.kit, s.commands, s.view
	rows := []layout.FlexChild{widget.Fixed(widget.Row(
		widget.Grow(s.textButton(c.heat, "Likelihood map", widget.Plain)), widget.Gap(4),
		widget.Grow(s.textButton(c.study, "Patches…", widget.Plain)),
	))}
	if v.heat {
		rows = append(rows, widget.Gap(6), widget.Fixed(s.scale.layout(k, setting(studio.HeatScale, &v.heatScale))))
	}
	m, name := s.studio.Selected().Model, "Shipped model"
	if m != nil {
		name = "Your own model"
	}
	return widget.Column(append(rows,
		widget.Gap(4), widget.Fixed(widget.Height(24, widget.Row(widget.Grow(k.Label(theme.Body, name)), widget.Fixed(k.Label(theme.Caption, m.OrShipped().String()))))),
		widget.Fixed(widget.Row(
			widget.Grow(s.textButton(c.loadModel, "Load…", widget.Plain)), widget.Gap(4),
			widget.Grow(s.textButton(c.saveModel, "Save…", widget.Plain)), widget.Gap(4),
			widget.Grow(s.textButton(c.shippedModel, "Shipped", widget.Plain)),
		)),
	)...)(gtx)
}
