// Package picker is the dialog that chooses a file to open or to write.
package picker
