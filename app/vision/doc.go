// Package vision changes the pixels on screen to help judge an illusion: as
// other eyes would see it, with its surround faded, or with its target
// outlined. None of it reaches an export.
package vision
