package percept

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"
)

// Levels is the number of values that a target is swept through.
const Levels = 256

// smoothing is the σ, in levels, with which the authors smooth a curve.
const smoothing = 3

// A Curve is how likely each value of a target is in its context.
type Curve struct {
	Channel    Channel
	Likelihood [Levels]float64 // the largest is 1
}

// curveOf takes the bits per dimension at each level. The likelihood that is
// ranked is exp(−bits): the density itself is a spike, with ranks of 0 or 100.
func curveOf(channel Channel, bits []float64) Curve {
	c, least := Curve{Channel: channel}, slices.Min(bits)
	var raw [Levels]float64
	for i, b := range bits {
		raw[i] = math.Exp(least - b)
	}
	for i := range raw {
		total := 0.0
		for d, weight := range bell {
			if j := i + d - len(bell)/2; channel == Hue || j >= 0 && j < Levels {
				c.Likelihood[i] += weight * raw[(j+Levels)%Levels]
				total += weight
			}
		}
		c.Likelihood[i] /= total
	}
	return c.normalized()
}

var bell = func() (weights [8*smoothing + 1]float64) {
	for i := range weights {
		x := float64(i-len(weights)/2) / smoothing
		weights[i] = math.Exp(-x * x / 2)
	}
	return weights
}()

func (c Curve) normalized() Curve {
	largest := slices.Max(c.Likelihood[:])
	for i := range c.Likelihood {
		c.Likelihood[i] /= largest
	}
	return c
}

// pool gives each curve an equal say: the pooled rank is the mean of their ranks.
func pool(curves []Curve) Curve {
	pooled := Curve{Channel: curves[0].Channel}
	for _, c := range curves {
		floats.AddScaled(pooled.Likelihood[:], 1/floats.Sum(c.Likelihood[:]), c.Likelihood[:])
	}
	return pooled.normalized()
}

// Peak returns the likeliest level.
func (c Curve) Peak() int { return floats.MaxIdx(c.Likelihood[:]) }

// Rank returns the percentage of the likelihood that lies below a level,
// counting half of the level's own. On the hue circle "below" is the half
// circle behind it, so no cut of the circle is special.
func (c Curve) Rank(level float64) float64 {
	from := -0.5
	if c.Channel == Hue {
		from = level - Levels/2
	}
	return 100 * (c.mass(level) - c.mass(from)) / floats.Sum(c.Likelihood[:])
}

// mass integrates the likelihood, as a periodic staircase, from −½ to x.
func (c Curve) mass(x float64) float64 {
	turns, within := math.Floor((x+0.5)/Levels), wrap(x+0.5)
	whole := int(within)
	return turns*floats.Sum(c.Likelihood[:]) + floats.Sum(c.Likelihood[:whole]) + (within-float64(whole))*c.Likelihood[whole]
}

// Ranks returns the rank of every level.
func (c Curve) Ranks() []float64 {
	ranks := make([]float64, Levels)
	for i := range ranks {
		ranks[i] = c.Rank(float64(i))
	}
	return ranks
}

// A Reading is a curve and the level that its target has.
type Reading struct {
	Curve
	Value float64
	Color Color // the target's mean
}

// Percentile returns the rank of the target's level.
func (r Reading) Percentile() float64 { return r.Rank(r.Value) }

// Match returns the levels to add to the target for it to come nearest to a
// rank. On the hue circle it looks no further than a quarter turn.
func (r Reading) Match(rank float64) float64 {
	low, high := -r.Value, 255-r.Value
	if r.Channel == Hue {
		low, high = -Levels/4, Levels/4
	}
	const grain = 1.0 / 16
	return low + grain*float64(sort.Search(int((high-low)/grain), func(i int) bool { return r.Rank(r.Value+low+grain*(float64(i)+0.5)) >= rank }))
}

// Moved returns the target's color after adding some levels of the channel.
func (r Reading) Moved(levels float64) Color {
	level := r.Value + levels
	if r.Channel != Hue {
		level = min(max(level, 0), 255)
	}
	return r.Channel.With(r.Color, level)
}
