package cli

import (
	"fmt"
	"os"
	"path/filepath"
)

// checkApart refuses outputs that would replace an input or one another, under
// whatever name. Empty paths stand for flags that were not given.
func checkApart(inputs, outputs []string) error {
	for i, out := range outputs {
		for _, in := range inputs {
			if sameFile(in, out) {
				return fmt.Errorf("writing %s would replace the input %s; choose another name for the output", out, in)
			}
		}
		for _, earlier := range outputs[:i] {
			if sameFile(earlier, out) {
				return fmt.Errorf("two outputs would both be written to %s; give each its own name", out)
			}
		}
	}
	return nil
}

// sameFile also recognizes two names of a file that does not exist yet.
func sameFile(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return errA == nil && errB == nil && os.SameFile(infoA, infoB)
	}
	dirA, dirB := filepath.Dir(a), filepath.Dir(b)
	return filepath.Base(a) == filepath.Base(b) && (dirA == dirB || dirA != a && sameFile(dirA, dirB))
}

// checkOptionalOutput passes an output that was not asked for, and otherwise one
// that check accepts and that is none of the inputs.
func checkOptionalOutput(output string, check func(string) error, inputs ...string) error {
	if output == "" {
		return nil
	}
	if err := checkApart(inputs, []string{output}); err != nil {
		return err
	}
	return check(output)
}
