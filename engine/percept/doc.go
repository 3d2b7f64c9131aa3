// Package percept predicts what a target looks like from the patch model, as in
// section 3 of Hirsch and Tal: sweep the target through all its values in an
// unchanged context, and take the percentile rank of the value that it has. The
// higher rank looks lighter, or more saturated.
//
// These are a model's predictions. docs/prediction.md compares them with people.
package percept
