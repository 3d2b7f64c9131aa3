package widget

import (
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/text"
	gio "gioui.org/widget"

	"trompe/ui/theme"
)

// Label is one line of text, cut short if it does not fit.
func (k *Kit) Label(style theme.Style, s string) layout.Widget {
	return k.text(gio.Label{MaxLines: 1, WrapPolicy: text.WrapGraphemes}, style, s)
}

// Paragraph is text that wraps.
func (k *Kit) Paragraph(style theme.Style, align text.Alignment, s string) layout.Widget {
	return k.text(gio.Label{Alignment: align, LineHeightScale: 1.35}, style, s)
}

func (k *Kit) text(label gio.Label, style theme.Style, s string) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		return label.Layout(gtx, k.shaper, style.Font, style.Size, s, ink(gtx, style.Color))
	}
}

func ink(gtx layout.Context, c color.NRGBA) op.CallOp {
	macro := op.Record(gtx.Ops)
	paint.ColorOp{Color: c}.Add(gtx.Ops)
	return macro.Stop()
}

// Capital starts a word with a capital.
func Capital(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(r)) + s[size:]
}

// Sentence gives an error's text a full stop, and a capital unless it starts
// with the name of a file.
func Sentence(s string) string {
	if first, _, _ := strings.Cut(s, " "); !strings.ContainsAny(first, `./\`) {
		s = Capital(s)
	}
	return strings.TrimSuffix(s, ".") + "."
}
