package widget

import (
	"iter"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
)

// States holds the state of one control for each of a changing set of keys.
// The zero value is ready.
type States[K comparable, S any] map[K]*S

// For returns the state for a key, new the first time.
func (m *States[K, S]) For(key K) *S {
	if *m == nil {
		*m = States[K, S]{}
	}
	if (*m)[key] == nil {
		(*m)[key] = new(S)
	}
	return (*m)[key]
}

// Events consumes the events that match the filters, and yields those of type E.
func Events[E event.Event](gtx layout.Context, filters ...event.Filter) iter.Seq[E] {
	return func(yield func(E) bool) {
		for {
			e, ok := gtx.Event(filters...)
			if !ok {
				return
			}
			if e, ok := e.(E); ok && !yield(e) {
				return
			}
		}
	}
}

// Pressed consumes the key events that match the filters, and reports whether
// any was a press.
func Pressed(gtx layout.Context, filters ...event.Filter) (pressed bool) {
	for e := range Events[key.Event](gtx, filters...) {
		pressed = pressed || e.State == key.Press
	}
	return pressed
}
