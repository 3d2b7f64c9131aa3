package main

import (
	"fmt"
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A scope hands out the registers of one element-wise kernel.
type scope struct {
	isa
	next int
}

func (s *scope) temporary() reg.Register {
	s.next++
	return s.v(s.next - 1)
}

var constants = map[uint32]operand.Mem{}

// bits broadcasts a constant into a register, for the whole kernel.
func (s *scope) bits(value uint32) reg.Register {
	if _, ok := constants[value]; !ok {
		constants[value] = build.ConstData(fmt.Sprintf("c%08x", value), operand.U32(value))
	}
	r := s.temporary()
	build.VBROADCASTSS(constants[value], r)
	return r
}

func (s *scope) constant(value float64) reg.Register { return s.bits(math.Float32bits(float32(value))) }

// A formula prepares its constants, and returns the code that turns the
// arguments into a result in the first of them.
type formula func(*scope) func(args []reg.Register)

func (s isa) maps() {
	s.mapOf("select", 3, func(s *scope) func([]reg.Register) {
		zero, mask := s.constant(0), s.temporary()
		return func(x []reg.Register) { s.ifGreater(x[0], zero, x[1], x[2], x[0], mask) }
	})
	s.mapOf("sqrt", 1, func(*scope) func([]reg.Register) {
		return func(x []reg.Register) { build.VSQRTPS(x[0], x[0]) }
	})
	s.mapOf("exp", 1, exp)
	s.mapOf("log", 1, log)
}

func (s isa) mapOf(name string, arity int, f formula) {
	s.function(name, "func(dst, a, b, c []float32)")
	registers := &scope{isa: s}
	dst, size := base("dst"), length("dst")
	var args, pointers, steps []reg.Register
	for _, arg := range []string{"a", "b", "c"}[:arity] {
		args, pointers, steps = append(args, registers.temporary()), append(pointers, base(arg)), append(steps, s.stride(length(arg), size))
	}
	apply := f(registers)
	repeat(size, s.bytes()/2, func() {
		for half := range 2 {
			for i, arg := range args {
				build.VMOVUPS(at(pointers[i], half*s.bytes()), arg)
			}
			apply(args)
			build.VMOVUPS(args[0], at(dst, half*s.bytes()))
		}
		for i, pointer := range pointers {
			build.ADDQ(steps[i], pointer)
		}
		advance(dst, 2*s.bytes())
	})
	finish()
}

// ifGreater sets result to yes where x > y, and to no elsewhere.
func (s isa) ifGreater(x, y, yes, no, result, mask reg.Register) {
	const greater = operand.U8(0x1e)
	if s.spec == reg.S512 {
		build.VCMPPS(greater, y, x, reg.K1)
		build.VBLENDMPS(yes, no, reg.K1, result)
		return
	}
	build.VCMPPS(greater, y, x, mask)
	build.VBLENDVPS(mask, yes, no, result)
}

// horner sets result to the polynomial in x with coefficients from the highest down.
func horner(x, result reg.Register, coefficients []reg.Register) {
	build.VMOVUPS(coefficients[0], result)
	for _, c := range coefficients[1:] {
		build.VFMADD213PS(c, x, result)
	}
}

// exp writes x as n·ln 2 + r, and returns 2ⁿ times the Taylor series of r.
func exp(s *scope) func([]reg.Register) {
	const ln2High = 0.693359375 // few bits, so that n times it is exact
	low, high, log2e := s.constant(-104), s.constant(89), s.constant(math.Log2E)
	ln2 := []reg.Register{s.constant(ln2High), s.constant(math.Ln2 - ln2High)}
	one := s.constant(1)
	series := []reg.Register{s.constant(1. / 720), s.constant(1. / 120), s.constant(1. / 24), s.constant(1. / 6), s.constant(.5), one, one}
	n, t, p := s.temporary(), s.temporary(), s.temporary()
	return func(args []reg.Register) {
		x := args[0]
		build.VMAXPS(x, low, x) // in this order NaN survives
		build.VMINPS(x, high, x)
		build.VMULPS(log2e, x, t)
		build.VCVTPS2DQ(t, n)
		build.VCVTDQ2PS(n, t)
		build.VFNMADD231PS(ln2[0], t, x)
		build.VFNMADD231PS(ln2[1], t, x)
		horner(x, p, series)
		// 2ⁿ in two halves, so that overflow and underflow come out right.
		build.VPSRAD(operand.U8(1), n, t)
		build.VPSUBD(t, n, n)
		for _, half := range []reg.Register{t, n} {
			build.VPSLLD(operand.U8(23), half, half)
			build.VPADDD(one, half, half)
			build.VMULPS(half, p, p)
		}
		build.VMOVUPS(p, x)
	}
}

// log writes x as 2ⁿ·m with m near 1, and returns n·ln 2 + 2·atanh((m−1)/(m+1)).
// Denormal arguments give about the logarithm of the smallest normal number.
func log(s *scope) func([]reg.Register) {
	rootHalf, one, ln2 := s.constant(1/math.Sqrt2), s.constant(1), s.constant(math.Ln2)
	zero, infinity := s.constant(0), s.constant(math.Inf(1))
	series := []reg.Register{s.constant(2. / 9), s.constant(2. / 7), s.constant(2. / 5), s.constant(2. / 3), s.constant(2)}
	n, m, t, p := s.temporary(), s.temporary(), s.temporary(), s.temporary()
	return func(args []reg.Register) {
		x := args[0]
		build.VPSUBD(rootHalf, x, n)
		build.VPSRAD(operand.U8(23), n, n)
		build.VPSLLD(operand.U8(23), n, t)
		build.VPSUBD(t, x, m)
		build.VADDPS(one, m, t)
		build.VSUBPS(one, m, m)
		build.VDIVPS(t, m, m)
		build.VMULPS(m, m, t)
		horner(t, p, series)
		build.VMULPS(m, p, p)
		build.VCVTDQ2PS(n, n)
		build.VFMADD231PS(ln2, n, p)
		// √x − ∞ is −∞ at zero and NaN below it; ∞ and NaN stay what they are.
		build.VSQRTPS(x, m)
		build.VSUBPS(infinity, m, m)
		s.ifGreater(x, zero, p, m, p, t)
		s.ifGreater(infinity, x, p, x, x, t)
	}
}
