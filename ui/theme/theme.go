package theme

import (
	"image/color"

	"gioui.org/font"
	"gioui.org/unit"
)

// Gray returns an opaque neutral.
func Gray(level uint8) color.NRGBA { return color.NRGBA{R: level, G: level, B: level, A: 255} }

// Colors.
var (
	Panel   = Gray(0x2a) // bars, the strip, the inspector and dialogs
	Well    = Gray(0x1d) // sunken areas: fields and lists
	Divider = Gray(0x18)
	Control = Gray(0x3b)
	Hover   = Gray(0x48)
	Track   = Gray(0x50)
	Tooltip = Gray(0x0e)
	Scrim   = color.NRGBA{A: 0xc8}

	Ink         = Gray(0xe8)
	MutedInk    = Gray(0xa2)
	DisabledInk = Gray(0x62)

	Accent      = color.NRGBA{R: 0x2f, G: 0x6f, B: 0xde, A: 255}
	AccentHover = color.NRGBA{R: 0x46, G: 0x83, B: 0xee, A: 255}
	Focus       = color.NRGBA{R: 0x7d, G: 0xad, B: 0xff, A: 255}
	OnAccent    = Gray(0xff)
	Warning     = color.NRGBA{R: 0xff, G: 0x8f, B: 0x82, A: 255}

	// Marks on the picture are light on dark, to show over anything.
	Mark     = Gray(0xff)
	MarkEdge = Gray(0x00)
)

// Series returns the color of a plot's curve.
func Series(i int) color.NRGBA {
	colors := [...]color.NRGBA{Ink, Focus, Gray(0x8c), Warning, AccentHover, Gray(0x60)}
	return colors[i%len(colors)]
}

// A Surround is a backdrop for the picture.
type Surround struct {
	Name  string
	Level uint8
	Ink   color.NRGBA // of text on it
}

// Surrounds lists the backdrops. The gray is L* = 50.
var Surrounds = []Surround{
	{"Black", 0, Gray(0xa8)},
	{"Gray", 119, Gray(0xff)},
	{"White", 255, Gray(0x50)},
}

// Measures.
const (
	ControlHeight unit.Dp = 28
	IconSize      unit.Dp = 18
	Radius        unit.Dp = 5
	Margin        unit.Dp = 14 // inside a panel
)

// A Style is a way of setting text.
type Style struct {
	Font  font.Font
	Size  unit.Sp
	Color color.NRGBA
}

// In returns the style in another color.
func (s Style) In(c color.NRGBA) Style {
	s.Color = c
	return s
}

// Styles.
var (
	Title   = Style{font.Font{Typeface: "Go", Weight: font.Bold}, 15, Ink}
	Heading = Style{font.Font{Typeface: "Go", Weight: font.Bold}, 13, Ink}
	Body    = Style{font.Font{Typeface: "Go"}, 13, Ink}
	Caption = Style{font.Font{Typeface: "Go"}, 12, MutedInk}
	Small   = Style{font.Font{Typeface: "Go"}, 11, MutedInk}
)
