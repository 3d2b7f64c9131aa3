package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// A progress is a bar on standard error. It is nil, and its methods do nothing,
// unless that is a terminal.
type progress struct{ bar *progressbar.ProgressBar }

const progressSteps = 1000

func newProgress(cmd *cobra.Command, label string) *progress {
	file, ok := cmd.ErrOrStderr().(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	return &progress{progressbar.NewOptions(progressSteps,
		progressbar.OptionSetWriter(file),
		progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

// set shows how much is done, from 0 to 1. A bar that cannot be drawn is no
// reason to stop the work.
func (p *progress) set(done float64) {
	if p != nil {
		_ = p.bar.Set(int(done * progressSteps))
	}
}

func (p *progress) describe(label string) {
	if p != nil {
		p.bar.Describe(label)
	}
}

// close erases the bar.
func (p *progress) close() {
	if p != nil {
		_ = p.bar.Finish()
	}
}
