package job

// A Latest hands values from one goroutine to another, keeping only the newest
// that has not been received.
type Latest[T any] chan T

// NewLatest returns an empty hand-over.
func NewLatest[T any]() Latest[T] { return make(Latest[T], 1) }

// Put replaces the waiting value. It never blocks, given a single sender.
func (l Latest[T]) Put(v T) {
	select {
	case <-l:
	default:
	}
	l <- v
}

// Or takes the waiting value, or returns old if there is none.
func (l Latest[T]) Or(old T) T {
	select {
	case v := <-l:
		return v
	default:
		return old
	}
}
