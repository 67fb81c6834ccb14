package jukebox

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

const (
	// A longer loop is not kept in memory. The deck seeks back to its start.
	longestKeptSeconds = 120
	// A loop is prepared by so many seconds of the tune in each frame.
	prepareSeconds = 8
	// A tick's own writes are over after so many clocks.
	tickWriteClocks = 100
)

// A loop is a span of a tune's first pass that repeats. A tune only plays forwards, so
// the span's writes are kept, and it comes round with no gap.
type loop struct {
	from, to int64

	player *tune.Player // It is nil if the span is too long to keep.
	time   int64        // The player has come so far.
	regs   ym2149.Registers
	writes []ym2149.Write // They begin by setting every register.
}

func (l *loop) holds(time int64) bool { return l.from <= time && time < l.to }
func (l *loop) ready() bool           { return l.time == l.to }

// startLoop repeats a span. The tune goes on from where it is, if that is within.
func (d *deck) startLoop(from, to int64) {
	l := &loop{from: from, to: to}
	if to-from <= longestKeptSeconds*d.clock {
		l.player = d.tune.PlayToSeek(from)
	}
	switch position := d.position(); {
	case !l.holds(position):
		d.goTo(from)
	case position != d.goal || len(d.again) > 0: // The deck's player has gone beyond it.
		d.restartFor(position)
		d.goTo(position)
	}
	d.loop = l
}

// prepareLoop does one frame's share of the work. A loop that is due and not ready goes round by a seek.
func (d *deck) prepareLoop() {
	l := d.loop
	if l == nil {
		return
	}
	for i := 0; i < prepareSeconds && l.player != nil && !l.ready(); i++ {
		l.keepUntil(min(l.time+d.clock, l.to))
	}
	if !l.ready() && d.goal+frameCycles*d.clock/cartridge.ClockHz+1 >= l.to {
		d.goTo(l.from)
	}
}

func (l *loop) keepUntil(time int64) {
	writes := l.player.Until(time)
	opening := countBefore(writes, l.from+tickWriteClocks)
	for _, w := range writes[:opening] {
		l.regs.Set(w.Reg, w.Value)
	}
	if l.writes == nil && time >= l.from+tickWriteClocks {
		for reg := range ym2149.RegEnvelopeShape + 1 {
			l.writes = append(l.writes, ym2149.Write{Time: l.from, Reg: reg, Value: l.regs[reg]})
		}
	}
	l.writes, l.time = append(l.writes, writes[opening:]...), time
}
