// Package flow is the patch model of Hirsch and Tal, "Color Visual Illusions: A
// Statistics-based Computational Model" (2020): a Glow over 16×16 patches that
// gives exact likelihoods and can be run backwards.
//
// A [Model] is weights, a [Flow] is a model compiled for a back end, and a
// [Trainer] fits one to photographs. Equation numbers are the paper's.
package flow
