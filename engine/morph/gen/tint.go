package main

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// tint paints the bust as a sculptor might: eyes, brows and lips, and no more.
// A blank eye and a bare brow show little expression.
func tint(src *source, b *bust, mean field) []float32 {
	lips := b.displacement(src, mix{"mouth/mouth-lowerlip-volume-inflate": 1, "mouth/mouth-upperlip-volume-inflate": 1})
	shades := make([]float32, len(mean))
	for i, o := range b.origins {
		shade := (1 - 0.35*min(max(r3.Norm(lips[i])-0.75, 0), 1)) * (1 - 0.72*brow(b.reference[i]))
		if o.skin == nil {
			shade = eyeShade(o.polar)
		}
		shades[i] = float32(shade)
	}
	return shades
}

func eyeShade(polar float64) float64 {
	switch {
	case polar < 8:
		return 0.01
	case polar < 22:
		return 0.2
	case polar < 25:
		return 0.07
	default:
		return 1.05
	}
}

// brow returns how much of an eyebrow there is at a point of the reference.
func brow(p r3.Vec) float64 {
	if p.Z < -25 {
		return 0
	}
	x := math.Abs(p.X)
	offArch := (p.Y - (50.5 - 0.009*(x-36)*(x-36))) / 3.6
	return math.Exp(-offArch*offArch - math.Pow((x-33)/23, 6))
}
