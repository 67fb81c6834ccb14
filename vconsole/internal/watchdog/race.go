package watchdog

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"time"
)

// Patience, in laps. A desktop processor runs about ten a second.
const (
	FrameLaps   = 30
	BootLaps    = 60
	hurriedLaps = 8
)

const (
	lapSteps = 40_000_000
	// Code that waits, as for a disk, is timed in naps instead. They do not pass in a process that is stopped.
	nap      = 100 * time.Millisecond
	napsALap = 10
)

const (
	endlessCause     = "it has not returned for seconds, so this looks like an endless loop"
	waitingCause     = "it has been waiting for something for far too long"
	interruptedCause = "it would not return when the program was asked to end"
)

// race works beside a run that is late, until that ends or has lost.
func (w *Watch) race() {
	w.mu.Lock()
	run, laps := w.runs, w.laps
	w.mu.Unlock()

	var stack string
	cause := endlessCause
	for naps := 0; naps < laps*napsALap; {
		stack = stackWith(fmt.Sprintf("watchdog.(*Watch).Run(%p", w))
		if stack == "" || !w.isAt(run) {
			return
		}
		if hurried.Load() && naps >= hurriedLaps*napsALap {
			cause = interruptedCause
			break
		}
		if isWorking(stack) {
			lap()
			naps, cause = naps+napsALap, endlessCause
		} else {
			time.Sleep(nap)
			naps, cause = naps+1, waitingCause
		}
	}
	if err := w.giveUp(run, cause, stack); err != nil {
		attendantIn(stack)(err)
	}
}

// isAt reports whether a run is still under way.
func (w *Watch) isAt(run uint64) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.runs == run && w.suspect != nil && !w.givenUp
}

// giveUp returns the error for a run, or nil if that has ended after all.
func (w *Watch) giveUp(run uint64, cause, stack string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.runs != run || w.suspect == nil || w.givenUp {
		return nil
	}
	w.givenUp = true
	spinning.Add(1)
	return w.suspect.Stuck(cause, stack)
}

// lap does a fixed amount of work. It uses memory, so that the race detector slows it as it does a cartridge.
func lap() {
	table := make([]uint32, 256)
	x := uint32(1)
	for range lapSteps {
		x = x*1664525 + 1013904223 + table[x>>24]
		table[uint8(x)] = x
	}
	runtime.KeepAlive(x)
}

// stackWith returns the stack of the goroutine that is in some call, or "".
func stackWith(call string) string {
	for size := 1 << 16; ; size *= 4 {
		all := make([]byte, size)
		n := runtime.Stack(all, true)
		if n == size {
			continue
		}
		for stack := range strings.SplitSeq(string(all[:n]), "\n\n") {
			if strings.Contains(stack, call) {
				return strings.TrimSpace(stack) + "\n"
			}
		}
		return ""
	}
}

// isWorking reads a stack's heading, such as "goroutine 1 [runnable, locked to thread]:".
func isWorking(stack string) bool {
	heading, _, _ := strings.Cut(stack, "\n")
	return strings.Contains(heading, "[runn") || strings.Contains(heading, "[preempted") || strings.Contains(heading, "[GC assist")
}

// attendantIn returns who is to hear that a stack is stuck.
func attendantIn(stack string) func(error) {
	if call := regexp.MustCompile(`watchdog\.\(\*attendant\)\.call\((0x[0-9a-f]+)`).FindStringSubmatch(stack); call != nil {
		if a, ok := attendants.Load(call[1]); ok {
			return a.(*attendant).onStuck
		}
	}
	return End
}
