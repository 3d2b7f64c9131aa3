// Package export writes scenes and masks to files. Every write is atomic: a
// failure or an interruption leaves what was there before.
package export
