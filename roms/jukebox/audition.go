package jukebox

import (
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A note is held for at least and at most so many of the chip's clocks.
const (
	shortestHold = 600_000
	longestHold  = 20_000_000
)

// An audition is a note from the piano. It borrows a channel from the tune, as a game's effect does.
type audition struct {
	score        *music.Score
	instrument   string
	key, channel int

	player    *tune.Player // It is nil when there is no note.
	time, end int64
	held      bool
	regs      ym2149.Registers
	writes    []ym2149.Write

	// Once the note has used the noise or the envelope, it keeps that to its end.
	tookNoise, tookEnvelope bool
}

func (a *audition) sounding() bool    { return a.player != nil }
func (a *audition) hasEnvelope() bool { return a.sounding() && a.tookEnvelope }

// strike starts a note in place of the last one.
func (d *deck) strike(score *music.Score, instrument string, key, channel int) {
	d.envelopeOwed = d.envelopeOwed || d.audition.hasEnvelope()
	d.audition = audition{score: score, instrument: instrument, key: key, channel: channel, held: true}
	d.audition.record(longestHold)
}

// release lets the note die away. A recording is the same up to its rest, so one with an earlier rest takes over.
func (a *audition) release() {
	if a.sounding() && a.held && a.time < longestHold {
		a.record(max(a.time, shortestHold))
		a.player.Until(a.time)
		a.end = a.lastSound(max(a.time, shortestHold))
	}
	a.held = false
}

func (a *audition) record(held int64) {
	note := a.score.RecordNote(a.instrument, a.key, a.channel, held)
	a.player, a.end = note.Play(), note.Length
}

// lastSound returns when the volume changes for the last time, in a note that is held for so long.
func (a *audition) lastSound(held int64) (time int64) {
	note := a.score.RecordNote(a.instrument, a.key, a.channel, held)
	var volume uint8
	for _, w := range note.Play().Until(note.Length) {
		if w.Reg == a.volumeReg() && w.Value != volume {
			volume, time = w.Value, w.Time
		}
	}
	return time
}

func (a *audition) volumeReg() ym2149.Reg { return ym2149.RegVolumeA + ym2149.Reg(a.channel) }

// endIfOver gives the channel back when it is time. It reports whether the envelope comes back too.
func (a *audition) endIfOver() (envelope bool) {
	if a.sounding() && a.time > a.end {
		a.player = nil
		return a.tookEnvelope
	}
	return false
}

// advance moves the note on by some clocks, and returns its writes with times that count from now.
func (a *audition) advance(clocks int64) []ym2149.Write {
	if !a.sounding() {
		return nil
	}
	a.writes = append(a.writes[:0], a.player.Until(a.time+clocks)...)
	for i, w := range a.writes {
		a.writes[i].Time -= a.time
		// This looks ahead, since the periods are written before the mixer and the volume.
		a.tookEnvelope = a.tookEnvelope || w.Reg == a.volumeReg() && w.Value&ym2149.UseEnvelope != 0
		a.tookNoise = a.tookNoise || w.Reg == ym2149.RegMixer && w.Value&(8<<a.channel) == 0
	}
	a.time += clocks
	return a.writes
}

// over returns what a register holds, given what the tune would have there.
func (a *audition) over(reg ym2149.Reg, ofTune uint8) uint8 {
	if !a.sounding() {
		return ofTune
	}
	const toneAndNoise = 1 | 8
	switch isVolume := reg >= ym2149.RegVolumeA && reg <= ym2149.RegVolumeC; {
	case reg == ym2149.RegMixer:
		own := uint8(toneAndNoise << a.channel)
		return ofTune&^own | a.regs[reg]&own
	case int(reg)/2 == a.channel, reg == a.volumeReg(),
		reg == ym2149.RegNoise && a.tookNoise,
		reg > ym2149.RegVolumeC && a.tookEnvelope:
		return a.regs[reg]
	case isVolume && a.tookEnvelope && ofTune&ym2149.UseEnvelope != 0:
		return 0 // The tune's buzzer would play the note's pitch.
	}
	return ofTune
}
