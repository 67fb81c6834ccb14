package music

// A sound is what a channel plays for one tick. The zero value is silence.
type sound struct {
	instrument *instrument
	serial     int // It tells one struck note from the next.
	age        int
	level      int
	cents      int
	position   samplePosition
	faded      bool // The tune's volume is too low for a buzzer.
}

// A voice plays one channel's notes.
type voice struct {
	note     *note // It is nil before the first.
	serial   int
	age      int // The note has sounded for so many ticks.
	released int // A rest came at this age. It is -1 until then.
	position samplePosition

	fromCents, toCents   int
	slideAge, slideTicks int

	echoes *[maxEcho + 1]sound // They wait for their tick, in a ring.
	ticks  int

	sound sound
	fresh bool           // The sound has been struck since it was last mixed.
	entry samplePosition // The sound's sample was here when this frame began.
}

// play takes a note that lasts so many ticks.
func (v *voice) play(n *note, transpose, ticks int) {
	if n.action == rest && v.released < 0 {
		v.released = v.age
	}
	if !n.sounds() {
		return
	}
	sounding := v.note != nil && v.released < 0
	from, to := v.slidCents(), n.cents(n.key, transpose)
	v.slideAge, v.slideTicks = 0, 0
	switch {
	case n.slides && n.action == strike:
		from, v.slideTicks = n.cents(n.fromKey, transpose), ticks-1
	case n.slides && sounding:
		v.slideTicks = ticks - 1
	case sounding && v.note.instrument == n.instrument:
		v.slideTicks = n.instrument.glide
	}
	v.note, v.fromCents, v.toCents = n, from, to
	if n.action == strike || !sounding {
		v.serial, v.age, v.released, v.position = v.serial+1, 0, -1, 0
	}
}

func (v *voice) slidCents() int { return between(v.fromCents, v.toCents, v.slideAge, v.slideTicks) }

// faintestBuzzer is the tune's volume at which a square wave is about as loud as a buzzer.
const faintestBuzzer = 13

// tick works out the sound of this tick at a tune's volume, and moves on to the next.
func (v *voice) tick(rate, volume int, startsFrame bool) {
	if v.note == nil {
		return
	}
	inst := v.note.instrument
	s := sound{instrument: inst, serial: v.serial, age: v.age, level: v.level(), cents: v.cents(), position: v.position}
	if inst.wave == sampleWave {
		v.position += inst.stride(s.cents) * sampleHz / samplePosition(rate)
	}
	s = v.withEcho(s)
	s.level, s.faded = max(s.level-(fullVolume-volume), 0), volume < faintestBuzzer

	struck := s.serial != v.sound.serial || s.age < v.sound.age
	if struck || startsFrame {
		v.entry = s.position
	}
	v.sound, v.fresh = s, v.fresh || struck
	v.age, v.slideAge, v.ticks = v.age+1, v.slideAge+1, v.ticks+1
}

// withEcho returns the louder of a sound and the echo that is due, and lets that one echo in turn.
func (v *voice) withEcho(s sound) sound {
	if v.echoes == nil && s.instrument.echoDelay == 0 {
		return s
	}
	if v.echoes == nil {
		v.echoes = new([maxEcho + 1]sound)
	}
	due := &v.echoes[v.ticks%len(v.echoes)]
	if due.level > s.level {
		s = *due
	}
	*due = sound{}
	if inst := s.instrument; inst.echoDelay > 0 {
		echo := s
		echo.level -= inst.echoDrop
		if later := &v.echoes[(v.ticks+inst.echoDelay)%len(v.echoes)]; echo.level > later.level {
			*later = echo
		}
	}
	return s
}

func (v *voice) level() int {
	inst := v.note.instrument
	if v.released >= 0 && inst.release == 0 || inst.wave == sampleWave && inst.sample.endsBy(v.position) {
		return 0
	}
	level := inst.volume.at(v.age, fullVolume) - (fullVolume - v.note.volume)
	if v.released >= 0 {
		level -= 1 + (v.age-v.released)/inst.release
	}
	return max(level, 0)
}

func (v *voice) cents() int {
	inst := v.note.instrument
	semitones := inst.arpeggio.at(v.age, 0)
	if chord := v.note.chord; chord != nil {
		semitones += chord[v.age/max(inst.chordTicks, 1)%len(chord)]
	}
	return v.slidCents() + 100*semitones + inst.pitch.at(v.age, 0) + v.vibrato()
}

// vibrato follows a triangle that starts upward from the note.
func (v *voice) vibrato() int {
	inst := v.note.instrument
	if inst.vibratoPeriod == 0 || v.age < inst.vibratoDelay {
		return 0
	}
	p := inst.vibratoPeriod
	phase := (4*(v.age-inst.vibratoDelay) + 3*p) % (4 * p)
	return inst.vibratoDepth * (max(phase-2*p, 2*p-phase) - p) / p
}
