package widget

import (
	"time"

	"gioui.org/layout"
	"gioui.org/op"
)

// Before reports whether a moment is still to come and, if so, asks for a frame
// when it does.
func Before(gtx layout.Context, moment time.Time) bool {
	if gtx.Now.Before(moment) {
		gtx.Execute(op.InvalidateCmd{At: moment})
	}
	return gtx.Now.Before(moment)
}

// A Fade is a level that glides between 0 and 1.
type Fade struct {
	on      bool
	arrival time.Time
}

// Toward returns the level on its way to 1 or to 0, and asks for frames until
// it is there.
func (f *Fade) Toward(gtx layout.Context, on bool, duration time.Duration) float64 {
	left := max(f.arrival.Sub(gtx.Now), 0)
	if on != f.on {
		left = duration - left
		f.on, f.arrival = on, gtx.Now.Add(left)
	}
	if left > 0 {
		gtx.Execute(op.InvalidateCmd{})
	}
	if on {
		left = duration - left
	}
	return float64(left) / float64(duration)
}
