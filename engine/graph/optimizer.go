package graph

import (
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// An Optimizer lets one of gorgonia's solvers move an array down its gradient.
type Optimizer struct {
	Grad []float32 // to be filled before each step

	solver      gorgonia.Solver
	value, grad *tensor.Dense
}

// NewOptimizer changes values in place.
func NewOptimizer(values []float32, solver gorgonia.Solver) *Optimizer {
	o := &Optimizer{Grad: make([]float32, len(values)), solver: solver, value: tensor.New(tensor.WithShape(len(values)), tensor.WithBacking(values))}
	o.grad = tensor.New(tensor.WithShape(len(values)), tensor.WithBacking(o.Grad))
	return o
}

// Step takes one step at a learning rate.
func (o *Optimizer) Step(rate float64) error {
	gorgonia.WithLearnRate(rate)(o.solver)
	return o.solver.Step([]gorgonia.ValueGrad{valueGrad{o}})
}

type valueGrad struct{ *Optimizer }

func (v valueGrad) Value() gorgonia.Value         { return v.value }
func (v valueGrad) Grad() (gorgonia.Value, error) { return v.grad, nil }
