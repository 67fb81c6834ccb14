// Package watchdog notices cartridge code that never returns.
//
// The console's clock cannot: it stands still while such code runs. Nor would the wall clock be
// fair, on a machine that is slow, busy, asleep or in a debugger. So when a frame is late, the
// watchdog races it with a fixed amount of work, which all of those hold up just as much.
//
// Go cannot stop a goroutine, so the loop keeps a core busy, and may go on taking memory. Whoever
// hears of one should tidy up and end the process.
package watchdog

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// A Suspect is a console.
type Suspect interface {
	// Stuck returns the error for code that was given up on, with the given stack.
	Stuck(cause, stack string) error
}

// A Watch looks after one console. The zero Watch is ready.
type Watch struct {
	timer *time.Timer

	mu      sync.Mutex
	runs    uint64
	suspect Suspect // It is nil between runs.
	laps    int     // The present run is allowed so many laps of the race.
	givenUp bool
}

// late is when the race starts. A frame that ends sooner has only set and stopped a timer.
const late = 250 * time.Millisecond

// Run calls cartridge code, and allows it so many laps. If it takes longer, the error goes to the
// innermost [Attend] around this call, or else to [End]. Run then never returns.
//
// It is not inlined, so that a stack shows the Watch among its arguments.
//
//go:noinline
func (w *Watch) Run(s Suspect, laps int, code func()) {
	if runtime.GOOS == "js" { // A browser has one thread, and nothing else runs until the code returns.
		code()
		return
	}
	w.start(s, laps)
	defer w.stop()
	code()
	runtime.KeepAlive(w)
}

func (w *Watch) start(s Suspect, laps int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.runs++
	w.suspect, w.laps = s, laps
	if w.timer == nil {
		w.timer = time.AfterFunc(late, w.race)
	} else {
		w.timer.Reset(late)
	}
}

func (w *Watch) stop() {
	w.mu.Lock()
	w.timer.Stop()
	w.suspect = nil
	givenUp := w.givenUp
	w.mu.Unlock()
	if givenUp {
		spinning.Add(-1)
		select {} // Another goroutine has taken over what the caller was doing.
	}
}

var (
	spinning   atomic.Int32
	hurried    atomic.Bool
	ending     atomic.Pointer[func(error)]
	attendants sync.Map // It holds each *attendant by its address, as a stack shows that.
)

// Spinning reports whether code that was given up on is still running.
func Spinning() bool { return spinning.Load() > 0 }

// Hurry shortens all patience, since the user has asked the program to end.
func Hurry() { hurried.Store(true) }

// SetEnd says how End ends the process.
func SetEnd(end func(error)) { ending.Store(&end) }

// End ends the process with an error. By default it panics, as a test that times out does.
func End(err error) {
	if end := ending.Load(); end != nil {
		(*end)(err)
	}
	panic(err)
}

type attendant struct{ onStuck func(error) }

// Attend calls work. If a console gets stuck in it, Attend never returns, and onStuck is called
// on another goroutine. That inherits the caller's locks, and should lead to [End].
func Attend(work func(), onStuck func(error)) {
	a := &attendant{onStuck}
	address := fmt.Sprintf("%p", a)
	attendants.Store(address, a)
	defer attendants.Delete(address)
	a.call(work)
}

// call is not inlined, so that a stack shows the attendant among its arguments.
//
//go:noinline
func (a *attendant) call(work func()) {
	work()
	runtime.KeepAlive(a)
}
