package ppl

import (
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// A metric is a dense inverse mass matrix, as its axes and its variance along each.
type metric struct {
	axes      *mat.Dense // in columns
	variances []float64
}

// decompose applies f to the eigenvalues of a symmetric matrix. One that is not
// finite counts as the identity.
func decompose(m mat.Matrix, f func(float64) float64) metric {
	d, _ := m.Dims()
	symmetric, finite := mat.NewSymDense(d, nil), true
	for i := range d {
		for j := range i + 1 {
			v := (m.At(i, j) + m.At(j, i)) / 2
			symmetric.SetSym(i, j, v)
			finite = finite && v-v == 0
		}
	}
	var eigen mat.EigenSym
	if !finite || !eigen.Factorize(symmetric, true) {
		return decompose(identity(d), f)
	}
	result := metric{new(mat.Dense), eigen.Values(nil)}
	eigen.VectorsTo(result.axes)
	for i, v := range result.variances {
		result.variances[i] = f(v)
	}
	return result
}

func identity(d int) mat.Matrix {
	ones := mat.NewDiagDense(d, nil)
	for i := range d {
		ones.SetDiag(i, 1)
	}
	return ones
}

// laplace is the metric of a Hessian. The prior alone has a curvature of 1, so
// one far below that, or negative, is a local accident.
func laplace(hessian mat.Matrix) metric {
	return decompose(hessian, func(curvature float64) float64 { return 1 / max(math.Abs(curvature), 0.5) })
}

// power returns the matrix raised to p.
func (m metric) power(p float64) *mat.Dense {
	var scaled, product mat.Dense
	scaled.Apply(func(_, j int, v float64) float64 { return v * math.Pow(m.variances[j], p) }, m.axes)
	product.Mul(&scaled, m.axes.T())
	return &product
}

// A mass holds the powers of a metric that sampling needs.
type mass struct {
	metric
	covariance, root, inverseRoot []float64
}

func (m metric) mass() mass {
	return mass{m, m.power(1).RawMatrix().Data, m.power(0.5).RawMatrix().Data, m.power(-0.5).RawMatrix().Data}
}

// apply sets dst to k times a matrix times v.
func apply[D, V float32 | float64](dst []D, k float64, matrix []float64, v []V) {
	for i := range dst {
		sum := 0.0
		for j, m := range row(matrix, i, len(v)) {
			sum += m * float64(v[j])
		}
		dst[i] = D(k * sum)
	}
}

// learn returns the metric that suits some draws and the slopes at them, and how
// far the draws reach in it. It is the geometric mean of their covariance and the
// inverse of the slopes' (Seyboldt, Carlson and Carpenter), which on a curved
// ridge is far better than either.
func (m metric) learn(draws, slopes *mat.Dense) (_ metric, reach float64) {
	count, d := draws.Dims()
	covariance := func(x *mat.Dense, usual *mat.Dense) *mat.Dense {
		var own mat.SymDense
		stat.CovarianceMatrix(&own, x, nil)
		trust := float64(count) / float64(count+d)
		usual.Apply(func(i, j int, v float64) float64 { return (1-trust)*v + trust*own.At(i, j) }, usual)
		return usual
	}
	between := func(outer *mat.Dense, inner mat.Matrix) metric {
		var product mat.Dense
		product.Product(outer, inner, outer)
		return decompose(&product, func(v float64) float64 { return max(v, 1e-30) })
	}
	spread, steep := covariance(draws, m.power(1)), decompose(covariance(slopes, m.power(-1)), math.Abs)
	next := between(steep.power(-0.5), between(steep.power(0.5), spread).power(0.5))
	return next, math.Sqrt(between(next.power(-0.5), spread).variances[d-1])
}
