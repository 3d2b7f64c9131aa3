// Command gen writes the x86 kernels with avo. Every kernel is described once,
// for rows of two vectors, and emitted for each vector width.
//
// Operands follow Go's order: sources first, in reverse, and the result last.
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	for _, set := range []isa{{"AVX2", reg.S256}, {"AVX512", reg.S512}} {
		set.tape()
		set.maps()
		set.sum()
		set.conv()
		set.dots()
	}
	build.Generate()
}

// An isa is an instruction set.
type isa struct {
	name string
	spec reg.Spec
}

// bytes is the size of a vector; a row has twice that.
func (s isa) bytes() int { return int(s.spec.Size()) }

// v returns a vector register. AVX2 has 16, and AVX-512 has 32.
func (s isa) v(i int) reg.Physical { return vector(i, s.spec) }

func vector(i int, spec reg.Spec) reg.Physical { return reg.Vector.Lookup(reg.Index(i), spec) }

func (s isa) function(name, signature string) {
	build.TEXT(name+s.name, build.NOSPLIT, signature)
}

func (s isa) zero(v reg.Register) { build.VXORPS(v, v, v) }

func finish() {
	build.VZEROUPPER()
	build.RET()
}

func base(slice string) reg.Register   { return build.Load(build.Param(slice).Base(), build.GP64()) }
func length(slice string) reg.Register { return build.Load(build.Param(slice).Len(), build.GP64()) }

func at(pointer reg.Register, offset int) operand.Mem {
	return operand.Mem{Base: pointer, Disp: offset}
}

func advance(pointer reg.Register, bytes int) { build.ADDQ(operand.I32(bytes), pointer) }

// advanceBy moves pointer on by a number of float32s.
func advanceBy(pointer, floats reg.Register) {
	build.LEAQ(operand.Mem{Base: pointer, Index: floats, Scale: 4}, pointer)
}

// field loads the i-th int32 at pointer.
func field(pointer reg.Register, i int) reg.Register {
	r := build.GP64()
	build.MOVLQSX(at(pointer, 4*i), r)
	return r
}

// element returns the address of the slice's element whose index is in a field.
func element(slice string, pointer reg.Register, i int) reg.Register {
	address := base(slice)
	advanceBy(address, field(pointer, i))
	return address
}

func clone(r reg.Register) reg.Register {
	c := build.GP64()
	build.MOVQ(r, c)
	return c
}

var labels int

func newLabel() operand.LabelRef {
	labels++
	return operand.LabelRef(fmt.Sprint("l", labels))
}

// repeat emits body count/by times, and leaves count at its remainder less by.
func repeat(count reg.Register, by int, body func()) {
	top, done := newLabel(), newLabel()
	build.SUBQ(operand.I8(by), count)
	build.JL(done)
	build.Label(string(top))
	body()
	build.SUBQ(operand.I8(by), count)
	build.JGE(top)
	build.Label(string(done))
}
