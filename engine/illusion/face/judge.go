package face

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"trompe/engine/design"
	"trompe/engine/illusion"
)

const (
	// leastChange is how far the chosen pair must swing between the pictures, in σ.
	leastChange = 3
	// mostMisfit is the largest χ² of a picture, as a multiple of a random face's.
	mostMisfit = 2
)

// judge reports each expression as two numbers: of the left and the right half,
// and as read in the first and the second picture.
func judge(p illusion.Piece, beliefs [][]float64) design.Judgement {
	who, j := sitterOf(p), design.Judgement{Truth: map[string][]float64{}, Perceived: map[string][]float64{}}
	for i, name := range expressionNames {
		j.Truth[name], j.Perceived[name] = []float64{who[leftAt+i], who[rightAt+i]}, []float64{beliefs[0][i], beliefs[1][i]}
	}
	first, second := beliefs[0][:expressions], beliefs[1][:expressions]
	change, misfit := floats.Dot(contrast(p), first)-floats.Dot(contrast(p), second), max(beliefs[0][misfitAt], beliefs[1][misfitAt])
	j.Figures = map[string]float64{"change": change, "misfit": misfit, "difference": floats.Distance(first, second, 2)}
	pair := expressionNames[p.Get(First).Int()] + " minus " + expressionNames[p.Get(Second).Int()]
	if p.Get(Pair).Float() == 0 { // any change will do, as in the paper
		pair, change = "the expression", j.Figures["difference"]
	}
	j.Sentence = fmt.Sprintf("The observer reads %s under one light, and %s under the other: %s changes by %.1f σ.", strongest(first), strongest(second), pair, change)
	if change < leastChange {
		j.Shortfall = fmt.Sprintf("%s changes by less than %d σ", pair, leastChange)
	} else if misfit >= mostMisfit {
		j.Shortfall = fmt.Sprintf("the observer explains a picture %.1f times worse than an ordinary face's", misfit)
	}
	return j
}

func strongest(expression []float64) string {
	const slight = 0.7
	if i := floats.MaxIdx(expression); expression[i] >= slight {
		return fmt.Sprintf("%s (%.1f σ)", expressionNames[i], expression[i])
	}
	return "a calm face"
}
