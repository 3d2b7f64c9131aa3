package cpu

import "trompe/engine/cpu/kernel"

// strip is how many numbers of a long array go through a stretch of steps at a
// time: few enough for the stretch's arrays to stay in the first cache.
const strip = 512

// inStrips reorders each stretch of steps on long arrays of one size, so that one
// strip of them is finished before the next is begun. Arrays of one size either
// coincide or are apart, so no element sees a difference.
func inStrips(tape []kernel.Step, lanes int) (ordered []kernel.Step) {
	for len(tape) > 0 {
		size, count := len(tape[0].Dst), 1
		for count < len(tape) && len(tape[count].Dst) == size {
			count++
		}
		by := size
		if count > 1 && size > 4*strip {
			by = strip
		}
		for from := 0; from < size; from += by {
			part := func(all []float32) []float32 {
				if len(all) == lanes {
					return all
				}
				return all[from:min(from+by, size)]
			}
			for _, s := range tape[:count] {
				ordered = append(ordered, kernel.Step{Dst: part(s.Dst), A: part(s.A), B: part(s.B), Op: s.Op})
			}
		}
		tape = tape[count:]
	}
	return ordered
}
