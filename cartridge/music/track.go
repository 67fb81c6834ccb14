package music

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A track is a song being played.
type track struct {
	song   *song // It is nil once the song is over.
	voices [3]voice

	started           bool
	place, step, tick int // They count through the order, the pattern and the step.
	credit            int // This much time has passed toward the next tick, in units of 1/rate of a frame.
}

// update runs the ticks that fall into one frame at hz frames a second.
func (t *track) update(hz int) {
	if t.song == nil {
		return
	}
	if !t.started {
		t.credit = max(hz-t.song.rate, 0) // the first tick comes at once
	}
	for t.credit += t.song.rate; t.song != nil && t.credit >= hz; t.credit -= hz {
		t.advance()
	}
}

// advance runs one tick.
func (t *track) advance() {
	if t.started {
		for ch := range t.voices {
			t.voices[ch].age++
		}
		t.tick++
		if t.tick < t.song.order[t.place].speed {
			return
		}
		t.tick = 0
		t.step++
		if t.step == t.song.order[t.place].pattern.length {
			t.step = 0
			t.place++
			if t.place == len(t.song.order) {
				t.place = t.song.loop
			}
			if t.place == noLoop {
				*t = track{}
				return
			}
		}
	}
	t.started = true
	placed := t.song.order[t.place]
	for ch, steps := range placed.pattern.channels {
		s := step{action: rest}
		if len(steps) > 0 {
			s = steps[t.step%len(steps)]
		}
		t.voices[ch].playStep(s, placed.transpose)
	}
}

// A mixer turns voices into frames.
type mixer struct {
	frame tune.Frame
	shape uint8 // The envelope was last set to this shape.
}

// mix makes the next frame. Where channels disagree about the one noise period or
// the one envelope, the later in the list wins. Registers that nobody needs keep
// their values.
func (m *mixer) mix(voices [3]*voice, order [3]int) tune.Frame {
	f := &m.frame
	f[cartridge.YMMixer], f[cartridge.YMEnvelopeShape] = allOff, tune.KeepShape
	var shape uint8
	var restart bool
	for _, ch := range order {
		if s := voices[ch].sound(f, ch); s != 0 {
			shape, restart = s, voices[ch].fresh || s != m.shape
		}
		voices[ch].fresh = false
	}
	if restart {
		f[cartridge.YMEnvelopeShape], m.shape = shape, shape
	}
	return *f
}
