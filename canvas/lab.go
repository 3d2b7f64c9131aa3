package canvas

import (
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"
)

// lab is a color in CIE L*a*b* under D65, with L from 0 to 100.
type lab struct{ l, a, b float32 }

// distance2 returns the square of ΔE76.
func (c lab) distance2(d lab) float32 {
	l, a, b := c.l-d.l, c.a-d.a, c.b-d.b
	return l*l + a*a + b*b
}

const labSteps = 1 << 14

// labTables convert sRGB to lab without a power or a root, since a selection
// converts every pixel of a photo.
type labTables struct {
	xyz   [3][256][3]float32 // by channel and level, relative to white, in labSteps
	curve [labSteps + 1]float32
}

var labs = sync.OnceValue(func() *labTables {
	t := new(labTables)
	for channel := range t.xyz {
		for level := range 256 {
			var c [3]float64
			c[channel] = float64(level) / 255
			x, y, z := colorful.Color{R: c[0], G: c[1], B: c[2]}.Xyz()
			for i, v := range [3]float64{x, y, z} {
				t.xyz[channel][level][i] = float32(v / colorful.D65[i] * labSteps)
			}
		}
	}
	for i := range t.curve {
		v := (float64(i) + 0.5) / labSteps
		t.curve[i] = float32(math.Cbrt(v))
		if v < 216.0/24389 {
			t.curve[i] = float32(v*841/108 + 4.0/29)
		}
	}
	return t
})

func (t *labTables) of(pixel []byte) lab {
	r, g, b := &t.xyz[0][pixel[0]], &t.xyz[1][pixel[1]], &t.xyz[2][pixel[2]]
	f := func(i int) float32 { return t.curve[min(uint32(r[i]+g[i]+b[i]), labSteps)] }
	x, y, z := f(0), f(1), f(2)
	return lab{116*y - 16, 500 * (x - y), 200 * (y - z)}
}
