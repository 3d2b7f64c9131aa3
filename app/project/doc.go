// Package project reads and writes .trompe files: a zip of one JSON manifest
// and the photos, masks and models that it names. docs/formats.md specifies
// the format, and testdata holds a file of each version, all of which must
// keep opening.
package project
