package color

import (
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"
	"gonum.org/v1/gonum/mat"

	"trompe/engine/graph"
)

// daylight is the temperature, in kelvin, of the light that is shown as white.
const daylight = 6500

// coolest bounds a light's temperature. Below it sRGB has no blue left.
const coolest = 2200

// blackBody integrates Planck's law against the CIE 1931 observer, in the fit of
// Wyman, Sloan and Shirley (2013), and returns linear sRGB of luminance 1.
func blackBody(kelvin float64) [3]float64 {
	var x, y, z float64
	for nm := 380.0; nm <= 780; nm += 5 {
		lobe := func(peak, below, above float64) float64 {
			t := min(nm-peak, 0)/below + max(nm-peak, 0)/above
			return math.Exp(-t * t / 2)
		}
		power := math.Pow(nm, -5) / math.Expm1(1.4388e7/(nm*kelvin))
		x += power * (1.056*lobe(599.8, 37.9, 31) + 0.362*lobe(442, 16, 26.7) - 0.065*lobe(501.1, 20.4, 26.2))
		y += power * (0.821*lobe(568.8, 46.9, 40.5) + 0.286*lobe(530.9, 16.3, 31.1))
		z += power * (1.217*lobe(437, 11.8, 36) + 0.681*lobe(459, 26, 13.8))
	}
	r, g, b := colorful.XyzToLinearRgb(x/y, 1, z/y)
	return [3]float64{r, g, b}
}

// planckFit holds, by power and channel, the coefficients of a light's logarithm
// as a polynomial in daylight/kelvin − 1.
var planckFit = sync.OnceValue(func() *mat.Dense {
	const points, degree = 40, 4
	powers, logs, white := mat.NewDense(points, degree, nil), mat.NewDense(points, 3, nil), blackBody(daylight)
	for i := range points {
		x := -0.7 + 2.4*float64(i)/points
		for k := range degree {
			powers.Set(i, k, math.Pow(x, float64(k+1)))
		}
		for c, v := range blackBody(daylight / (1 + x)) {
			logs.Set(i, c, math.Log(v/white[c]))
		}
	}
	var fit mat.Dense
	_ = fit.Solve(powers, logs) // it has full rank
	return &fit
})

// planck is the paper's planck_to_RGB.
func planck(kelvin *graph.Node) *graph.Node {
	x, fit := graph.Const(daylight).Div(kelvin.Max(graph.Const(coolest))).Shift(-1), planckFit()
	sum := graph.Const(graph.Narrow(fit.RawRowView(fit.RawMatrix().Rows - 1))...).Mul(x)
	for k := fit.RawMatrix().Rows - 2; k >= 0; k-- {
		sum = sum.Add(graph.Const(graph.Narrow(fit.RawRowView(k))...)).Mul(x)
	}
	return sum.Exp()
}

// tints returns what the layers of two materials are multiplied by.
func tints(kelvin, brightness, albedos *graph.Node) *graph.Node {
	return planck(kelvin).Mul(brightness).Tile(albedos.Size).Mul(albedos)
}

// linear decodes sRGB levels.
func linear(levels *graph.Node) *graph.Node {
	v := levels.Scale(1.0 / 255)
	return v.Shift(-0.04045).Select(v.Shift(0.055).Scale(1/1.055).Log().Scale(2.4).Exp(), v.Scale(1/12.92))
}

// chroma returns the a* and b* of each linear color, with the distance from gray
// compressed as in DIN99, so that distances are near CIEDE2000's.
func chroma(colors *graph.Node) *graph.Node {
	transform := func(v *graph.Node, in, out int, weights ...float32) *graph.Node {
		n := v.Size / in
		from := graph.NewIndex(n*out*in, v.Size, func(i int) int { return i/(out*in)*in + i%in })
		to := graph.NewIndex(n*out*in, n*out, func(i int) int { return i / in })
		return v.Gather(from).Mul(graph.Const(weights...).Tile(n * out * in)).ScatterAdd(to)
	}
	xyz := transform(colors, 3, 3, 0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728)
	ab := transform(xyz.Shift(1e-3).Log().Scale(1./3).Exp(), 3, 2, 600, -600, 0, 0, 200, -200)
	size := transform(ab.Square(), 2, 1, 1, 1).Shift(1).Sqrt().Scale(0.045)
	return ab.Mul(size.Shift(1).Log().Div(size).Stretch(2))
}

// hueDistance is CIEDE2000 without its lightness term.
func hueDistance(a, b colorful.Color) float64 {
	l1, a1, b1 := a.Lab()
	l2, a2, b2 := b.Lab()
	return 100 * colorful.Lab((l1+l2)/2, a1, b1).DistanceCIEDE2000(colorful.Lab((l1+l2)/2, a2, b2))
}
