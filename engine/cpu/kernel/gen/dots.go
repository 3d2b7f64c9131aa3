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

const rowsB = 3

// rowsA fills the registers, and matches Set.DotA. The more sums a tile holds,
// the less it reads for each, and its rows come from beyond the first cache.
func (s isa) rowsA() int {
	if s.spec == reg.S512 {
		return 6
	}
	return 4
}

// dots keeps the sum for rows i and j in register 3i+j.
func (s isa) dots() {
	s.function("dots", "func(dst, a, b []float32, tiles []struct{})")
	dst, tile, rowsA := base("dst"), base("tiles"), s.rowsA()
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
		for i := 0; i < rowsA*rowsB; i += 4 {
			first := min(i, rowsA*rowsB-4)
			s.sumLanes(first, at(dst, 4*first))
		}
		advance(dst, 4*rowsA*rowsB)
		advance(tile, 4*dotFields)
	})
	finish()
}

func (s isa) dotPixel(a, b reg.Register) {
	rowsA := s.rowsA()
	firstA, rowB := rowsA*rowsB, s.v(rowsA*rowsB+rowsA)
	for half := range 2 {
		for i := range rowsA {
			build.VMOVUPS(at(a, (2*i+half)*s.bytes()), s.v(firstA+i))
		}
		for j := range rowsB {
			build.VMOVUPS(at(b, (2*j+half)*s.bytes()), rowB)
			for i := range rowsA {
				build.VFMADD231PS(rowB, s.v(firstA+i), s.v(rowsB*i+j))
			}
		}
	}
}

// sumLanes stores the sums of the lanes of four registers, from first on. It
// works in registers 0 to 3, which hold sums already stored or being stored.
func (s isa) sumLanes(first int, dst operand.Mem) {
	y := func(i int) reg.Register { return vector(i, reg.S256) }
	from := func(i int) reg.Register { return y(first + i) }
	if s.spec == reg.S512 {
		for i := range 4 {
			build.VEXTRACTF32X8(operand.U8(1), s.v(first+i), y(31))
			build.VADDPS(y(31), from(i), y(i))
		}
		from = y
	}
	build.VHADDPS(from(1), from(0), y(0))
	build.VHADDPS(from(3), from(2), y(2))
	build.VHADDPS(y(2), y(0), y(0))
	sums, upper := vector(0, reg.S128), vector(1, reg.S128)
	build.VEXTRACTF128(operand.U8(1), y(0), upper)
	build.VADDPS(upper, sums, sums)
	build.VMOVUPS(sums, dst)
}
