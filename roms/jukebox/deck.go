package jukebox

import (
	"math"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A frame at 50 Hz, in CPU cycles.
const (
	lineCycles  = 512
	frameCycles = 313 * lineCycles
	firstWrite  = 200              // by when the VBL handler is ready
	lastWrite   = frameCycles - 40 // after which it must return
)

// A seek covers so many seconds of a tune in one frame. A tune that is a program must be run all the way.
const (
	seekStepOfLog     = 60
	seekStepOfProgram = 2
)

// A deck plays a tune on the bus, each write at its own time within the frame.
type deck struct {
	bus  cartridge.Bus
	beam gfx.Beam

	tune      *tune.Tune // It may be nil.
	player    *tune.Player
	clock     int64
	crystal   int   // This is the clock as the console is asked for it.
	time      int64 // It counts the tune's clocks, and grows on through loops.
	goal      int64 // A seek is on its way to this time, unless it is there.
	remainder int64

	paused bool
	muted  [3]bool

	regs ym2149.Registers // The tune has set these.
	sent ym2149.Registers // The chip has these.

	envelopeOwed bool // The tune has restarted its envelope, in a seek or too late in a frame for the chip to hear.

	// restarted is when the envelope last was, and restartGap how long before that.
	// A sync-buzzer's pitch is that gap.
	restarted, restartGap int64

	scope *ym2149.Scope
	trace [tracePoints][3]uint8 // It holds the last frame's levels.
}

func (d *deck) load(t *tune.Tune) {
	d.tune, d.time, d.goal, d.regs = t, 0, 0, ym2149.Registers{}
	d.restarted, d.restartGap = 0, 0
	d.scope, d.trace = ym2149.NewScope(), [tracePoints][3]uint8{}
	if t != nil {
		d.player, d.clock = t.Play(), int64(math.Round(t.Clock))
		d.crystal = int(d.clock)
		if t.Clock == ym2149.STClock {
			d.crystal = 0
		}
	}
}

func (d *deck) seeking() bool { return d.time < d.goal }
func (d *deck) silent() bool  { return d.paused || d.seeking() }

// peak returns a channel's highest level in the last frame.
func (d *deck) peak(ch int) (peak int) {
	for _, levels := range d.trace {
		peak = max(peak, int(levels[ch]))
	}
	return peak
}

// passes returns how often the tune has come to its end.
func (d *deck) passes() int64 {
	switch t := d.tune; {
	case d.goal < t.Length:
		return 0
	case t.Loop == tune.NoLoop:
		return 1
	default:
		return 1 + (d.goal-t.Length)/(t.Length-t.Loop)
	}
}

// seconds returns the length of the tune.
func (d *deck) seconds() int64 { return (d.tune.Length + d.clock/2) / d.clock }

// position returns the time within the tune's first pass.
func (d *deck) position() int64 {
	switch t := d.tune; {
	case d.goal < t.Length:
		return d.goal
	case t.Loop == tune.NoLoop:
		return t.Length
	default:
		return t.Loop + (d.goal-t.Length)%(t.Length-t.Loop)
	}
}

func (d *deck) seekBy(seconds int64) {
	if d.tune != nil {
		d.seekTo(d.position() + seconds*d.clock)
	}
}

// seekTo sets out for a position. A tune only plays forwards, so an earlier one is reached from its start.
func (d *deck) seekTo(position int64) {
	goal := d.goal + position - d.position()
	if goal < d.time {
		goal = max(position, 0)
		d.load(d.tune)
	}
	d.goal = goal
}

// seekOn goes through one frame's share of the writes on the way, without a sound.
func (d *deck) seekOn() {
	seconds := seekStepOfLog
	if strings.HasPrefix(d.tune.Format, "SNDH") {
		seconds = seekStepOfProgram
	}
	for range seconds {
		d.time = min(d.time+d.clock, d.goal)
		for _, w := range d.player.Until(d.time) {
			d.regs.Set(w.Reg, w.Value)
			d.scope.Write(w)
		}
	}
	d.envelopeOwed = !d.seeking()
}

// play takes most of a frame's time if the tune has timer effects.
func (d *deck) play() {
	cartridge.UseSoundClock(d.bus, d.crystal)
	if d.seeking() {
		d.seekOn()
	}
	if d.envelopeOwed {
		d.write(ym2149.RegEnvelopeShape, d.regs[ym2149.RegEnvelopeShape])
		d.envelopeOwed = false
	}
	for reg := range ym2149.RegEnvelopeShape {
		d.send(reg) // after a pause, a seek, a mute, or a frame that was too full
	}
	if d.tune == nil || d.silent() {
		return
	}
	start, total := d.time, d.remainder+frameCycles*d.clock
	d.time, d.remainder = start+total/cartridge.ClockHz, total%cartridge.ClockHz
	d.goal = d.time
	writes := d.player.Until(d.time)
	d.scope.Trace(d.trace[:], writes, start, d.time)

	late, before := false, 0
	for _, w := range writes {
		d.regs.Set(w.Reg, w.Value)
		if late || w.Reg > ym2149.RegEnvelopeShape {
			d.envelopeOwed = d.envelopeOwed || w.Reg == ym2149.RegEnvelopeShape
			continue
		}
		d.beam.WaitLine(0, min(firstWrite+int((w.Time-start)*cartridge.ClockHz/d.clock), lastWrite-100))
		if w.Reg == ym2149.RegEnvelopeShape {
			d.write(w.Reg, d.regs[w.Reg])
			d.restarted, d.restartGap = w.Time, w.Time-d.restarted
		} else {
			d.send(w.Reg)
		}
		line, cycle := d.bus.Beam()
		now := line*lineCycles + cycle
		late, before = now >= lastWrite || now < before, now
	}
}

// syncBuzz returns the length of a sync-buzzer's wave, or 0 if none is playing.
func (d *deck) syncBuzz() int {
	if longest := d.clock / 60; d.restartGap > 0 && d.restartGap < longest && d.time-d.restarted < longest {
		return int(d.restartGap)
	}
	return 0
}

// send gives the chip one of the tune's registers, if it lacks it.
func (d *deck) send(reg ym2149.Reg) {
	v := d.regs[reg]
	switch {
	case reg == ym2149.RegMixer:
		v |= 0xC0 // An ST's ports are outputs.
	case reg < ym2149.RegVolumeA || reg > ym2149.RegVolumeC:
	case d.silent() || d.muted[reg-ym2149.RegVolumeA]:
		v = 0
	}
	if v != d.sent[reg] {
		d.write(reg, v)
	}
}

func (d *deck) write(reg ym2149.Reg, v uint8) {
	d.bus.Write8(cartridge.YMSelect, uint8(reg))
	d.bus.Write8(cartridge.YMData, v)
	d.sent[reg] = v
}
