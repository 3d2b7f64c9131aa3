package flow

import (
	"context"

	"trompe/engine/graph"
)

// An objective is equation 1, the mean negative log-likelihood of a batch in
// bits per dimension, with its gradient.
type objective struct {
	program         graph.Program
	specs           []tensorSpec
	weights, grad   []float32
	patches         []float32
	feed            graph.Feed
	results         [][]float32
	withoutMixesDet []float32
}

func newObjective(backend graph.Backend, a Architecture, weights, grad []float32, batch int) (*objective, error) {
	o := &objective{weights: weights, grad: grad, patches: make([]float32, batch*Dims), withoutMixesDet: []float32{0}}
	o.specs, _ = a.tensors()
	x := graph.Input(Dims)
	o.feed = graph.Feed{Items: batch, Values: map[*graph.Node][]float32{x: o.patches}}
	var tensors []*graph.Node
	actnormLogDet := graph.Const(0)
	for i, spec := range o.specs {
		tensor := graph.SharedInput(spec.size)
		tensors, o.results, o.feed.Values[tensor] = append(tensors, tensor), append(o.results, spec.of(o.grad)), spec.of(weights)
		if i%tensorsPerStep == actnormLogScale {
			actnormLogDet = actnormLogDet.Add(tensor.Sum().Scale(cells * cells))
		}
	}
	loss := newGlow(a, tensors).bits(x, actnormLogDet).Scale(1 / float32(batch)).BatchSum()
	o.results = append(o.results, o.withoutMixesDet)
	var err error
	o.program, err = backend.Compile(append(graph.Grad(loss, tensors...), loss)...)
	return o, err
}

// eval returns the loss on patches, and fills grad.
func (o *objective) eval(ctx context.Context) (float64, error) {
	if err := o.program.Run(ctx, o.feed, o.results...); err != nil {
		return 0, err
	}
	// A determinant is no primitive of the graph: d log|det W| / dW = W⁻ᵀ.
	loss := float64(o.withoutMixesDet[0])
	for i := mixWeights; i < len(o.specs); i += tensorsPerStep {
		mix, grad := o.specs[i].of(o.weights), o.specs[i].of(o.grad)
		loss -= mixLogDet(mix) / natsPerBit
		inv := inverse(mix)
		for j := range grad {
			grad[j] -= float32(inv.At(j%channels, j/channels) * cells * cells / natsPerBit)
		}
	}
	return loss, nil
}
