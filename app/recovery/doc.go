// Package recovery keeps each window's unsaved work on disk, and finds what
// windows that crashed left there.
//
// A window holds a lock on its slot. The system releases the lock however the
// process ends, so work in a slot that can be locked has been left behind.
package recovery
