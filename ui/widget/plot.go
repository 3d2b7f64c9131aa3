package widget

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"trompe/engine/illusion"
	"trompe/ui/theme"
)

// A Plot is the state of a plot. Its marker moves as a slider's thumb does.
type Plot struct {
	marker Slider
	// Stroking curves takes milliseconds, so they are kept while they stay the same.
	drawn  *illusion.Plot
	area   image.Rectangle
	curves op.CallOp
}

// Plot fills its room with curves. marker's handlers move the plot's marker, if it has one.
func (k *Kit) Plot(s *Plot, p *illusion.Plot, marker SliderProps) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		size := gtx.Constraints.Max
		area := image.Rect(gtx.Dp(30), gtx.Dp(6), size.X-gtx.Dp(4), size.Y-gtx.Dp(18))
		defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
		Fill(gtx, area, theme.Well)
		k.plotAxes(gtx, p, area)
		if s.drawn != p || s.area != area {
			s.stroke(gtx, p, area)
		}
		s.curves.Add(gtx.Ops)
		if p.Marker != nil {
			k.dragSlider(gtx, &s.marker, marker, area)
			k.stepSlider(gtx, &s.marker, marker)
			event.Op(gtx.Ops, &s.marker)
			semantic.LabelOp(marker.Name).Add(gtx.Ops)
			pointer.CursorColResize.Add(gtx.Ops)
			drawMarker(gtx, p, area, gtx.Focused(&s.marker))
		}
		return layout.Dimensions{Size: size}
	}
}

func plotPoint(p *illusion.Plot, area image.Rectangle, x, y float64) f32.Point {
	share := func(v float64, a illusion.Axis) float32 { return float32(min(max((v-a.Min)/(a.Max-a.Min), 0), 1)) }
	return f32.Pt(float32(area.Min.X)+share(x, p.X)*float32(area.Dx()), float32(area.Max.Y)-share(y, p.Y)*float32(area.Dy()))
}

func (s *Plot) stroke(gtx layout.Context, p *illusion.Plot, area image.Rectangle) {
	s.drawn, s.area = p, area
	ops := new(op.Ops) // Gio caches paths by the address of their list
	macro := op.Record(ops)
	for i, series := range p.Series {
		var path clip.Path
		path.Begin(ops)
		for j := range series.X {
			switch at := plotPoint(p, area, series.X[j], series.Y[j]); {
			case j == 0:
				path.MoveTo(at)
			case j == len(series.X)-1 || at.X-path.Pos().X+max(at.Y-path.Pos().Y, path.Pos().Y-at.Y) > 4:
				path.LineTo(at)
			}
		}
		paint.FillShape(ops, theme.Series(i), clip.Stroke{Path: path.End(), Width: 1.6 * gtx.Metric.PxPerDp}.Op())
	}
	s.curves = macro.Stop()
}

func drawMarker(gtx layout.Context, p *illusion.Plot, area image.Rectangle, focused bool) {
	x, ink := plotPoint(p, area, p.At, 0).Round().X, theme.MutedInk
	if focused {
		ink = theme.Focus
	}
	Fill(gtx, image.Rect(x, area.Min.Y, x+gtx.Dp(1), area.Max.Y), ink)
	for i, series := range p.Series {
		at := plotPoint(p, area, p.At, series.At(p.At)).Round()
		paint.FillShape(gtx.Ops, theme.Series(i), clip.Ellipse(image.Rectangle{at, at}.Inset(-gtx.Dp(4))).Op(gtx.Ops))
	}
}

func (k *Kit) plotAxes(gtx layout.Context, p *illusion.Plot, area image.Rectangle) {
	label := func(r image.Rectangle, where layout.Direction, text string) {
		In(gtx, r, Align(where, k.Label(theme.Small, text)))
	}
	Fill(gtx, image.Rect(area.Min.X, (area.Min.Y+area.Max.Y)/2, area.Max.X, (area.Min.Y+area.Max.Y)/2+1), theme.Panel)
	left := image.Rect(0, area.Min.Y-gtx.Dp(4), area.Min.X-gtx.Dp(5), area.Max.Y+gtx.Dp(2))
	label(left, layout.NE, tick(p.Y.Max))
	label(left, layout.SE, tick(p.Y.Min))
	under := image.Rect(area.Min.X, area.Max.Y, area.Max.X, gtx.Constraints.Max.Y)
	label(under, layout.W, tick(p.X.Min))
	label(under, layout.E, tick(p.X.Max))
	if title := p.X.Label; p.Marker == nil {
		label(under, layout.Center, title)
	} else {
		label(under, layout.Center, fmt.Sprintf("%s: %s", title, tick(p.At)))
	}
}

func tick(x float64) string {
	return strings.Replace(strconv.FormatFloat(x, 'g', 4, 64), "-", "−", 1)
}

// Legend names a plot's series in their colors, four to a line.
func (k *Kit) Legend(p *illusion.Plot) layout.Widget {
	const perLine = 4
	lines := make([][]layout.FlexChild, (len(p.Series)+perLine-1)/perLine)
	for i, s := range p.Series {
		lines[i/perLine] = append(lines[i/perLine], Gap(9), Fixed(Backed(theme.Series(i), layout.Spacer{Width: 8, Height: 2}.Layout)), Gap(4), Fixed(k.Label(theme.Small, s.Name)))
	}
	var rows []layout.FlexChild
	for _, line := range lines {
		rows = append(rows, Fixed(Row(line...)))
	}
	return func(gtx layout.Context) layout.Dimensions {
		return layout.Flex{Axis: layout.Vertical}.Layout(gtx, rows...)
	}
}
