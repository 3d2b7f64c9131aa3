package ui

import (
	"gioui.org/layout"
	"gioui.org/text"

	"trompe/engine/illusion"
	"trompe/engine/percept"
	"trompe/ui/theme"
	"trompe/ui/widget"
)

// A colorControl picks a color by its hue, saturation and value, or by its hex code.
type colorControl struct {
	sliders [3]widget.Slider
	field   widget.Field
	// levels remember the hue of a gray and the saturation of black, which a color forgets.
	levels [3]float64
}

func (c *colorControl) layout(k *widget.Kit, b binding, refuse func(typed string)) layout.Widget {
	now := b.get().RGBA()
	if percept.HSV(c.levels[0], c.levels[1], c.levels[2]).RGBA() != now {
		for i := range c.levels {
			c.levels[i] = (percept.Hue + percept.Channel(i)).Of(percept.ColorOf(now))
		}
	}
	var sliders []layout.FlexChild
	for i, name := range []string{"Hue", "Saturation", "Value"} {
		move := func(level float64) {
			c.levels[i] = min(max(level, 0), 255)
			b.set(illusion.ColorValue(percept.HSV(c.levels[0], c.levels[1], c.levels[2]).RGBA()))
		}
		sliders = append(sliders, widget.Fixed(widget.Height(22, widget.Row(
			widget.Fixed(widget.Width(64, k.Label(theme.Caption, name))),
			widget.Grow(k.Slider(&c.sliders[i], widget.SliderProps{
				Name: b.param.Label + ", " + name, Position: c.levels[i] / 255, OnBegin: b.begin, OnEnd: b.end,
				OnMove: func(position float64) { move(255 * position) }, OnStep: func(presses int) { move(c.levels[i] + float64(presses)) },
			})),
		))))
	}
	field := widget.FieldProps{Name: b.param.Label + " value", Value: b.param.Format(b.get()), Align: text.Middle, OnCommit: func(typed string) {
		if v, err := b.param.Parse(typed); err == nil {
			b.set(v)
		} else {
			refuse(typed)
		}
	}}
	return widget.Row(widget.Grow(widget.Column(sliders...)), widget.Gap(6), widget.Fixed(widget.Width(72, widget.Column(
		widget.Fixed(widget.Height(32, widget.Swatch(now))), widget.Gap(4), widget.Fixed(k.Field(&c.field, field)),
	))))
}
