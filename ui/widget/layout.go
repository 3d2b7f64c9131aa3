package widget

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
)

// Row sets its children side by side, centered on one line.
func Row(children ...layout.FlexChild) layout.Widget {
	return Align(layout.W, func(gtx layout.Context) layout.Dimensions {
		return layout.Flex{Alignment: layout.Middle}.Layout(gtx, children...)
	})
}

// Columns sets its children side by side, each as tall as there is room for.
func Columns(children ...layout.FlexChild) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = gtx.Constraints.Max
		return layout.Flex{}.Layout(gtx, children...)
	}
}

// Column stacks its children, each as wide as there is room for.
func Column(children ...layout.FlexChild) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return layout.Flex{Axis: layout.Vertical}.Layout(gtx, children...)
	}
}

// Fixed is a child of its own size.
func Fixed(w layout.Widget) layout.FlexChild { return layout.Rigid(w) }

// Grow is a child that shares the room left over.
func Grow(w layout.Widget) layout.FlexChild { return layout.Flexed(1, w) }

// Spring is a gap that takes the room left over.
func Spring() layout.FlexChild { return Grow(layout.Spacer{}.Layout) }

// Gap is a gap in a row or a column.
func Gap(size unit.Dp) layout.FlexChild {
	return Fixed(layout.Spacer{Width: size, Height: size}.Layout)
}

// Pad leaves room on both sides of w, and above and below it.
func Pad(x, y unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		return layout.Inset{Left: x, Right: x, Top: y, Bottom: y}.Layout(gtx, w)
	}
}

// Width fixes the width of w.
func Width(width unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Max.X = min(gtx.Dp(width), gtx.Constraints.Max.X)
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return w(gtx)
	}
}

// Height fixes the height of w.
func Height(height unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Max.Y = min(gtx.Dp(height), gtx.Constraints.Max.Y)
		gtx.Constraints.Min.Y = gtx.Constraints.Max.Y
		return w(gtx)
	}
}

// Align places w, at its own size, in the room that it must fill.
func Align(where layout.Direction, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		return where.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints.Min = image.Point{}
			return w(gtx)
		})
	}
}

// In lays out w to fill a rectangle.
func In(gtx layout.Context, r image.Rectangle, w layout.Widget) {
	defer op.Offset(r.Min).Push(gtx.Ops).Pop()
	gtx.Constraints = layout.Exact(r.Size())
	w(gtx)
}

// measure lays out w without drawing it yet.
func measure(gtx layout.Context, w layout.Widget) (layout.Dimensions, op.CallOp) {
	macro := op.Record(gtx.Ops)
	dims := w(gtx)
	return dims, macro.Stop()
}
