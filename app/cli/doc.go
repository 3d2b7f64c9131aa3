// Package cli is the command line. Each command is a file with a constructor
// that is listed in commands, built from the flags in flags.go and the output
// in report.go and progress.go. docs/cli.md is the reference.
package cli
