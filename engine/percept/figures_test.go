package percept_test

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"

	"trompe/canvas"
	"trompe/engine/percept"
)

// A figure has two equal targets, of which people are known to see one as lighter.
type figure struct {
	family, name    string
	lighter, darker percept.Target
}

// A design gives each cell of a half of a figure a level, or the target's.
type design func(x, y int) (level float64, target bool)

// The levels of a figure.
type grays struct{ dark, target, light float64 }

func (g grays) pick(light bool) float64 {
	if light {
		return g.light
	}
	return g.dark
}

// draw sets two designs of cells×cells side by side, each cell of so many pixels.
func draw(family string, g grays, cells, pixels int, lighter, darker design) figure {
	size := image.Pt(2*cells*pixels, cells*pixels)
	img := image.NewRGBA(image.Rectangle{Max: size})
	at := func(x, y int) (float64, bool) {
		return []design{lighter, darker}[x/pixels/cells](x/pixels%cells, y/pixels)
	}
	for i := range size.X * size.Y {
		level, target := at(i%size.X, i/size.X)
		if target {
			level = g.target
		}
		img.SetRGBA(i%size.X, i/size.X, color.RGBA{uint8(level), uint8(level), uint8(level), 255})
	}
	half := func(side int) percept.Target {
		return percept.Target{Picture: canvas.PhotoOf("", img), Mask: canvas.MaskOf(size, func(x, y int) bool {
			_, target := at(x, y)
			return target && x/pixels/cells == side
		})}
	}
	return figure{family, fmt.Sprintf("%s %v, %d cells of %d px", family, g, cells, pixels), half(0), half(1)}
}

func within(v, middle, extent int) bool { return v >= middle-extent/2 && v < middle-extent/2+extent }

// families make the design whose target looks lighter or, given false, darker.
var families = []struct {
	name string
	make func(rng *rand.Rand, g grays) (cells int, of func(lighter bool) design)
}{
	{"contrast", func(rng *rand.Rand, g grays) (int, func(bool) design) {
		w, h := 3+rng.IntN(9), 3+rng.IntN(9)
		return 24, func(lighter bool) design {
			return func(x, y int) (float64, bool) { return g.pick(!lighter), within(x, 12, w) && within(y, 12, h) }
		}
	}},
	{"narrow surround", func(rng *rand.Rand, g grays) (int, func(bool) design) {
		cells := 10 + 2*rng.IntN(4)
		return cells, func(lighter bool) design {
			return func(x, y int) (float64, bool) {
				return g.pick(!lighter), within(x, cells/2, 4) && within(y, cells/2, 4)
			}
		}
	}},
	{"disc on a gradient", func(rng *rand.Rand, g grays) (int, func(bool) design) {
		r := 5 + rng.IntN(7)
		return 64, func(lighter bool) design {
			return func(x, y int) (float64, bool) {
				along := float64(x) / 128
				if !lighter {
					along += 0.5
				}
				return g.dark + along*(g.light-g.dark), (x-32)*(x-32)+(y-32)*(y-32) < r*r
			}
		}
	}},
	{"textured contrast", func(rng *rand.Rand, g grays) (int, func(bool) design) {
		side, grain, seed := 3+rng.IntN(4), 1+rng.IntN(4), rng.Uint64()
		return 24, func(lighter bool) design {
			return func(x, y int) (float64, bool) {
				share := 0.7 * rand.New(rand.NewPCG(seed, uint64(x/grain*99+y/grain))).Float64()
				return g.pick(!lighter) + share*(g.target-g.pick(!lighter)), within(x, 12, side) && within(y, 12, side)
			}
		}
	}},
	{"White's", func(rng *rand.Rand, g grays) (int, func(bool) design) {
		length, bars, turned := 2+rng.IntN(7), 1+2*rng.IntN(3), rng.IntN(2) == 0
		return 28, func(lighter bool) design {
			return func(x, y int) (float64, bool) {
				if turned {
					x, y = y, x
				}
				own := y/2%2 == 1
				return g.pick(own != lighter), own && within(x, 14, length) && within(y/2, 7, 2*bars-1)
			}
		}
	}},
	{"checkerboard", func(rng *rand.Rand, g grays) (int, func(bool) design) {
		cells := 9 + 2*rng.IntN(4)
		return cells, func(lighter bool) design { // among light squares it looks lighter
			return func(x, y int) (float64, bool) { return g.pick(((x+y)%2 == 1) == lighter), x == cells/2 && y == cells/2 }
		}
	}},
	{"dungeon", func(rng *rand.Rand, g grays) (int, func(bool) design) {
		reach := 2 * rng.IntN(3)
		return 19, func(lighter bool) design { // behind light bars it looks lighter
			return func(x, y int) (float64, bool) {
				square := x%2 == 1 && y%2 == 1
				return g.pick(square != lighter), square && max(x-9, 9-x)+max(y-9, 9-y) <= reach
			}
		}
	}},
	{"bull's-eye", func(rng *rand.Rand, g grays) (int, func(bool) design) {
		rings := 1 + 2*rng.IntN(2)
		return 17, func(lighter bool) design { // among light rings it looks lighter
			return func(x, y int) (float64, bool) {
				ring := max(x-8, 8-x, y-8, 8-y)
				return g.pick((ring%2 == 0) == lighter), ring%2 == 1 && ring <= rings
			}
		}
	}},
}

// onPage surrounds a design with a margin of one level, as figures in print have.
func onPage(d design, cells, margin int, level float64) design {
	return func(x, y int) (float64, bool) {
		if min(x, y) < margin || max(x, y) >= margin+cells {
			return level, false
		}
		return d(x-margin, y-margin)
	}
}

// generate returns so many figures of each family, at many sizes and gray levels.
func generate(seed uint64, each int) (figures []figure) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for _, family := range families {
		for i := range each {
			g := grays{target: float64(80 + rng.IntN(100))}
			g.dark, g.light = float64(rng.IntN(int(g.target)-30)), float64(255-rng.IntN(225-int(g.target)))
			cells, of := family.make(rng, g)
			margin, page := min(i%4, 1)*(1+rng.IntN(cells/2)), []float64{g.target, 128, 0, 255}[i/4%4]
			figures = append(figures, draw(family.name, g, cells+2*margin, 1+rng.IntN(400/cells),
				onPage(of(true), cells, margin, page), onPage(of(false), cells, margin, page)))
		}
	}
	return figures
}
