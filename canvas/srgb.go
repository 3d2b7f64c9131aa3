package canvas

import (
	"sync"

	"github.com/lucasb-eyer/go-colorful"
)

// linearMax is fine enough for every 8-bit level to survive the round trip.
const linearMax = 1<<13 - 1

// A Transfer converts between levels and linear light, which runs from 0 to 1.
type Transfer struct {
	linear [256]float32
	levels [linearMax + 1]uint8
}

// SRGB returns the transfer function of sRGB, as tables.
var SRGB = sync.OnceValue(func() *Transfer {
	t := new(Transfer)
	for i := range t.linear {
		linear, _, _ := colorful.Color{R: float64(i) / 255}.LinearRgb()
		t.linear[i] = float32(linear)
	}
	for i := range t.levels {
		t.levels[i], _, _ = colorful.LinearRgb(float64(i)/linearMax, 0, 0).RGB255()
	}
	return t
})

// Linear returns the light of a level.
func (t *Transfer) Linear(level uint8) float32 { return t.linear[level] }

// Level returns the level nearest to some light.
func (t *Transfer) Level(linear float32) uint8 {
	return t.levels[clamp(int(linear*linearMax+0.5), 0, linearMax)]
}
