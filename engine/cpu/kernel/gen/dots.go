package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The fields of kernel.DotTile, in order.
const (
	dotA = iota
	dotB
	dotRuns
	dotCount
	dotAStep
	dotBStep
	dotAPitch
	dotBPitch
	dotFields
)

const rowsA, rowsB = 3, 4

// dots keeps the sum for rows i and j in register 4i+j.
func (s isa) dots() {
	s.function("dots", "func(dst, a, b []float32, tiles []struct{})")
	dst, tile := base("dst"), base("tiles")
	repeat(length("tiles"), 1, func() {
		for i := range rowsA * rowsB {
			s.zero(s.v(i))
		}
		aRun, bRun := element("a", tile, dotA), element("b", tile, dotB)
		aStep, bStep := field(tile, dotAStep), field(tile, dotBStep)
		repeat(field(tile, dotRuns), 1, func() {
			a, b := clone(aRun), clone(bRun)
			repeat(field(tile, dotCount), 1, func() {
				s.dotPixel(a, b)
				advanceBy(a, aStep)
				advanceBy(b, bStep)
			})
			advanceBy(aRun, field(tile, dotAPitch))
			advanceBy(bRun, field(tile, dotBPitch))
		})
		for i := range rowsA {
			s.sumLanes(rowsB*i, at(dst, 4*rowsB*i))
		}
		advance(dst, 4*rowsA*rowsB)
		advance(tile, 4*dotFields)
	})
	finish()
}

func (s isa) dotPixel(a, b reg.Register) {
	for half := range 2 {
		for i := range rowsA {
			build.VMOVUPS(at(a, (2*i+half)*s.bytes()), s.v(12+i))
		}
		for j := range rowsB {
			build.VMOVUPS(at(b, (2*j+half)*s.bytes()), s.v(15))
			for i := range rowsA {
				build.VFMADD231PS(s.v(15), s.v(12+i), s.v(rowsB*i+j))
			}
		}
	}
}

// sumLanes stores the sums of the lanes of four registers, from first on.
func (s isa) sumLanes(first int, dst operand.Mem) {
	y := func(i int) reg.Register { return vector(first+i, reg.S256) }
	if s.spec == reg.S512 {
		upper := vector(15, reg.S256)
		for i := range 4 {
			build.VEXTRACTF32X8(operand.U8(1), s.v(first+i), upper)
			build.VADDPS(upper, y(i), y(i))
		}
	}
	build.VHADDPS(y(1), y(0), y(0))
	build.VHADDPS(y(3), y(2), y(2))
	build.VHADDPS(y(2), y(0), y(0))
	sums, upper := vector(first, reg.S128), vector(15, reg.S128)
	build.VEXTRACTF128(operand.U8(1), y(0), upper)
	build.VADDPS(upper, sums, sums)
	build.VMOVUPS(sums, dst)
}
