package kernel

import "trompe/engine/graph"

// A Set is every kernel, for one instruction set.
type Set struct {
	Name  string
	Lanes int
	// Tape runs arithmetic steps, in order.
	Tape func([]Step)
	// Maps holds the other element-wise operations.
	Maps map[graph.Op]Map
	// Sum sets row i of dst to the sum of the rows terms[starts[i]:starts[i+1]] of src.
	Sum func(dst, src []float32, starts, terms []int32)
	// Conv computes tiles of a convolution, and raises results to floor. A gate
	// is empty, or as long as dst and zeroes the results where it is not positive.
	Conv func(dst, src, weights, bias, gate []float32, tiles []ConvTile, floor float32)
	// Dots stores DotA × DotB sums for each tile in dst.
	Dots func(dst, a, b []float32, tiles []DotTile)
	DotA int
}

// A Map applies an element-wise operation. An argument is as long as dst, or
// one row that stands for all. Unused arguments must still be such slices.
type Map func(dst, a, b, c []float32)

// A Step is an operation for which [OnTape] holds, with arguments as for a [Map].
type Step struct {
	Dst, A, B []float32
	Op        graph.Op
}

// OnTape reports whether an operation is a [Step]: those from addition to the minimum are.
func OnTape(op graph.Op) bool { return graph.OpAdd <= op && op <= graph.OpMin }

// MaxOuts is the most output channels in a ConvTile: with two vectors a row,
// their sums fill twelve of sixteen registers.
const MaxOuts = 6

// A ConvTile is a few output channels of one pixel. It reads Runs runs of Count
// adjacent source rows, and for each row Outs adjacent weights. Offsets and
// pitches count float32s.
type ConvTile struct {
	Dst, Src, Weights, Bias int32
	Outs, Runs, Count       int32
	SrcPitch, WeightPitch   int32 // from the start of one run to the next
}

// The shape of a DotTile is Set.DotA × DotB.
const (
	MaxDotA = 6
	DotB    = 3
)

// A DotTile multiplies each of DotA adjacent rows of a by each of DotB adjacent
// rows of b, and sums over the lanes and over Runs runs of Count pixels. Offsets,
// steps and pitches count float32s.
type DotTile struct {
	A, B           int32
	Runs, Count    int32
	AStep, BStep   int32 // from one pixel to the next
	APitch, BPitch int32 // from the start of one run to the next
}

// Sets lists the kernel sets that this processor runs, fastest first.
func Sets() []Set { return append(native(), Plain(16)) }
