// Package studio is the editor without its window: the open project, its undo
// history, and the background work that turns the selected piece into pixels.
//
// One goroutine owns a [Studio]. Its methods return at once; the owner calls
// [Studio.Poll] to take in the results of slow work.
package studio
