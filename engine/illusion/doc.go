// Package illusion defines what every kind of illusion has in common: the
// parameters it declares, the piece that holds their values, and the scene
// that it renders. Sliders, flags, project files and undo are all derived from
// these, so nothing above this package switches on the kind.
//
// Each kind is a sub-package.
package illusion
