package kernel

import "trompe/engine/graph"

// Plain returns the Go kernels for any number of lanes.
func Plain(lanes int) Set {
	p := plain(lanes)
	maps := map[graph.Op]Map{}
	for op := graph.OpAdd; op.Elementwise(); op++ {
		maps[op] = p.mapOf(op)
	}
	tape := func(steps []Step) {
		for _, s := range steps {
			maps[s.Op](s.Dst, s.A, s.B, s.B)
		}
	}
	return Set{Name: "plain Go", Lanes: lanes, Tape: tape, Maps: maps, Sum: p.sum, Conv: p.conv, Dots: p.dots(MaxDotA), DotA: MaxDotA}
}

// plain is a number of lanes.
type plain int32

// row returns the row that starts at offset.
func (p plain) row(s []float32, offset int32) []float32 { return s[offset:][:p] }

func (p plain) mapOf(op graph.Op) Map {
	return func(dst, a, b, c []float32) {
		arg := func(s []float32, at int) []float32 { return s[min(at, len(s)-int(p)):] }
		for at := 0; at < len(dst); at += int(p) {
			a, b, c := arg(a, at), arg(b, at), arg(c, at)
			for i := range int(p) {
				dst[at+i] = float32(op.Apply(float64(a[i]), float64(b[i]), float64(c[i])))
			}
		}
	}
}

func (p plain) sum(dst, src []float32, starts, terms []int32) {
	clear(dst)
	for i := range int32(len(starts) - 1) {
		out := p.row(dst, i*int32(p))
		for _, term := range terms[starts[i]:starts[i+1]] {
			for lane, v := range p.row(src, term*int32(p)) {
				out[lane] += v
			}
		}
	}
}

func (p plain) conv(dst, src, weights, bias, gate []float32, tiles []ConvTile, floor float32) {
	lanes := int32(p)
	for _, t := range tiles {
		for o := range t.Outs {
			out := p.row(dst, t.Dst+o*lanes)
			for lane := range out {
				out[lane] = bias[t.Bias+o]
			}
			for run := range t.Runs {
				for k := range t.Count {
					w := weights[t.Weights+run*t.WeightPitch+k*t.Outs+o]
					for lane, v := range p.row(src, t.Src+run*t.SrcPitch+k*lanes) {
						out[lane] += w * v
					}
				}
			}
			for lane, v := range out {
				if len(gate) > 0 && !(p.row(gate, t.Dst+o*lanes)[lane] > 0) {
					v = 0
				}
				out[lane] = max(v, floor)
			}
		}
	}
}

func (p plain) dots(dotA int) func(dst, a, b []float32, tiles []DotTile) {
	return func(dst, a, b []float32, tiles []DotTile) {
		for n, t := range tiles {
			for i := range dotA * DotB {
				dst[n*dotA*DotB+i] = p.dot(a[i/DotB*int(p):], b[i%DotB*int(p):], t)
			}
		}
	}
}

func (p plain) dot(a, b []float32, t DotTile) (sum float32) {
	for run := range t.Runs {
		for k := range t.Count {
			other := p.row(b, t.B+run*t.BPitch+k*t.BStep)
			for lane, v := range p.row(a, t.A+run*t.APitch+k*t.AStep) {
				sum += v * other[lane]
			}
		}
	}
	return sum
}
