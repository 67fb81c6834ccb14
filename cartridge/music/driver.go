package music

import (
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// chips is the part of a Bus that a driver uses.
type chips interface {
	Read8(addr uint32) uint8
	Write8(addr uint32, v uint8)
	Handle(irq cartridge.Interrupt, fn func())
}

// A driver puts voices on the sound chip and the timers. A Player has one on the
// console's bus, and a recording has one in a studio.
type driver struct {
	bus     chips
	mixer   mixer
	written tune.Frame

	offered []cartridge.Interrupt // These timers are taken when a voice first needs one.
	chosen  bool                  // The game has named them, so they need not be idle.
	timers  []*timer
}

func newDriver(bus chips) *driver {
	d := &driver{bus: bus, written: silentFrame(), offered: []cartridge.Interrupt{cartridge.TimerA, cartridge.TimerC, cartridge.TimerD}}
	for reg, v := range d.written[:cartridge.YMEnvelopeShape] {
		d.write(reg, v)
	}
	return d
}

func (d *driver) useTimers(timers []cartridge.Interrupt) {
	for _, irq := range timers {
		if irq < cartridge.TimerA || irq > cartridge.TimerD {
			panic(fmt.Sprintf("UseTimers: interrupt %d is not one of TimerA to TimerD", irq))
		}
	}
	for _, t := range d.timers {
		t.giveBack()
	}
	d.offered, d.chosen, d.timers = slices.Compact(slices.Sorted(slices.Values(timers))), true, nil
}

// hasTimers reports whether the driver has so many, and takes more of those on offer to get there.
func (d *driver) hasTimers(count int) bool {
	for len(d.timers) < count && len(d.offered) > 0 {
		t := &timer{driver: d, timerWiring: timerWirings[d.offered[0]-cartridge.TimerA]}
		d.offered = d.offered[1:]
		if d.chosen || t.unused() {
			t.take()
			d.timers = append(d.timers, t)
		}
	}
	return len(d.timers) >= count
}

// play sets the chips for one frame.
func (d *driver) play(e ensemble) {
	granted := 0
	frame, jobs := d.mixer.mix(e, e.shareTimers(func(int) bool {
		granted++
		return d.hasTimers(granted)
	}))
	for _, t := range d.timers {
		if t.busy() && jobs[t.channel].wave == squareWave {
			t.stop()
			t.job = job{}
		}
	}
	var starting [3]*timer
	for ch, j := range jobs {
		if j.wave == squareWave {
			continue
		}
		t := d.timerFor(ch)
		if t.assign(ch, j) {
			starting[ch] = t
		}
		frame[cartridge.YMVolume+ch] = t.volume()
	}
	for reg, v := range frame {
		if reg != cartridge.YMEnvelopeShape {
			d.set(reg, v)
		} else if v != tune.KeepShape {
			d.write(reg, v)
		}
	}
	for _, t := range starting {
		if t != nil {
			t.start()
		}
	}
}

// timerFor returns the timer that a channel has, or else a free one.
func (d *driver) timerFor(channel int) *timer {
	i := slices.IndexFunc(d.timers, func(t *timer) bool { return t.busy() && t.channel == channel })
	if i < 0 {
		i = slices.IndexFunc(d.timers, func(t *timer) bool { return !t.busy() })
	}
	return d.timers[i]
}

// set writes a register unless it has the value.
func (d *driver) set(reg int, v uint8) {
	if v != d.written[reg] {
		d.write(reg, v)
	}
}

func (d *driver) write(reg int, v uint8) {
	d.bus.Write8(cartridge.YMSelect, uint8(reg))
	d.bus.Write8(cartridge.YMData, v)
	d.written[reg] = v
}
