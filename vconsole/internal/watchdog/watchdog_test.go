package watchdog

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

type suspect struct{}

func (suspect) Stuck(cause, stack string) error { return errors.New(cause + "\n" + stack) }

// verdict runs code, and returns nil if it was let finish.
func verdict(laps int, code func()) error {
	ended := make(chan error, 1)
	go Attend(func() {
		new(Watch).Run(suspect{}, laps, code)
		ended <- nil
	}, func(err error) { ended <- err })
	return <-ended
}

func spinUntil(released *atomic.Bool) {
	for !released.Load() {
	}
}

func TestOnlyTheLoopIsGivenUpOn(t *testing.T) {
	var released atomic.Bool
	defer released.Store(true)
	honest := make(chan error)
	go func() { honest <- verdict(FrameLaps, func() { spinUntil(&released) }) }()

	err := verdict(2, func() { spinUntil(&released) })
	if err == nil || !strings.Contains(err.Error(), endlessCause) || !strings.Contains(err.Error(), "spinUntil") || !Spinning() {
		t.Errorf("got %v; want an endless loop in spinUntil, which still spins", err)
	}
	released.Store(true)
	if err := <-honest; err != nil {
		t.Error("work with laps to spare was given up on:", err)
	}
}

func TestWorkThatKeepsUpIsLetFinish(t *testing.T) {
	err := verdict(FrameLaps, func() {
		for range 5 {
			lap()
		}
	})
	if err != nil {
		t.Error(err)
	}
}

func TestWaitingCountsForLessThanWork(t *testing.T) {
	if err := verdict(3, func() { time.Sleep(time.Second) }); err != nil {
		t.Error("a wait of a second was given up on:", err)
	}
	released := make(chan struct{})
	defer close(released)
	if err := verdict(1, func() { <-released }); err == nil || !strings.Contains(err.Error(), waitingCause) {
		t.Errorf("a wait with no end gave %v", err)
	}
}

func BenchmarkRun(b *testing.B) {
	var w Watch
	for b.Loop() {
		w.Run(suspect{}, FrameLaps, func() {})
	}
}

func BenchmarkLap(b *testing.B) {
	for b.Loop() {
		lap()
	}
}
