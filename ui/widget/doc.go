// Package widget holds the window's controls.
//
// A control has a state, which the caller keeps between frames, and properties,
// which it passes anew each frame to a method of [Kit]. Handlers among the
// properties run once the whole frame has been laid out, so no part of a frame
// sees the project change under it.
package widget
