// Package ui is the studio's window. It draws the state of package studio and
// turns input into calls on it; it knows no mathematics, no file format and no
// particular kind of illusion.
//
// Three lists extend it: the commands in commands.go, the inspector's sections
// in inspector.go, and the stage's overlays in overlays.go.
package ui
