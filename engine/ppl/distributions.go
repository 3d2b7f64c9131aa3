package ppl

import "trompe/engine/graph"

// Normal is a prior and a likelihood. Like those of the other distributions, its
// parameters have one element, or one for each draw.
type Normal struct{ Mean, Sigma *graph.Node }

// Draw implements [Prior].
func (d Normal) Draw(z *graph.Node) (x, correction *graph.Node) {
	return z.Mul(d.Sigma).Add(d.Mean), nil
}

// LogDensity implements [Likelihood].
func (d Normal) LogDensity(x *graph.Node) *graph.Node {
	log := x.Sub(d.Mean).Square().Mul(graph.Const(-0.5).Div(d.Sigma.Square()))
	if d.Sigma.Batched { // it may depend on the latents
		log = log.Sub(d.Sigma.Log())
	}
	return log
}

// LogNormal is the exponential of a [Normal].
type LogNormal Normal

// Draw implements [Prior].
func (d LogNormal) Draw(z *graph.Node) (x, correction *graph.Node) {
	x, _ = Normal(d).Draw(z)
	return x.Exp(), nil
}

// LogDensity implements [Likelihood].
func (d LogNormal) LogDensity(x *graph.Node) *graph.Node {
	return Normal(d).LogDensity(x.Log()).Sub(x.Log())
}

// Uniform is a prior.
type Uniform struct{ Low, High *graph.Node }

// Draw returns Low + (High − Low)·Φ(z), with Page's logistic form of Φ, which is within 0.00015.
func (d Uniform) Draw(z *graph.Node) (x, correction *graph.Node) {
	odds := z.Square().Scale(-0.070566).Shift(-1.5976).Mul(z).Exp()
	return d.High.Sub(d.Low).Div(odds.Shift(1)).Add(d.Low), nil
}

// A Density is any log-density over the real numbers, as a prior or a likelihood.
type Density func(x *graph.Node) *graph.Node

// Draw implements [Prior].
func (d Density) Draw(z *graph.Node) (x, correction *graph.Node) {
	return z, d(z).Sum().Add(z.Square().Sum().Scale(0.5))
}

// LogDensity implements [Likelihood].
func (d Density) LogDensity(x *graph.Node) *graph.Node { return d(x) }

// Layered is normal noise on every pixel of an image that is a sum of tinted
// layers. What is observed is the tints, as [layer][channel], so the cost does
// not depend on the number of pixels.
type Layered struct {
	Layers int
	Gram   *graph.Node // for each pair of layers, the sum of their product over the pixels
	Tints  *graph.Node
	Sigma  *graph.Node
}

// LogDensity is −rᵀGr / 2σ² for the residual r. Expanding that would lose every digit.
func (d Layered) LogDensity(seen *graph.Node) *graph.Node {
	r, channels := seen.Sub(d.Tints), seen.Size/d.Layers
	pairs := r.Size * d.Layers // as [layer][other layer][channel]
	own := graph.NewIndex(pairs, r.Size, func(i int) int { return i/r.Size*channels + i%channels })
	weights := d.Gram.Mul(graph.Const(-0.5).Div(d.Sigma.Square())).Gather(graph.NewIndex(pairs, d.Gram.Size, func(i int) int { return i / channels }))
	return r.Tile(pairs).Mul(weights).ScatterAdd(own).Mul(r)
}
