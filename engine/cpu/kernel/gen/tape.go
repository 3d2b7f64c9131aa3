package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"trompe/engine/graph"
)

// Where the fields of kernel.Step lie, in bytes. A slice's length follows its address.
const (
	stepDst, stepA, stepB, stepOp = 0, 24, 48, 72
	stepBytes                     = 80
)

// tape runs many small steps in one call, since a call costs more than a row does.
func (s isa) tape() {
	s.function("tape", "func(steps []struct{})")
	step := base("steps")
	word := func(offset int) reg.Register {
		r := build.GP64()
		build.MOVQ(at(step, offset), r)
		return r
	}
	repeat(length("steps"), 1, func() {
		dst, size, a, b, done := word(stepDst), word(stepDst+8), word(stepA), word(stepB), newLabel()
		strideA, strideB := s.stride(at(step, stepA+8), size), s.stride(at(step, stepB+8), size)
		for _, c := range []struct { // the commonest first
			op          graph.Op
			instruction func(...operand.Op)
		}{
			{graph.OpMul, build.VMULPS}, {graph.OpAdd, build.VADDPS}, {graph.OpSub, build.VSUBPS},
			{graph.OpMax, build.VMAXPS}, {graph.OpDiv, build.VDIVPS}, {graph.OpMin, build.VMINPS},
		} {
			other := newLabel()
			build.CMPB(at(step, stepOp), operand.U8(c.op))
			build.JNE(other)
			repeat(size, s.bytes()/2, func() {
				for half := range 2 {
					build.VMOVUPS(at(a, half*s.bytes()), s.v(half))
					c.instruction(at(b, half*s.bytes()), s.v(half), s.v(half))
					build.VMOVUPS(s.v(half), at(dst, half*s.bytes()))
				}
				build.ADDQ(strideA, a)
				build.ADDQ(strideB, b)
				advance(dst, 2*s.bytes())
			})
			build.JMP(done)
			build.Label(string(other))
			build.NOP()
		}
		build.Label(string(done))
		advance(step, stepBytes)
	})
	finish()
}

// stride is how far an argument moves for each row of the result: one of a single row stays where it is.
func (s isa) stride(length operand.Op, size reg.Register) reg.Register {
	step, whole := build.GP64(), build.GP64()
	build.XORQ(step, step)
	build.MOVQ(operand.U32(2*s.bytes()), whole)
	build.CMPQ(length, size)
	build.CMOVQEQ(whole, step)
	return step
}
