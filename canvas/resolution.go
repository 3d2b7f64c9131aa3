package canvas

import (
	"bytes"
	"math"
)

// A DPI is how many pixels of a picture make an inch in print. Zero is unknown.
type DPI float64

// DefaultDPI is written for a picture that has no resolution of its own.
const DefaultDPI DPI = 300

const metersPerInch = 0.0254

// WithDPI returns a picture that is written with a resolution, unless that is zero.
func WithDPI(p Picture, dpi DPI) Picture { return printed{p, dpi} }

type printed struct {
	Picture
	dpi DPI
}

func dpiOf(p Picture) DPI {
	if p, ok := p.(printed); ok && p.dpi.plausible() {
		return p.dpi
	}
	return DefaultDPI
}

// plausible rules out the 0 and 1 that some programs write for "unknown".
func (d DPI) plausible() bool { return d >= 10 && d <= 100_000 }

// perUnit converts pixels a unit, which is so many inches, and undoes the
// rounding of a metric unit.
func perUnit(pixels, inches float64) DPI { return DPI(math.Round(10*pixels/inches) / 10) }

// pngDPI reads a pHYs chunk.
func pngDPI(physical []byte) DPI {
	const meters = 1
	if physical[8] != meters {
		return 0
	}
	return perUnit(float64(be.Uint32(physical)), 1/metersPerInch)
}

func (d DPI) pngChunk() []byte {
	const meters = 1
	perMeter := be.AppendUint32(nil, uint32(math.Round(float64(d)/metersPerInch)))
	return chunk("pHYs", perMeter, perMeter, []byte{meters})
}

// jfifDPI reads the segment that starts most JPEG files.
func jfifDPI(file []byte) DPI {
	const nameAt, unitAt = 6, 13
	inches := map[byte]float64{1: 1, 2: 0.01 / metersPerInch}[file[unitAt]]
	if !bytes.HasPrefix(file[nameAt:], []byte("JFIF\x00")) || inches == 0 {
		return 0
	}
	return perUnit(float64(be.Uint16(file[unitAt+1:])), inches)
}

const tiffInches = 2

func (d directory) dpi() DPI {
	f := d.find(tagXResolution)
	fraction := d.from(f.Value[:])
	// A missing unit means inches.
	inches := map[int]float64{0: 1, tiffInches: 1, 3: 0.01 / metersPerInch}[d.short(tagResolutionUnit)]
	if f.Type != typeRational || len(fraction) < 8 || inches == 0 {
		return 0
	}
	return perUnit(float64(d.order.Uint32(fraction))/float64(max(d.order.Uint32(fraction[4:]), 1)), inches)
}

func (d *directory) setDPI(dpi DPI) {
	const denominator = 100
	fraction := le.AppendUint32(le.AppendUint32(nil, uint32(math.Round(denominator*float64(dpi)))), denominator)
	d.setValues(tagXResolution, typeRational, 1, fraction)
	d.setValues(tagYResolution, typeRational, 1, fraction)
	d.setShort(tagResolutionUnit, tiffInches)
}
