package kernel

import (
	"golang.org/x/sys/cpu"

	"trompe/engine/graph"
)

// native honors GODEBUG=cpu.avx512f=off and cpu.avx2=off, through x/sys/cpu.
func native() []Set {
	var sets []Set
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL {
		sets = append(sets, Set{
			Name: "AVX-512", Lanes: 32, Tape: tapeAVX512, Sum: sumAVX512, Conv: convAVX512, Dots: dotsAVX512, DotA: 6,
			Maps: map[graph.Op]Map{
				graph.OpSelect: selectAVX512, graph.OpSqrt: sqrtAVX512, graph.OpExp: expAVX512, graph.OpLog: logAVX512,
			},
		})
	}
	return append(sets, Set{
		Name: "AVX2", Lanes: 16, Tape: tapeAVX2, Sum: sumAVX2, Conv: convAVX2, Dots: dotsAVX2, DotA: 4,
		Maps: map[graph.Op]Map{
			graph.OpSelect: selectAVX2, graph.OpSqrt: sqrtAVX2, graph.OpExp: expAVX2, graph.OpLog: logAVX2,
		},
	})
}
