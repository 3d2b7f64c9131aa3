// Package job runs work in the background for state that one goroutine owns.
//
// The work of a job sees only the snapshot that it captured. Its result comes
// back as a function that the owner runs in [Queue.Poll], so the state needs
// no locks.
package job
