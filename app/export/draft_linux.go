package export

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// createUnnamed makes a file that vanishes with the process unless it is given a
// name. Not every file system can.
func createUnnamed(dir string) (*os.File, bool) {
	file, err := os.OpenFile(dir, os.O_WRONLY|unix.O_TMPFILE, 0o666)
	if err != nil {
		return nil, false
	}
	if isMissing(handle(file)) {
		_ = file.Close()
		return nil, false
	}
	return file, true
}

func giveName(file *os.File, name string) error {
	return unix.Linkat(unix.AT_FDCWD, handle(file), unix.AT_FDCWD, name, unix.AT_SYMLINK_FOLLOW)
}

func handle(file *os.File) string { return fmt.Sprintf("/proc/self/fd/%d", file.Fd()) }
