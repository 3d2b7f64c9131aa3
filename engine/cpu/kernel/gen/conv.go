package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The fields of kernel.ConvTile, in order.
const (
	convDst = iota
	convSrc
	convWeights
	convBias
	convOuts
	convRuns
	convCount
	convSrcPitch
	convWeightPitch
	convFields
)

const maxOuts = 6

func (s isa) conv() {
	s.function("conv", "func(dst, src, weights, bias, gate []float32, tiles []struct{}, floor float32)")
	floor, err := build.Param("floor").Resolve()
	if err != nil {
		panic(err)
	}
	tile := base("tiles")
	repeat(length("tiles"), 1, func() {
		done := newLabel()
		for outs := maxOuts; outs > 0; outs-- {
			other := newLabel()
			build.CMPL(at(tile, 4*convOuts), operand.U8(outs))
			build.JNE(other)
			s.convTile(tile, outs, floor.Addr)
			build.JMP(done)
			build.Label(string(other))
			build.NOP()
		}
		build.Label(string(done))
		advance(tile, 4*convFields)
	})
	finish()
}

// convTile keeps the sums of output o in registers 2o and 2o+1.
func (s isa) convTile(tile reg.Register, outs int, floor operand.Mem) {
	// A gate lies beyond the near caches, and the sums take long enough to fetch it.
	ifGated(tile, func(gate reg.Register) {
		for line := 0; line < 2*outs*s.bytes(); line += 64 {
			build.PREFETCHT0(at(gate, line))
		}
	})
	bias := element("bias", tile, convBias)
	for i := range 2 * outs {
		build.VBROADCASTSS(at(bias, 4*(i/2)), s.v(i))
	}
	srcRun, weightRun := element("src", tile, convSrc), element("weights", tile, convWeights)
	repeat(field(tile, convRuns), 1, func() {
		src, weights, count := clone(srcRun), clone(weightRun), field(tile, convCount)
		repeat(count, 2, func() { s.convRows(src, weights, outs, 2) })
		advance(count, 2)
		repeat(count, 1, func() { s.convRows(src, weights, outs, 1) })
		advanceBy(srcRun, field(tile, convSrcPitch))
		advanceBy(weightRun, field(tile, convWeightPitch))
	})
	ifGated(tile, func(gate reg.Register) {
		s.zero(s.v(14))
		for i := range 2 * outs {
			build.VMOVUPS(at(gate, i*s.bytes()), s.v(15))
			s.ifGreater(s.v(15), s.v(14), s.v(i), s.v(14), s.v(i), s.v(15))
		}
	})
	dst := element("dst", tile, convDst)
	build.VBROADCASTSS(floor, s.v(15))
	for i := range 2 * outs {
		build.VMAXPS(s.v(i), s.v(15), s.v(i)) // in this order NaN survives
		build.VMOVUPS(s.v(i), at(dst, i*s.bytes()))
	}
}

func (s isa) convRows(src, weights reg.Register, outs, rows int) {
	for row := range rows {
		for half := range 2 {
			build.VMOVUPS(at(src, (2*row+half)*s.bytes()), s.v(12+half))
		}
		for o := range outs {
			weight := s.v(14 + o%2)
			build.VBROADCASTSS(at(weights, 4*(row*outs+o)), weight)
			for half := range 2 {
				build.VFMADD231PS(s.v(12+half), weight, s.v(2*o+half))
			}
		}
	}
	advance(src, 2*rows*s.bytes())
	advance(weights, 4*rows*outs)
}

func ifGated(tile reg.Register, body func(gate reg.Register)) {
	ungated := newLabel()
	build.CMPQ(length("gate"), operand.U8(0))
	build.JE(ungated)
	body(element("gate", tile, convDst))
	build.Label(string(ungated))
}
