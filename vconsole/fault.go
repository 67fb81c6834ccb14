package vconsole

import (
	"fmt"
	"runtime/debug"

	"github.com/vconsole/vconsole/vconsole/internal/watchdog"
)

// A Fault is a cartridge's crash: a bus error, a panic, or code that has used more
// than a frame's time. Code that never returns is one too, but ends the program: see [Console.Step].
type Fault struct {
	Cartridge string
	Frame     int    // Frame is 0 during Boot.
	Cause     string // A bus error's Cause includes the address.
	Place     Place  // Place is the innermost line of the cartridge's own code, if the stack has one.
	Stack     string // Stack is the Go stack at the crash.
	Bombs     int    // An ST would draw this many bombs.
}

// Error names the cartridge, the frame, the cause and the place, and ends with the stack.
func (f *Fault) Error() string {
	when := "during Boot"
	if f.Frame > 0 {
		when = fmt.Sprint("in frame ", f.Frame)
	}
	where := ""
	if f.Place != (Place{}) {
		where = fmt.Sprint("\nat ", f.Place)
	}
	return fmt.Sprintf("%s crashed %s: %s%s\n\n%s", f.Cartridge, when, f.Cause, where, f.Stack)
}

// The 68000's exception numbers, which TOS shows as so many bombs.
const (
	busErrorBombs     = 2
	addressErrorBombs = 3
	illegalBombs      = 4
)

// The causes of a bus error.
const (
	oddAddress   = "a word at an odd address"
	emptyAddress = "nothing is there"
)

type busError struct {
	addr uint32
	why  string
}

func (e busError) Error() string { return fmt.Sprintf("bus error at 0x%06X: %s", e.addr, e.why) }

func (c *Console) overrun() string {
	who := "a handler"
	if c.level == bootLevel {
		who = "Boot"
	}
	return who + " used more than one frame's time"
}

// A turn is a cartridge's code running in a frame.
type turn struct {
	cartridge string
	frame     int
}

func (t *turn) fault(cause, stack string) *Fault {
	return &Fault{Cartridge: t.cartridge, Frame: t.frame, Cause: cause, Place: placeIn(stack), Stack: stack, Bombs: illegalBombs}
}

// Stuck is for the watchdog.
func (t *turn) Stuck(cause, stack string) error { return t.fault(cause, stack) }

// guard runs cartridge code, and stops the console if that panics.
func (c *Console) guard(run func()) {
	c.running = turn{c.info.Name, c.frame + 1}
	laps := watchdog.FrameLaps
	if c.booting {
		c.running.frame, laps = 0, watchdog.BootLaps
	}
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		f := c.running.fault(fmt.Sprint(cause), string(debug.Stack()))
		if e, ok := cause.(busError); ok {
			f.Bombs = busErrorBombs
			if e.why == oddAddress {
				f.Bombs = addressErrorBombs
			}
		}
		c.stopped = f
	}()
	c.watch.Run(&c.running, laps, run)
}
