package job

import (
	"context"
	"slices"
	"strings"
	"testing"
)

func newQueue(t *testing.T) *Queue {
	q := NewQueue()
	t.Cleanup(q.Close)
	return q
}

func finish(t *testing.T, q *Queue) {
	t.Helper()
	if err := q.Until(t.Context(), q.Idle); err != nil {
		t.Fatal(err)
	}
}

func TestLaneKeepsOrder(t *testing.T) {
	q := newQueue(t)
	lane := q.NewLane()
	var ran, reported, want []int
	for i := range 50 {
		want = append(want, i)
		Start(lane, "Counting", func(context.Context) (int, error) {
			ran = append(ran, i)
			return i, nil
		}, func(i int, _ error) { reported = append(reported, i) })
	}
	if !lane.Busy() || q.Doing() != "Counting" {
		t.Errorf("busy %v, doing %q", lane.Busy(), q.Doing())
	}
	finish(t, q)
	if !slices.Equal(ran, want) || !slices.Equal(reported, want) {
		t.Errorf("ran %v, reported %v", ran, reported)
	}
}

func TestCancelStopsWorkAndDropsItsResult(t *testing.T) {
	q := newQueue(t)
	lane := q.NewLane()
	var reported []string
	report := func(s string, _ error) { reported = append(reported, s) }
	started := make(chan struct{})
	Start(lane, "", func(ctx context.Context) (string, error) {
		close(started)
		<-ctx.Done()
		return "stale", nil
	}, report)
	<-started
	lane.Cancel()
	Start(lane, "", func(context.Context) (string, error) { return "new", nil }, report)
	finish(t, q)
	if !slices.Equal(reported, []string{"new"}) {
		t.Errorf("reported %v", reported)
	}
}

func TestPanicBecomesAnError(t *testing.T) {
	q := newQueue(t)
	var got error
	Start(q.NewLane(), "", func(context.Context) (int, error) { panic("broken") }, func(_ int, err error) { got = err })
	finish(t, q)
	if got == nil || !strings.Contains(got.Error(), "broken") {
		t.Errorf("got %v", got)
	}
}

func TestLatestKeepsTheNewest(t *testing.T) {
	l := NewLatest[int]()
	l.Put(1)
	l.Put(2)
	if got := <-l; got != 2 || len(l) != 0 {
		t.Errorf("got %d, with %d more", got, len(l))
	}
}
