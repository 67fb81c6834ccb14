package jukebox

import (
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

	stClock = cartridge.ClockHz / 4
)

// A deck plays a tune on the bus, each write at its own time within the frame.
type deck struct {
	bus  cartridge.Bus
	beam gfx.Beam

	tune      *tune.Tune // It may be nil.
	player    *tune.Player
	clock     int64
	time      int64 // It counts the tune's clocks, and grows on through loops.
	remainder int64

	paused bool
	muted  [3]bool

	regs ym2149.Registers // The tune has set these.
	sent ym2149.Registers // The chip has these.

	// restarted is when the envelope last was, and restartGap how long before that.
	// A sync-buzzer's pitch is that gap.
	restarted, restartGap int64

	scope *ym2149.Scope
	trace [tracePoints][3]uint8 // It holds the last frame's levels.
}

func (d *deck) load(t *tune.Tune) {
	d.tune, d.time, d.regs = t, 0, ym2149.Registers{}
	d.scope, d.trace = ym2149.NewScope(), [tracePoints][3]uint8{}
	if t != nil {
		d.player, d.clock = t.Play(), int64(t.Clock)
	}
}

// seconds returns the length of the tune.
func (d *deck) seconds() int64 { return (d.tune.Length + d.clock/2) / d.clock }

// position returns the time within the tune's first pass.
func (d *deck) position() int64 {
	switch t := d.tune; {
	case d.time < t.Length:
		return d.time
	case t.Loop == tune.NoLoop:
		return t.Length
	default:
		return t.Loop + (d.time-t.Length)%(t.Length-t.Loop)
	}
}

func (d *deck) seekBy(seconds int64) {
	if d.tune != nil {
		d.seekTo(d.position() + seconds*d.clock)
	}
}

// seekTo moves to a position, going through the writes on the way without a sound.
func (d *deck) seekTo(position int64) {
	target := d.time + position - d.position()
	if target < d.time {
		target = position
		d.load(d.tune)
	}
	for d.time < target {
		d.time = min(d.time+d.clock, target)
		for _, w := range d.player.Until(d.time) {
			d.regs.Set(w.Reg, w.Value)
			d.scope.Write(w)
		}
	}
	d.write(ym2149.RegEnvelopeShape, d.regs[ym2149.RegEnvelopeShape])
}

// play takes most of a frame's time if the tune has timer effects.
func (d *deck) play() {
	for reg := range ym2149.RegEnvelopeShape {
		d.send(reg) // after a pause, a seek, a mute, or a frame that was too full
	}
	if d.tune == nil || d.paused {
		return
	}
	start, total := d.time, d.remainder+frameCycles*d.clock
	d.time, d.remainder = start+total/cartridge.ClockHz, total%cartridge.ClockHz
	writes := d.player.Until(d.time)
	d.scope.Trace(d.trace[:], writes, start, d.time)

	late, before := false, 0
	for _, w := range writes {
		d.regs.Set(w.Reg, w.Value)
		if late {
			continue
		}
		d.beam.WaitLine(0, min(firstWrite+int((w.Time-start)*cartridge.ClockHz/d.clock), lastWrite-100))
		switch {
		case w.Reg == ym2149.RegEnvelopeShape:
			d.write(w.Reg, d.regs[w.Reg])
			d.restarted, d.restartGap = w.Time, w.Time-d.restarted
		case w.Reg <= ym2149.RegToneCCoarse:
			d.send(w.Reg)
			d.send(w.Reg ^ 1) // a rescaled period may change in both bytes
		case w.Reg >= ym2149.RegEnvelopeFine:
			d.send(ym2149.RegEnvelopeFine)
			d.send(ym2149.RegEnvelopeCoarse)
		default:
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

// send gives the chip the console's version of one of the tune's registers.
func (d *deck) send(reg ym2149.Reg) {
	v := d.regs[reg]
	switch {
	case reg <= ym2149.RegToneCCoarse:
		v = uint8(d.rescale(d.regs.TonePeriod(int(reg/2)), 0xFFF) >> (8 * (reg & 1)))
	case reg == ym2149.RegNoise:
		v = uint8(min(d.rescale(int(v), 0xFF), 31))
	case reg == ym2149.RegMixer:
		v |= 0xC0 // an ST's ports are outputs
	case reg >= ym2149.RegEnvelopeFine:
		v = uint8(min(d.rescale(d.regs.EnvelopePeriod(), 1<<30), 0xFFFF) >> (8 * (reg - ym2149.RegEnvelopeFine)))
	case d.paused || d.muted[reg-ym2149.RegVolumeA]:
		v = 0
	}
	if v != d.sent[reg] {
		d.write(reg, v)
	}
}

// rescale returns the period that gives the same pitch at an ST's clock, or an
// octave of it if that is past the limit. Files from an ST say 2 MHz, and are left
// alone: rounding would set their tones beating against their envelopes.
func (d *deck) rescale(period, limit int) int {
	if d.clock == 0 || max(d.clock-stClock, stClock-d.clock) < stClock/200 {
		return period
	}
	scaled := (int64(period)*stClock + d.clock/2) / d.clock
	for scaled > int64(limit) {
		scaled /= 2
	}
	return int(scaled)
}

func (d *deck) write(reg ym2149.Reg, v uint8) {
	d.bus.Write8(cartridge.YMSelect, uint8(reg))
	d.bus.Write8(cartridge.YMData, v)
	d.sent[reg] = v
}
