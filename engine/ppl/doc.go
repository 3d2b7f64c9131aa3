// Package ppl is the differentiable probabilistic language of Chandra et al.
//
// A model is a Go function that calls [Model.Sample] and [Model.Observe] on graph
// nodes. [Compile] makes it an [Observer]. Its [Chains] run Hamiltonian Monte
// Carlo on many problems at once: [Chains.Infer] is the differentiable sampler,
// and [Observer.Converge] the Metropolis-corrected one that judges it.
package ppl
