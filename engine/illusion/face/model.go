package face

import (
	"trompe/engine/design"
	"trompe/engine/graph"
	"trompe/engine/illusion"
	"trompe/engine/ppl"
)

// A belief is the observer's quantities: one expression for both halves, the
// light's strays, the leading axes of identity, and how badly they fit the picture.
// With 32 latents, a Hessian's columns fill the widest vector lanes just once.
const (
	inferredIdentities = 18

	beliefStrayAt    = expressions
	beliefIdentityAt = beliefStrayAt + strays
	misfitAt         = beliefIdentityAt + inferredIdentities
)

// believed returns where a belief holds number i of a sitter.
func believed(i int) int {
	switch {
	case i < inferredIdentities:
		return beliefIdentityAt + i
	case i < leftAt:
		return graph.None
	case i < strayAt:
		return (i - leftAt) % expressions
	default:
		return beliefStrayAt + i - strayAt
	}
}

// observer is the paper's model of face perception. What it is shown ends in the number of the view.
func (e *eye) observer(noise, spread *graph.Node) ppl.Program {
	normal := func(sigma *graph.Node) ppl.Normal { return ppl.Normal{Mean: graph.Const(0), Sigma: sigma} }
	return func(m *ppl.Model, shown *graph.Node) *graph.Node {
		seen, view := shown.Slice(0, len(e.pixels)), shown.Slice(len(e.pixels), shown.Size)
		belief := graph.Concat(m.Sample(normal(spread), expressions), m.Sample(normal(graph.Const(1)), strays+inferredIdentities))
		image := e.expect(belief.Gather(graph.NewIndex(sitterSize, misfitAt, believed)), view)
		missed := view.Select(graph.Const(e.misfit[1]...), graph.Const(e.misfit[0]...)).Square()
		variance := missed.Add(noise.Square())
		residual := seen.Sub(image).Div(variance.Sqrt())
		m.Observe(normal(graph.Const(1)), residual)
		return graph.Concat(belief, residual.Square().Sum().Div(missed.Div(variance).Sum().Scale(usualMisfit)))
	}
}

// usualMisfit is the median χ² of random symmetric faces, as a share of what the eye's own errors lead one to expect.
const usualMisfit = 0.88

func build(in *design.Inputs, p illusion.Piece) design.Problem {
	e := newEye(opticsOf(p))
	var numbers []*graph.Node
	for _, v := range variables {
		numbers = append(numbers, in.Of(v.Param))
	}
	set, twins := graph.Concat(numbers...), graph.NewIndex(sitterSize, sitterSize, twin)
	who := set.Add(set.Gather(twins).Sub(set).Mul(in.Data(1, func(p illusion.Piece) []float32 { return []float32{float32(borrowed(p))} })))
	first, second := e.expect(who, graph.Const(0)), e.expect(who.Gather(twins), graph.Const(1))
	pair := in.Data(expressions, func(p illusion.Piece) []float32 { return graph.Narrow(contrast(p)) })
	// Each seed's face has a slight expression of its own, the same in both halves.
	whim := in.Whim(expressions).Max(graph.Const(0)).Scale(0.4)
	atRest := graph.Concat(graph.Const(0).Tile(identities), whim, whim, graph.Const(0).Tile(strays))
	return design.Problem{
		Views:     []*graph.Node{graph.Concat(first, graph.Const(0)), graph.Concat(second, graph.Const(1))},
		Displayed: e.displayed,
		Observer:  e.observer(in.Of(Noise), in.Of(Spread)),
		Terms: func(beliefs []*graph.Node) []*graph.Node {
			const dim = 0.35 // mean brightness of the pixels looked at
			change := beliefs[0].Sub(beliefs[1]).Slice(0, expressions)
			brightness := first.Add(second).Sum().Scale(0.5 / float32(first.Size))
			return []*graph.Node{
				in.Of(Change).Sub(change.Mul(pair).Sum()).Max(graph.Const(0)).Square().Scale(0.5),
				change.Square().Sum().Shift(0.01).Sqrt().Scale(-2), // the paper's square would outgrow any prior
				set.Sub(atRest).Square().Scale(0.09),
				beliefs[0].Add(beliefs[1]).Slice(misfitAt, misfitAt+1).Scale(0.3),
				graph.Const(dim).Sub(brightness).Max(graph.Const(0)).Square().Scale(50),
			}
		},
	}
}

// displayed returns both pictures as the observer is shown them.
func (e *eye) displayed(p illusion.Piece, rough bool) (shown []float32) {
	for view, img := range pictures(p, sideFor(rough)) {
		shown = append(append(shown, e.attend(glimpse(img, view))...), float32(view))
	}
	return shown
}

// contrast weighs an expression as the first of the chosen pair minus the second.
func contrast(p illusion.Piece) []float64 {
	weights := make([]float64, expressions)
	weights[p.Get(First).Int()]++
	weights[p.Get(Second).Int()]--
	return weights
}

// imagine returns the symmetric face that the observer has in mind.
func imagine(p illusion.Piece, belief []float64) illusion.Piece { return imagined(belief).onto(p) }

func imagined(belief []float64) sitter {
	who := make(sitter, sitterSize)
	for i := range who {
		if at := believed(i); at != graph.None {
			who[i] = belief[at]
		}
	}
	return who
}
