package ppl

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// WellMixed is the R-hat below which chains agree.
const WellMixed = 1.05

// A Posterior is the result of corrected chains on one problem.
type Posterior struct {
	Draws       [][][]float64 // by quantity and chain
	Means       []float64
	RHat        float64 // the worst of the quantities'
	Effective   float64 // draws; the fewest of the quantities'
	Divergences int
}

func (p *Posterior) record(chain int, quantities []float32, diverged bool) {
	for q, v := range quantities {
		p.Draws[q][chain] = append(p.Draws[q][chain], float64(v))
	}
	if diverged {
		p.Divergences++
	}
}

func (p *Posterior) diagnose() {
	p.Means, p.RHat, p.Effective = nil, 0, math.Inf(1)
	for _, chains := range p.Draws {
		rHat, effective := Mixing(chains)
		p.Means, p.RHat, p.Effective = append(p.Means, stat.Mean(slices.Concat(chains...), nil)), max(p.RHat, rHat), min(p.Effective, effective)
	}
}

// Mixing returns the split R-hat of some chains of one length, and their effective
// number of draws by Geyer's initial monotone sequence. Chains that are stuck, or
// not finite, get the largest R-hat and no draws.
func Mixing(chains [][]float64) (rHat, effective float64) {
	n := len(chains[0]) / 2
	var halves [][]float64
	var means []float64
	within := 0.0
	for i := range 2 * len(chains) {
		half := slices.Clone(row(chains[i/2], i%2, n))
		mean, variance := stat.MeanVariance(half, nil)
		floats.AddConst(-mean, half)
		halves, means, within = append(halves, half), append(means, mean), within+variance/float64(2*len(chains))
	}
	total := within*float64(n-1)/float64(n) + stat.Variance(means, nil)
	if !(within > 0) || math.IsInf(total, 0) {
		return math.MaxFloat32, 0
	}
	correlation := func(lag int) (covariance float64) {
		for _, half := range halves {
			covariance += floats.Dot(half[lag:], half[:n-lag]) / float64(n*len(halves))
		}
		return 1 - (within-covariance)/total
	}
	time, pair := -1.0, math.Inf(1)
	for lag := 0; lag+1 < n; lag += 2 {
		if pair = min(pair, correlation(lag)+correlation(lag+1)); pair <= 0 {
			break
		}
		time += 2 * pair
	}
	return math.Sqrt(total / within), float64(n*len(halves)) / max(time, 1)
}
