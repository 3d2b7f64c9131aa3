// Package design is the one search loop of Chandra et al.: it moves a scene down
// the gradient of a loss on what a Bayesian observer infers from it, and then
// verifies the result with an observer that has converged.
//
// A kind gives a [Spec]. [New] adds what all such kinds share: a seed, locks, the
// sampler's settings and a renderer.
package design
