// Package evidence holds the slow checks of what the manual promises about files,
// limits and memory. They run the real program, and only under make evidence.
package evidence
