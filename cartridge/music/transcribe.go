package music

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A transcriber writes a song as YM6 frames, with its timer voices in their effect fields.
type transcriber struct {
	tune.Driver
	rate  int
	timed bool // Some voice has used a timer.

	owed   [3]cycle // Rounding has left this much of each SID voice's gaps over.
	beats  [3]beat
	stored []beat // Each has made the drum with its index.
}

// A beat is one note of a sample. YM6 cannot change or stop a drum, so each way of playing a
// sample is a drum of its own.
type beat struct {
	sample   *sample // It is nil if the channel plays none.
	position samplePosition
	ticks    []beatTick

	frame, slot int
}

type beatTick struct {
	stride samplePosition
	level  int
}

// transcribe returns a song's frames. If they cannot say all that the driver does, that plays it instead.
func transcribe(played *song) tune.Driver {
	t := &transcriber{rate: played.rate}
	t.Frames, t.Loop = make([]tune.Frame, played.recordedTicks()), tune.NoLoop
	if played.loop != noLoop {
		t.Loop = int(played.sections[played.loop].firstTick)
	}
	playing := track{song: played}
	var m mixer
	for i := range t.Frames {
		playing.update(played.rate)
		t.transcribeFrame(i, &m, playing.alone())
	}
	for ch := range t.beats {
		t.endBeat(ch)
	}
	if t.timed {
		t.Start = func(timersFrom int64) tune.Step { return newStudio(played, timersFrom).playTick }
	}
	return t.Driver
}

func (t *transcriber) transcribeFrame(index int, m *mixer, e ensemble) {
	for ch, v := range e.voices {
		s, b := v.sound, &t.beats[ch]
		if b.sample == nil || !v.fresh && s.level > 0 && s.instrument.sample == b.sample {
			continue
		}
		if s.level > 0 && s.instrument.wave == sampleWave {
			b.letRing(t.rate) // The next drum stops it, so it needs no shortened copy.
		}
		t.endBeat(ch)
	}
	slotsAsked, lossy := 0, false
	frame, jobs := m.mix(e, e.shareTimers(func(ch int) bool {
		t.timed = true
		if t.beats[ch].sample != nil {
			return true // A drum needs a slot only to start.
		}
		slotsAsked++
		return slotsAsked <= tune.EffectSlots
	}))
	slot := 0
	for ch, j := range jobs {
		switch b := &t.beats[ch]; j.wave {
		case sampleWave:
			if b.sample == nil {
				*b = beat{sample: j.sample, position: j.position, frame: index, slot: slot}
				slot++
			}
			b.ticks = append(b.ticks, beatTick{j.stride, j.level})
			frame[cartridge.YMVolume+ch] = 0
		case syncWave:
			mode, count := nearestSetting(j.cycle)
			frame.SetEffect(slot, tune.SyncBuzzer, ch, cartridge.YMUseEnvelope|j.shape, mode, count)
			slot++
		case sidWave:
			// The count goes up and down from frame to frame, which keeps the beat's rate.
			gap := j.cycle/2 + t.owed[ch]
			mode, count := nearestSetting(gap)
			t.owed[ch] = max(-gap/64, min(gap-cycle(count)*dividers[mode], gap/64))
			frame.SetEffect(slot, tune.SIDVoice, ch, uint8(j.level), mode, count)
			slot++
			lossy = lossy || j.width != 50
		}
	}
	if lossy || slotsAsked > tune.EffectSlots {
		t.Lossy++
	}
	t.Frames[index] = frame
}

// nearestSetting returns the timer's mode and count that come closest to a gap.
func nearestSetting(gap cycle) (mode, count uint8) {
	best := longestGap + gap
	for m := modeFor(gap); m <= cartridge.TimerDiv200; m++ {
		n := max(1, min((gap+dividers[m]/2)/dividers[m], maxCount))
		if miss := fixed.Abs(gap - n*dividers[m]); miss < best {
			best, mode, count = miss, m, uint8(n)
		}
	}
	return mode, count
}

// endBeat starts a channel's drum in the frame where it was struck, now that its course is known.
func (t *transcriber) endBeat(channel int) {
	b := t.beats[channel]
	if b.sample == nil {
		return
	}
	t.beats[channel] = beat{}
	gap := sampleGap
	drum := slices.IndexFunc(t.stored, func(s beat) bool {
		return s.sample == b.sample && s.position == b.position && slices.Equal(s.ticks, b.ticks)
	})
	switch {
	case drum >= 0:
	case len(t.stored) < tune.MaxDrums:
		drum = len(t.stored)
		t.stored, t.Drums = append(t.stored, b), append(t.Drums, b.render(t.rate))
	default:
		t.Lossy++
		drum = slices.IndexFunc(t.stored, func(s beat) bool { return s.sample == b.sample })
		if drum < 0 {
			return
		}
		gap = max(shortestGap, gap*cycle(t.stored[drum].ticks[0].stride)/cycle(b.ticks[0].stride))
	}
	mode, count := nearestSetting(gap)
	t.Frames[b.frame].SetEffect(b.slot, tune.Digidrum, channel, uint8(drum), mode, count)
}

// letRing lengthens a beat to the end of its sample, as if no note had followed.
func (b *beat) letRing(rate int) {
	position := b.position
	for i := 0; !b.sample.endsBy(position) && i < maxWAVSeconds*rate; i++ {
		if i == len(b.ticks) {
			b.ticks = append(b.ticks, b.ticks[i-1])
		}
		position += b.ticks[i].stride * sampleHz / samplePosition(rate)
	}
}

// render returns the volumes that a timer writes for a beat. They end just before the next
// frame, which can then have the channel.
func (b beat) render(rate int) []byte {
	volumes := make([]byte, len(b.ticks)*sampleHz/rate-1)
	position := b.position
	for i := range volumes {
		tick := b.ticks[i*rate/sampleHz]
		volumes[i] = b.sample.volumeAt(position, tick.level)
		position += tick.stride
	}
	return volumes
}
