// Package bench times the shipped code: the flow's throughput, and what a user
// waits for in each interaction. docs/performance.md has the figures.
package bench
