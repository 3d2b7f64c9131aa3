package widget

import (
	"image"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/text"

	"trompe/ui/theme"
)

const tooltipDelay = 500 * time.Millisecond

type tooltip struct {
	text, keys string
	due        time.Time
	offered    bool // in this frame
	dismissed  bool // by a click
}

func (t *tooltip) offer(now time.Time, text, keys string) {
	if text != t.text {
		*t = tooltip{text: text, keys: keys, due: now.Add(tooltipDelay)}
	}
	t.offered = true
}

// Hint gives w, which is no button, a tooltip.
func (k *Kit) Hint(h *Hover, tip string, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		dims := h.layout(gtx, w)
		if h.hovered {
			k.tooltip.offer(gtx.Now, tip, "")
		}
		return dims
	}
}

func (k *Kit) layoutTooltip(gtx layout.Context) {
	t := &k.tooltip
	switch {
	case !t.offered:
		*t = tooltip{}
	case t.dismissed || t.text == "" || Before(gtx, t.due):
	default:
		k.drawTooltip(gtx)
	}
	t.offered = false
}

func (k *Kit) drawTooltip(gtx layout.Context) {
	parts := []layout.FlexChild{Fixed(k.Paragraph(theme.Caption.In(theme.Ink), text.Start, k.tooltip.text))}
	if k.tooltip.keys != "" {
		parts = append(parts, Gap(10), Fixed(k.Label(theme.Caption, k.tooltip.keys)))
	}
	window, gap := gtx.Constraints.Max, gtx.Dp(22)
	gtx.Constraints = layout.Constraints{Max: image.Pt(gtx.Dp(340), window.Y)}
	dims, content := measure(gtx, Card(theme.Tooltip, theme.Control, Pad(9, 6, Row(parts...))))
	at := image.Pt(min(max(k.pointer.X-dims.Size.X/2, gap/4), window.X-dims.Size.X-gap/4), k.pointer.Y+gap)
	if at.Y+dims.Size.Y > window.Y {
		at.Y = k.pointer.Y - gap - dims.Size.Y
	}
	defer op.Offset(at).Push(gtx.Ops).Pop()
	content.Add(gtx.Ops)
}
