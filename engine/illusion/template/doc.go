// Package template explains the classic illusions as section 3 of Hirsch and Tal
// does: a 16×16 patch stands for each context, and the model says how likely
// each value of the target is in it.
package template
