package kernel

// The kernels of kernel_amd64.s. Set documents them.

func tapeAVX2(steps []Step)
func selectAVX2(dst, a, b, c []float32)
func sqrtAVX2(dst, a, b, c []float32)
func expAVX2(dst, a, b, c []float32)
func logAVX2(dst, a, b, c []float32)
func sumAVX2(dst, src []float32, starts, terms []int32)
func convAVX2(dst, src, weights, bias, gate []float32, tiles []ConvTile, floor float32)
func dotsAVX2(dst, a, b []float32, tiles []DotTile)

func tapeAVX512(steps []Step)
func selectAVX512(dst, a, b, c []float32)
func sqrtAVX512(dst, a, b, c []float32)
func expAVX512(dst, a, b, c []float32)
func logAVX512(dst, a, b, c []float32)
func sumAVX512(dst, src []float32, starts, terms []int32)
func convAVX512(dst, src, weights, bias, gate []float32, tiles []ConvTile, floor float32)
func dotsAVX512(dst, a, b []float32, tiles []DotTile)
