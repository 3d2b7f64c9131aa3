package cpu

import "unsafe"

// aligned returns zeros that start on a cache line, with spare capacity for the
// rows that a dot tile reads past the end of an image.
func aligned(size int) []float32 {
	const line, widestRow = 64, 32
	all := make([]float32, size+line/4+dotSlack*widestRow)
	skip := int(-uintptr(unsafe.Pointer(&all[0])) % line / 4)
	return all[skip:][:size]
}

// toLanes turns the first live items of src into the rows of dst. Spare lanes
// repeat the last item, so that they hold nothing worse than it does.
func toLanes(dst, src []float32, live, lanes int) {
	size := len(dst) / lanes
	for i := range size {
		row, at := dst[i*lanes:][:lanes], i
		for lane := range row[:live] {
			row[lane] = src[at]
			at += size
		}
		for lane := live; lane < lanes; lane++ {
			row[lane] = row[live-1]
		}
	}
}

// fromLanes is the inverse of toLanes.
func fromLanes(dst, src []float32, live, lanes int) {
	size := len(src) / lanes
	for i := range size {
		at := i
		for _, v := range src[i*lanes:][:live] {
			dst[at] = v
			at += size
		}
	}
}
