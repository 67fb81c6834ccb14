package mfp

// The timers have their own crystal: so many of its ticks take exactly so many
// CPU cycles.
const (
	ratioTicks  = 819_200
	ratioCycles = 2_673_749
)

// tickAt returns the last tick at or before a cycle.
func tickAt(cycle int64) int64 {
	return cycle/ratioCycles*ratioTicks + cycle%ratioCycles*ratioTicks/ratioCycles
}

// cycleOf returns the first cycle at or after a tick.
func cycleOf(tick int64) int64 {
	return tick/ratioTicks*ratioCycles + (tick%ratioTicks*ratioCycles+ratioTicks-1)/ratioTicks
}

// Modes 1-7 count ticks through a prescaler. Modes 9-15 do the same while the
// input is active.
const (
	modeStopped = 0
	modeEvents  = 8
)

var prescales = [8]int64{1: 4, 10, 16, 50, 64, 100, 200}

type timer struct {
	channel Channels
	pin     uint8 // The timer's input shares this GPIP pin's active-edge bit.

	mode    uint8
	data    uint8 // Here and in counter, 0 means 256.
	counter uint8

	input, active bool
	running       bool  // The prescaler is running.
	nextCount     int64 // The counter next moves at this tick.
}

func (t *timer) measuresPulses() bool { return t.mode > modeEvents }
func (t *timer) prescale() int64      { return prescales[t.mode&7] }

func (t *timer) setMode(mode uint8, now int64) {
	if mode != t.mode {
		t.mode = mode
		t.restart(now)
	}
}

// restart begins a fresh prescale period. The counter carries on.
func (t *timer) restart(now int64) {
	t.running = t.prescale() != 0 && (t.active || !t.measuresPulses())
	t.nextCount = tickAt(now) + t.prescale()
}

func (t *timer) setData(v uint8) {
	t.data = v
	if t.mode == modeStopped {
		t.counter = v
	}
}

// timeout returns the tick at which a running timer next runs out.
func (t *timer) timeout() int64 { return t.nextCount + int64(t.counter-1)*t.prescale() }

// run counts up to a tick, and reports whether the timer ran out on the way.
func (t *timer) run(tick int64) bool { return t.running && tick >= t.nextCount && t.catchUp(tick) }

func (t *timer) catchUp(tick int64) bool {
	counts := (tick-t.nextCount)/t.prescale() + 1
	t.nextCount += counts * t.prescale()
	return t.count(counts)
}

func (t *timer) count(n int64) (timedOut bool) {
	left := int64(t.counter-1) + 1
	if n < left {
		t.counter -= uint8(n)
		return false
	}
	period := int64(t.data-1) + 1
	t.counter = uint8(period - (n-left)%period)
	return true
}

// TimerState is what a debugger shows of a timer.
type TimerState struct {
	Mode, Data, Counter uint8
	Interrupts          bool
	Rate                float64
}

// Timer describes timer 0 to 3 as of the last Run.
func (c *Chip) Timer(i int) TimerState {
	const ticksPerSecond = 2_457_600
	t := &c.timers[i]
	s := TimerState{t.mode, t.data, t.counter, t.channel&c.enabled&c.unmasked != 0, 0}
	if t.prescale() != 0 {
		s.Rate = ticksPerSecond / float64(t.prescale()*(int64(t.data-1)+1))
	}
	return s
}
