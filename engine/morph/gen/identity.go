package main

import (
	"math"
	"math/rand/v2"
	"strings"

	"gonum.org/v1/gonum/mat"
)

const (
	identityCount = 32
	population    = 800
	// featureSpread is the standard deviation of each of MakeHuman's sliders, whose ends are caricatures.
	featureSpread = 0.14
)

// person returns a random adult or adolescent. Not every combination of ancestry,
// sex and age is in the CC0 release, so sex and age are differences, added to any ancestry.
func person(src *source, rng *rand.Rand) mix {
	m := mix{}
	for _, name := range src.names {
		if !strings.HasPrefix(name, "expression/") && !strings.HasPrefix(name, "macrodetails/") {
			m[name] = featureSpread * rng.NormFloat64() * featureScale(name)
		}
	}
	m["mouth/mouth-angles-up"] = 0.45 // MakeHuman's mouth at rest looks glum
	add := func(name string, k float64) { m["macrodetails/"+name] += k }
	toward := func(from, to string, k float64) { add(from, -k); add(to, k) }
	female, age := 1.25*rng.Float64(), 1.1*rng.Float64()-0.3
	toward("african-male-young", "african-female-young", female*(1+min(age, 0)))
	for _, ancestry := range []string{"african", "caucasian"} {
		toward(ancestry+"-male-young", ancestry+"-male-old", max(age, 0)/2)
	}
	shares := [3]float64{rng.ExpFloat64(), rng.ExpFloat64(), rng.ExpFloat64()}
	for i, ancestry := range []string{"african", "asian", "caucasian"} {
		share := shares[i] / (shares[0] + shares[1] + shares[2])
		add(ancestry+"-male-young", share)
		toward(ancestry+"-male-young", ancestry+"-male-child", share*max(-age, 0)*(1-female))
		toward(ancestry+"-male-young", ancestry+"-female-child", share*max(-age, 0)*female)
	}
	return m
}

// featureScale damps the sliders that would pass for an expression or deform the
// skull, and drops those that would pull the lids off the eyeballs.
func featureScale(name string) float64 {
	switch {
	case strings.HasPrefix(name, "mouth/mouth-angles"), strings.Contains(name, "lip-ext"), strings.Contains(name, "eye-move"), strings.Contains(name, "eye-size"):
		return 0
	case strings.HasPrefix(name, "head/"), strings.HasPrefix(name, "cheek/"), strings.HasPrefix(name, "forehead/"), strings.HasPrefix(name, "neck/"):
		return 0.6
	default:
		return 1
	}
}

// identityAxes returns the mean of a population, and its principal components.
func identityAxes(src *source, b *bust) (mean field, axes []field) {
	rng, people := rand.New(rand.NewPCG(1, 1)), make([]field, population)
	mean = make(field, len(b.origins))
	for i := range people {
		people[i] = b.aligned(src.with(person(src, rng)))
		mean = mean.plus(1.0/population, people[i])
	}
	for i := range people {
		people[i] = people[i].plus(-1, mean)
	}
	components := principal(people, b)
	for k := range identityCount {
		axis := make(field, len(mean))
		for i, p := range people {
			axis = axis.plus(components.At(i, population-1-k)/math.Sqrt(population-1), p)
		}
		axes = append(axes, axis)
	}
	return mean, axes
}

// principal returns the eigenvectors of the people's Gram matrix, the largest
// last. The face counts for more than skull and ears, so most axes go to it.
func principal(people []field, b *bust) *mat.Dense {
	const elsewhere = 0.25
	weights := make([]float64, len(b.origins))
	for _, v := range b.face {
		weights[v] = 1
	}
	rows := mat.NewDense(len(people), 3*len(weights), nil)
	for i, person := range people {
		for v, p := range person {
			w := max(weights[v], elsewhere)
			copy(rows.RawRowView(i)[3*v:], []float64{w * p.X, w * p.Y, w * p.Z})
		}
	}
	var gram mat.SymDense
	var eigen mat.EigenSym
	var vectors mat.Dense
	if gram.SymOuterK(1, rows); !eigen.Factorize(&gram, true) {
		panic("the population has no principal components")
	}
	eigen.VectorsTo(&vectors)
	return &vectors
}
