package widget

import (
	"image"
	"image/color"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"trompe/ui/theme"
)

// none is the color of a face or an edge that is not drawn.
var none color.NRGBA

// Fill paints a rectangle.
func Fill(gtx layout.Context, r image.Rectangle, c color.NRGBA) {
	paint.FillShape(gtx.Ops, c, clip.Rect(r).Op())
}

// fillRounded paints a rectangle with the theme's corners, unless c is clear.
func fillRounded(gtx layout.Context, r image.Rectangle, c color.NRGBA) {
	if c.A > 0 {
		radius := min(gtx.Dp(theme.Radius), r.Dx()/2, r.Dy()/2)
		paint.FillShape(gtx.Ops, c, clip.UniformRRect(r, radius).Op(gtx.Ops))
	}
}

// Panel sets w on the color of the window's chrome.
func Panel(w layout.Widget) layout.Widget { return Backed(theme.Panel, w) }

// Backed sets w on a plain rectangle.
func Backed(c color.NRGBA, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		dims, content := measure(gtx, w)
		Fill(gtx, image.Rectangle{Max: dims.Size}, c)
		content.Add(gtx.Ops)
		return dims
	}
}

// Card sets w on a rounded rectangle, with an edge unless that is clear.
func Card(face, edge color.NRGBA, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		dims, content := measure(gtx, w)
		r := image.Rectangle{Max: dims.Size}
		if edge.A > 0 {
			fillRounded(gtx, r, edge)
			r = r.Inset(gtx.Dp(1))
		}
		fillRounded(gtx, r, face)
		content.Add(gtx.Ops)
		return dims
	}
}

// Rule is a hairline across a Column or Columns.
func Rule() layout.FlexChild {
	return Fixed(func(gtx layout.Context) layout.Dimensions {
		size := image.Pt(max(gtx.Constraints.Min.X, gtx.Dp(1)), max(gtx.Constraints.Min.Y, gtx.Dp(1)))
		Fill(gtx, image.Rectangle{Max: size}, theme.Divider)
		return layout.Dimensions{Size: size}
	})
}

// Swatch shows a color.
func Swatch(c color.RGBA) layout.Widget {
	return Card(color.NRGBA(c), theme.Track, layout.Spacer{Width: 14, Height: 14}.Layout)
}

// Progress is a thin bar, filled from 0 to 1.
func Progress(done float64) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		size := image.Pt(gtx.Dp(64), gtx.Dp(3))
		Fill(gtx, image.Rectangle{Max: size}, theme.Track)
		Fill(gtx, image.Rect(0, 0, int(done*float64(size.X)), size.Y), theme.Ink)
		return layout.Dimensions{Size: size}
	}
}

// Meter is a bar that grows from its middle, from −1 on the left to 1 on the right.
func Meter(value float64) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		size := image.Pt(gtx.Dp(44), gtx.Dp(6))
		middle := size.X / 2
		Fill(gtx, image.Rectangle{Max: size}, theme.Well)
		Fill(gtx, image.Rect(middle, 0, middle+int(min(max(value, -1), 1)*float64(middle)), size.Y), theme.Ink)
		Fill(gtx, image.Rect(middle, -gtx.Dp(2), middle+gtx.Dp(1), size.Y+gtx.Dp(2)), theme.MutedInk)
		return layout.Dimensions{Size: size}
	}
}
