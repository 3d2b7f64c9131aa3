package studio

// A Notice tells the user how the latest action ended. A failure stays until
// it is dismissed or the project changes.
type Notice struct {
	Text    string
	Failure bool
}

// Notice returns the current notice, whose Text is empty if there is none.
func (s *Studio) Notice() Notice { return s.notice }

// Fail reports an error to the user. It ignores nil.
func (s *Studio) Fail(err error) {
	if err != nil {
		s.notice = Notice{Text: err.Error(), Failure: true}
	}
}

// Dismiss clears the notice.
func (s *Studio) Dismiss() { s.notice = Notice{} }

func (s *Studio) report(success string, err error) {
	s.notice = Notice{Text: success}
	s.Fail(err)
}
