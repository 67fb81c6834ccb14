package jukebox

import (
	"cmp"
	"math"
	"slices"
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

	loop    *loop          // It may be nil.
	again   []ym2149.Write // These writes of a loop come before the player's next.
	rewound int64          // Loops have set the time back by so much.
	writes  []ym2149.Write // This is room for a frame's.

	paused        bool
	muted, soloed [3]bool
	audition      audition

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
	d.loop, d.again, d.rewound = nil, nil, 0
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

// hushed reports whether a channel is muted, or left out of a solo.
func (d *deck) hushed(ch int) bool {
	if d.soloed != [3]bool{} {
		return !d.soloed[ch]
	}
	return d.muted[ch]
}

// toggleMute changes only what is heard of one channel, so it turns a solo into mutes.
func (d *deck) toggleMute(ch int) {
	d.muted, d.soloed = [3]bool{d.hushed(0), d.hushed(1), d.hushed(2)}, [3]bool{}
	d.muted[ch] = !d.muted[ch]
}

// toggleSolo keeps the mutes for when the solo ends.
func (d *deck) toggleSolo(ch int) {
	was := d.soloed[ch]
	d.soloed = [3]bool{}
	d.soloed[ch] = !was
}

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
	}
	d.goTo(goal)
}

func (d *deck) isScore() bool { return d.tune.Format == "score" }

// restartFor goes back to the start, with a player that hurries as far as a time.
func (d *deck) restartFor(time int64) {
	d.load(d.tune)
	d.player = d.tune.PlayToSeek(time)
}

// goTo sets out for a time. That ends a loop, unless it lies within.
func (d *deck) goTo(time int64) {
	kept := d.loop
	farAhead := time < d.tune.Length && time-d.time > d.clock
	if time < d.time || d.isScore() && (time < d.goal || farAhead) { // A score's player may be hurrying to the old goal.
		d.restartFor(time)
	}
	d.goal, d.loop = time, nil
	if kept != nil && kept.holds(time) {
		d.loop = kept
	}
}

// until adds the writes before a time to d.writes. Their times run on through a loop, as the scope needs.
func (d *deck) until(time int64) {
	first, due := len(d.writes), countBefore(d.again, time)
	d.writes = append(append(d.writes, d.again[:due]...), d.player.Until(time)...)
	d.again, d.time = d.again[due:], time
	for i := first; i < len(d.writes); i++ {
		d.writes[i].Time += d.rewound
	}
}

func countBefore(writes []ym2149.Write, time int64) int {
	count, _ := slices.BinarySearchFunc(writes, time, func(w ym2149.Write, time int64) int { return cmp.Compare(w.Time, time) })
	return count
}

// seekOn goes through one frame's share of the writes on the way, without a sound.
func (d *deck) seekOn() {
	seconds := seekStepOfLog
	if strings.HasPrefix(d.tune.Format, "SNDH") {
		seconds = seekStepOfProgram
	}
	for range seconds {
		d.writes = d.writes[:0]
		d.until(min(d.time+d.clock, d.goal))
		for _, w := range d.writes {
			d.regs.Set(w.Reg, w.Value)
			d.scope.Write(w)
		}
	}
	d.envelopeOwed = !d.seeking()
}

// advance moves the tune on by some clocks, and returns its writes with times that count from now.
func (d *deck) advance(clocks int64) []ym2149.Write {
	start, end := d.time+d.rewound, d.time+clocks
	d.writes = d.writes[:0]
	l := d.loop
	for l != nil && l.ready() && end >= l.to {
		d.until(l.to)
		d.again, d.rewound, end = l.writes, d.rewound+l.to-l.from, end-(l.to-l.from)
	}
	d.until(end)
	d.goal = d.time
	d.scope.Trace(d.trace[:], d.writes, start, start+clocks)
	for i, w := range d.writes {
		d.writes[i].Time -= start
		if w.Reg == ym2149.RegEnvelopeShape {
			d.restarted, d.restartGap = w.Time, w.Time-d.restarted
		}
	}
	return d.writes
}

// play takes most of a frame's time if the tune has timer effects.
func (d *deck) play() {
	cartridge.UseSoundClock(d.bus, d.crystal)
	d.prepareLoop()
	if d.seeking() && !(d.paused && d.isScore()) { // Scrolling through a paused score costs nothing.
		d.seekOn()
	}
	if d.audition.endIfOver() {
		d.envelopeOwed = true
	}
	total := d.remainder + frameCycles*d.clock
	clocks := total / cartridge.ClockHz
	ofNote := d.audition.advance(clocks)
	if d.envelopeOwed && !d.audition.hasEnvelope() {
		d.write(ym2149.RegEnvelopeShape, d.regs[ym2149.RegEnvelopeShape])
		d.envelopeOwed = false
	}
	d.sendAll() // This follows a pause, a seek, a mute, or a frame that was too full.
	var ofTune []ym2149.Write
	if d.tune != nil && !d.silent() {
		ofTune, d.remainder = d.advance(clocks), total%cartridge.ClockHz
	}
	d.perform(ofTune, ofNote)
}

// perform makes a frame's writes of the tune and of the auditioned note, each at its time.
func (d *deck) perform(ofTune, ofNote []ym2149.Write) {
	late, before := false, 0
	for len(ofTune)+len(ofNote) > 0 {
		var w ym2149.Write
		auditioned := len(ofTune) == 0 || len(ofNote) > 0 && ofNote[0].Time < ofTune[0].Time
		if auditioned {
			w, ofNote = ofNote[0], ofNote[1:]
			d.audition.regs.Set(w.Reg, w.Value)
		} else {
			w, ofTune = ofTune[0], ofTune[1:]
			d.regs.Set(w.Reg, w.Value)
		}
		if late || w.Reg > ym2149.RegEnvelopeShape {
			d.envelopeOwed = d.envelopeOwed || w.Reg == ym2149.RegEnvelopeShape
			continue
		}
		d.beam.WaitLine(0, min(firstWrite+int(w.Time*cartridge.ClockHz/d.clock), lastWrite-100))
		switch {
		case w.Reg != ym2149.RegEnvelopeShape:
			d.send(w.Reg)
		case auditioned == d.audition.hasEnvelope():
			d.write(w.Reg, w.Value&0x0F)
		}
		line, cycle := d.bus.Beam()
		now := line*lineCycles + cycle
		late, before = now >= lastWrite || now < before, now
	}
}

// syncBuzz returns the length of a sync-buzzer's wave, or 0 if none is playing.
func (d *deck) syncBuzz() int {
	if longest := d.clock / 60; d.restartGap > 0 && d.restartGap < longest && d.time+d.rewound-d.restarted < longest {
		return int(d.restartGap)
	}
	return 0
}

func (d *deck) sendAll() {
	for reg := range ym2149.RegEnvelopeShape {
		d.send(reg)
	}
}

// send gives the chip one of the registers, if it lacks it.
func (d *deck) send(reg ym2149.Reg) {
	v := d.regs[reg]
	switch {
	case reg == ym2149.RegMixer:
		v |= 0xC0 // An ST's ports are outputs.
	case reg < ym2149.RegVolumeA || reg > ym2149.RegVolumeC:
	case d.silent() || d.hushed(int(reg-ym2149.RegVolumeA)):
		v = 0
	}
	v = d.audition.over(reg, v)
	if v != d.sent[reg] {
		d.write(reg, v)
	}
}

func (d *deck) write(reg ym2149.Reg, v uint8) {
	d.bus.Write8(cartridge.YMSelect, uint8(reg))
	d.bus.Write8(cartridge.YMData, v)
	d.sent[reg] = v
}
