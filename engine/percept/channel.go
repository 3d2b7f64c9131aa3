package percept

import (
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

// A Color is sRGB in levels from 0 to 255, not rounded.
type Color [3]float64

// ColorOf converts a pixel.
func ColorOf(c color.RGBA) Color { return Color{float64(c.R), float64(c.G), float64(c.B)} }

// HSV returns the color with a hue, saturation and value, each in levels. The
// hue circle has 256 of them.
func HSV(hue, saturation, value float64) Color {
	c := colorful.Hsv(wrap(hue)*360/Levels, saturation/255, value/255)
	return Color{255 * c.R, 255 * c.G, 255 * c.B}
}

// RGBA rounds the color to a pixel.
func (c Color) RGBA() color.RGBA {
	level := func(i int) uint8 { return uint8(min(max(c[i]+0.5, 0), 255)) }
	return color.RGBA{level(0), level(1), level(2), 255}
}

func (c Color) unit() colorful.Color {
	return colorful.Color{R: c[0] / 255, G: c[1] / 255, B: c[2] / 255}.Clamped()
}

// DeltaE returns the CIEDE2000 difference between two colors.
func (c Color) DeltaE(other Color) float64 { return 100 * c.unit().DistanceCIEDE2000(other.unit()) }

func (c Color) hsv() [3]float64 {
	h, s, v := c.unit().Hsv()
	return [3]float64{h * Levels / 360, 255 * s, 255 * v}
}

func wrap(hue float64) float64 { return math.Mod(math.Mod(hue, Levels)+Levels, Levels) }

// A Channel is a property of a color that can be swept.
type Channel int

// The channels.
const (
	Gray Channel = iota
	Hue
	Saturation
	Value
)

// Channels lists them all.
var Channels = []Channel{Gray, Hue, Saturation, Value}

func (c Channel) String() string { return [...]string{"gray", "hue", "saturation", "value"}[c] }

// More is what a target with a higher rank looks like.
func (c Channel) More() string {
	return [...]string{"lighter", "further along the hue circle", "more saturated", "brighter"}[c]
}

// Of returns a color's level in the channel. Gray is Rec. 709 luma.
func (c Channel) Of(color Color) float64 {
	if c == Gray {
		return color[1] + 0.2126*(color[0]-color[1]) + 0.0722*(color[2]-color[1])
	}
	return color.hsv()[c-Hue]
}

// With returns the color at another level of the channel.
func (c Channel) With(color Color, level float64) Color {
	if c == Gray {
		by := level - c.Of(color)
		return Color{color[0] + by, color[1] + by, color[2] + by}
	}
	hsv := color.hsv()
	hsv[c-Hue] = level
	return HSV(hsv[0], hsv[1], hsv[2])
}
