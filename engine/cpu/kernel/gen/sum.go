package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func (s isa) sum() {
	s.function("sum", "func(dst, src []float32, starts, terms []int32)")
	dst, src, starts, rows := base("dst"), base("src"), base("starts"), length("starts")
	term := element("terms", starts, 0)
	build.DECQ(rows)
	repeat(rows, 1, func() {
		s.zero(s.v(0))
		s.zero(s.v(1))
		count := field(starts, 1)
		build.SUBQ(field(starts, 0), count)
		repeat(count, 1, func() {
			row := field(term, 0)
			build.IMUL3Q(operand.U32(2*s.bytes()), row, row)
			for half := range 2 {
				build.VADDPS(at(src, half*s.bytes()).Idx(row, 1), s.v(half), s.v(half))
			}
			advance(term, 4)
		})
		for half := range 2 {
			build.VMOVUPS(s.v(half), at(dst, half*s.bytes()))
		}
		advance(dst, 2*s.bytes())
		advance(starts, 4)
	})
	finish()
}
