package template

import (
	"trompe/engine/flow"
	"trompe/engine/illusion"
)

// The figures, as values of [Figure].
const (
	Contrast = iota
	White
	Hermann
	Painted
)

func level(name, label, help string, value float64, when func(illusion.Piece) bool) illusion.Param {
	return illusion.Param{Name: name, Label: label, Help: help, Type: illusion.Integer, Max: 255, Default: illusion.Value{value}, When: when}
}

func length(name, label, help string, value, most float64, when func(illusion.Piece) bool) illusion.Param {
	return illusion.Param{Name: name, Label: label, Help: help + ", in the patch", Unit: "px", Type: illusion.Integer, Min: 1, Max: most, Default: illusion.Value{value}, When: when}
}

// The parameters of the template kind.
var (
	Figure = illusion.Param{
		Name: "figure", Label: "Figure", Help: "Simultaneous contrast, White's illusion, the Hermann grid, or patches that you paint",
		Type: illusion.Choice, Words: illusion.Options("contrast", "white", "hermann", "painted"), Default: illusion.Value{Contrast},
	}
	Channel = illusion.Param{
		Name: "channel", Label: "Channel", Help: "What is swept in the target",
		Type: illusion.Choice, Words: illusion.Options("gray", "hue", "saturation", "value"), Default: illusion.Value{0},
		When: Figure.Is(Contrast, White, Painted),
	}
	Tint = illusion.Param{
		Name: "color", Label: "Base color", Help: "Gives the two of hue, saturation and value that are not swept",
		Type: illusion.Color, Default: illusion.Value{40, 120, 220}, When: Channel.Is(1, 2, 3),
	}
	Target = level("target", "Target", "Level of both targets", 128, Channel.Affects)

	Left  = level("left", "Left surround", "Level around the left target", 48, Figure.Is(Contrast))
	Right = level("right", "Right surround", "Level around the right target", 208, Figure.Is(Contrast))
	Side  = length("side", "Target size", "Side of the target", 6, flow.Side-2, Figure.Is(Contrast))

	Dark      = level("dark", "Dark bars", "Level of the bars that the left targets lie on", 0, Figure.Is(White))
	Light     = level("light", "Light bars", "Level of the bars that the right targets lie on", 255, Figure.Is(White))
	Height    = length("height", "Bar height", "Height of a bar", 5, 10, Figure.Is(White))
	Length    = length("length", "Target length", "Length of the target along its bar", 8, flow.Side-2, Figure.Is(White))
	Direction = illusion.Param{
		Name: "direction", Label: "Bars", Help: "Which way the bars run",
		Type: illusion.Choice, Words: illusion.Options("horizontal", "vertical"), Default: illusion.Value{0}, When: Figure.Is(White),
	}

	Center = level("center", "Target", "Gray level of the crossings, and of the same places in the plain streets", 255, Figure.Is(Hermann))
	Street = level("street", "Streets", "Gray level of the streets", 255, Figure.Is(Hermann))
	Block  = level("block", "Blocks", "Gray level of the blocks", 0, Figure.Is(Hermann))
	Width  = length("width", "Street width", "Width of a street as the edge of the eye sees it", 10, 12, Figure.Is(Hermann))
)

// Kind explains an illusion by its patches.
var Kind = &illusion.Kind{
	Name:  "template",
	Title: "Template",
	Help:  "Both targets are the same. The curves show how likely each value of the target is in its context.",
	Params: []illusion.Param{
		Figure, Channel, Tint, Target, Left, Right, Side, Dark, Light, Height, Length, Direction,
		Center, Street, Block, Width, Brush, Ink, Nib, LeftPaint, RightPaint, TargetPaint,
	},
	NewRenderer: func(engine *flow.Engine) illusion.Renderer { return &renderer{engine: engine} },
}
