package jukebox

import "github.com/vconsole/vconsole/ym2149"

// noteNames holds every note from C0 up, three characters each.
var noteNames = func() (names [10 * 12]string) {
	const letters = "C-C#D-D#E-F-F#G-G#A-A#B-"
	for n := range names {
		names[n] = letters[n%12*2:][:2] + string(rune('0'+n/12))
	}
	return names
}()

// noteOf returns the nearest note to a wave of so many of the chip's clocks, or "".
func noteOf(clock int64, waveClocks int) string {
	// In millihertz: a quarter tone below C0, and a semitone as a fraction.
	const lowest, semitone, one = 15886, 1_059_463, 1_000_000
	pitch := clock * 1000 / int64(max(waveClocks, 1))
	for n, edge := 0, int64(lowest*1000); n < len(noteNames) && pitch*1000 >= edge; n++ {
		edge = edge * semitone / one
		if pitch*1000 < edge {
			return noteNames[n]
		}
	}
	return ""
}

// voiceOf says what a channel plays: its note, if it has one, and what makes the sound.
func voiceOf(regs *ym2149.Registers, channel int, clock int64, syncBuzz int) (note, source string) {
	mixer, volume := regs[ym2149.RegMixer]>>channel, regs[ym2149.RegVolumeA+ym2149.Reg(channel)]
	tone, noise := mixer&1 == 0, mixer&8 == 0
	const repeats, holds, alternates = 8, 1, 2
	shape := regs[ym2149.RegEnvelopeShape]
	buzz := volume&ym2149.UseEnvelope != 0 && shape&(repeats|holds) == repeats

	if volume&ym2149.UseEnvelope != 0 && syncBuzz > 0 {
		return noteOf(clock, syncBuzz), "sync"
	}
	if tone {
		note = noteOf(clock, 16*regs.TonePeriod(channel))
	}
	if note == "" && buzz {
		note = noteOf(clock, 256*regs.EnvelopePeriod()*(1+int(shape&alternates)/alternates))
	}
	switch {
	case noise:
		return note, "noise"
	case buzz:
		return note, "buzz"
	case tone:
		return note, "tone"
	}
	return note, "sample"
}
