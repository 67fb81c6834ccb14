package tune

import (
	"strings"

	"github.com/vconsole/vconsole/ym2149"
)

// Effects is a set of the things that an ST's timers do to the sound between frames.
type Effects uint8

// The effects, in the order of their codes in YM6.
const (
	SIDVoice   Effects = 1 << iota // The volume flips between 0 and its value.
	Digidrum                       // A sample plays through the volume.
	SinusSID                       // The volume follows a sine.
	SyncBuzzer                     // The envelope restarts.
)

// String lists the effects by name, for people to read.
func (e Effects) String() string {
	var names []string
	for i, name := range []string{"SID voice", "digidrums", "sinus SID", "sync-buzzer"} {
		if e>>i&1 != 0 {
			names = append(names, name)
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, ", ")
}

// A frame has two slots for effects, in the spare bits of these registers.
var slots = [2]struct{ code, prescaler, count int }{{1, 6, 14}, {3, 8, 15}}

const timerHz = 2_457_600

var prescalers = [8]int64{0, 4, 10, 16, 50, 64, 100, 200}

type effect struct {
	kind    Effects // It is 0 if there is no effect.
	channel int
	value   uint8 // The channel's volume register holds this.
	period  int64 // The unit is the timer's ticks.
}

// effectIn returns what a slot of a YM6 frame would start.
func (y *ymData) effectIn(f *Frame, slot int) effect {
	s := slots[slot]
	e := effect{1 << (f[s.code] >> 6), int(f[s.code]>>4&3) - 1, 0, prescalers[f[s.prescaler]>>5] * int64(f[s.count])}
	if e.channel < 0 || e.period == 0 {
		return effect{}
	}
	e.value = f[ym2149.RegVolumeA+ym2149.Reg(e.channel)] & 31
	if e.kind == Digidrum && (int(e.value) >= len(y.drums) || len(y.drums[e.value]) == 0) {
		return effect{}
	}
	return e
}

// copyEffects adds a stored frame's working effects to a clean one, and returns them.
func (y *ymData) copyEffects(clean, stored *Frame) (kinds Effects) {
	for slot, s := range slots {
		if y.version == '5' { // Its first slot is always a SID voice, and its second a drum.
			stored[s.code] = stored[s.code]&0x3F | uint8(slot)<<6
		}
		if e := y.effectIn(stored, slot); e.kind != 0 {
			clean[s.code], clean[s.prescaler], clean[s.count] = stored[s.code], stored[s.prescaler], stored[s.count]
			kinds |= e.kind
		}
	}
	return kinds
}

// A timer is an effect under way.
type timer struct {
	effect
	next  int64 // The unit is the timer's ticks.
	phase int
}

type ymPlayer struct {
	*ymData
	index, played int
	timers        [4]timer // Each channel's volume has one, and the envelope has the last.
}

const buzzerTimer = 3

// playFrame adds a frame's writes, and its effects' up to the next frame.
func (p *ymPlayer) playFrame(writes []ym2149.Write) ([]ym2149.Write, bool) {
	start := p.timeOf(p.played)
	if p.index == len(p.frames) {
		p.index = p.loop
		if p.loop == NoLoop {
			return appendSilence(writes, start), false
		}
	}
	f := p.frames[p.index]
	p.startEffects(&f, int64(p.played)*timerHz/p.rate)
	p.index, p.played = p.index+1, p.played+1

	var regs ym2149.Registers
	for reg := range ym2149.Reg(len(regs)) {
		regs.Set(reg, f[reg])
	}
	for ch := range 3 {
		if t := &p.timers[ch]; t.kind != 0 {
			regs[ym2149.RegVolumeA+ym2149.Reg(ch)] = p.volume(t)
			if t.kind == Digidrum {
				regs[ym2149.RegMixer] |= 9 << ch
			}
		}
	}
	for reg, v := range regs {
		if f[reg] != KeepShape || reg != int(ym2149.RegEnvelopeShape) {
			writes = append(writes, ym2149.Write{Time: start, Reg: ym2149.Reg(reg), Value: v})
		}
	}
	return p.runTimers(writes, start, int64(p.played)*timerHz/p.rate), true
}

// startEffects keeps a drum going, and the phase of any other effect that the frame repeats.
func (p *ymPlayer) startEffects(f *Frame, now int64) {
	before := p.timers
	for i := range p.timers {
		if p.timers[i].kind != Digidrum {
			p.timers[i] = timer{}
		}
	}
	for slot := range slots {
		e := p.effectIn(f, slot)
		i := e.channel
		if e.kind == SyncBuzzer {
			i = buzzerTimer
		}
		switch {
		case e.kind == 0, p.timers[i].kind == Digidrum && e.kind != Digidrum:
		case e.kind != Digidrum && e.kind == before[i].kind:
			p.timers[i] = timer{e, before[i].next, before[i].phase}
		default:
			p.timers[i] = timer{e, now + e.period, 0}
		}
	}
}

func (p *ymPlayer) runTimers(writes []ym2149.Write, start, end int64) []ym2149.Write {
	for {
		var t *timer
		for i := range p.timers {
			if next := &p.timers[i]; next.kind != 0 && next.next < end && (t == nil || next.next < t.next) {
				t = next
			}
		}
		if t == nil {
			return writes
		}
		w := ym2149.Write{Time: max(t.next*p.clock/timerHz, start), Reg: ym2149.RegVolumeA + ym2149.Reg(t.channel)}
		t.next, t.phase = t.next+t.period, t.phase+1
		switch {
		case t.kind == Digidrum && t.phase == len(p.drums[t.value]):
			*t = timer{} // the next frame takes the channel back
			continue
		case t.kind == SyncBuzzer:
			w.Reg, w.Value = ym2149.RegEnvelopeShape, t.value&15
		default:
			w.Value = p.volume(t)
		}
		writes = append(writes, w)
	}
}

// raisedCosine is in sixteenths.
var raisedCosine = [8]uint8{16, 14, 8, 2, 0, 2, 8, 14}

// volume returns what an effect puts into its channel's volume register just now.
func (p *ymPlayer) volume(t *timer) uint8 {
	switch {
	case t.kind == SIDVoice:
		return t.value & 15 * uint8(1-t.phase&1)
	case t.kind == SinusSID:
		return (t.value&15*raisedCosine[t.phase&7] + 8) / 16
	case p.drums4Bit:
		return p.drums[t.value][t.phase] & 15
	}
	return ym2149.NearestVolume(p.drums[t.value][t.phase])
}
