package canvas

import (
	"bytes"
	"math"
	"sync/atomic"

	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// A profile converts a file's colors to sRGB. Colors beyond sRGB are clipped,
// as browsers and Little CMS do.
type profile struct {
	pipeline *icc.Pipeline
	inks     bool // it takes CMYK
	// known remembers conversions by a hash of the color, since the pipeline is
	// slow and a photo repeats its colors. An entry is a color and its result.
	known []atomic.Uint64
}

const knownBits = 20

// profile returns nil if the colors are sRGB, or are not described usably.
func (m metadata) profile(inks bool) *profile {
	p, err := guarded(func() (*profile, error) {
		pipeline, err := m.pipeline(inks)
		p := &profile{pipeline: pipeline, inks: inks}
		if err != nil || pipeline == nil || !inks && p.isSRGB() {
			return nil, err
		}
		p.known = make([]atomic.Uint64, 1<<knownBits)
		return p, nil
	})
	if err != nil {
		return nil
	}
	return p
}

func (m metadata) pipeline(inks bool) (*icc.Pipeline, error) {
	if m.cicp.IsSet {
		return displayed(m.cicp).PipelineToSRGB(), nil
	}
	// The reader allocates as many tags as the header claims.
	const tagCountAt, tagBytes = 128, 12
	if len(m.icc) < tagCountAt+4 || int64(be.Uint32(m.icc[tagCountAt:])) > int64(len(m.icc)/tagBytes) {
		return nil, nil
	}
	p, err := icc.NewProfileReader(bytes.NewReader(m.icc)).ReadProfile()
	if err != nil {
		return nil, err
	}
	channels := 3
	if inks {
		channels = 4
	} else if p.Header.DataColorSpace == icc.ColorSpaceGray {
		channels = 1
	}
	return p.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent, true, channels, true, false, true)
}

// displayed reads H.273 code points as browsers do for still images: a camera's
// transfer curve, or none, is shown as sRGB's.
func displayed(c meta.CodingIndependentCodePoints) meta.CodingIndependentCodePoints {
	c.MatrixCoefficients, c.VideoFullRange = meta.SRGB.MatrixCoefficients, meta.SRGB.VideoFullRange
	switch c.TransferCharacteristics {
	case 1, 2, 6, 14, 15:
		c.TransferCharacteristics = meta.SRGB.TransferCharacteristics
	}
	return c
}

// isSRGB judges by results, because sRGB profiles come in many slightly
// different versions, and none of them should change a pixel.
func (p *profile) isSRGB() bool {
	const steps, slack = 7, 2
	var got, want [4]byte
	for i := range steps * steps * steps {
		c := [3]int{i % steps, i / steps % steps, i / steps / steps}
		if channels, _ := p.pipeline.IOSig(); channels == 1 {
			c = [3]int{c[0], c[0], c[0]}
		}
		// Near zero the sRGB curve magnifies a profile's own rounding.
		want = [4]byte{byte(39 + 36*c[0]), byte(39 + 36*c[1]), byte(39 + 36*c[2])}
		le.PutUint32(got[:], p.exact(le.Uint32(want[:])))
		if difference(got[:], want[:]) > slack {
			return false
		}
	}
	return true
}

// rgb converts channels from 0 to 1 into an opaque pixel.
func (p *profile) rgb(r, g, b float64) uint32 { return pixelOf(p.pipeline.Transform(r, g, b)) }

func pixelOf(r, g, b float64) uint32 {
	level := func(v float64) uint32 { return uint32(math.Round(255*clamp(v, 0, 1))) & 0xff }
	return level(r) | level(g)<<8 | level(b)<<16 | opaque
}

func (p *profile) exact(color uint32) uint32 {
	channel := func(i int) float64 { return float64(byte(color>>(8*i))) / 255 }
	if !p.inks {
		return p.rgb(channel(0), channel(1), channel(2))
	}
	out := make([]float64, 4)
	p.pipeline.TransformGeneral(out, []float64{channel(0), channel(1), channel(2), channel(3)})
	return pixelOf(out[0], out[1], out[2])
}

// convert converts a row in place: straight RGBA, which keeps its alpha, or CMYK.
func (p *profile) convert(pixels []byte) {
	for i := 0; i < len(pixels); i += 4 {
		color, alpha := le.Uint32(pixels[i:]), uint32(opaque)
		if !p.inks {
			color, alpha = color&^opaque, color&opaque
		}
		slot := &p.known[color*0x9e3779b1>>(32-knownBits)]
		entry := slot.Load()
		if entry == 0 || uint32(entry>>32) != color {
			entry = uint64(color)<<32 | uint64(p.exact(color))
			slot.Store(entry)
		}
		le.PutUint32(pixels[i:], uint32(entry)&^opaque|alpha)
	}
}
