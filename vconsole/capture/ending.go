package capture

// joinSeconds is long enough to hide a step, and too short to be heard as a note.
const joinSeconds = 0.003

// An ending cuts a sound to its length, and either fades it out or joins it to its loop's start.
//
// At a loop's end, the chip's waves and its filter are not where they were at the loop's start, so a jump
// back would click. The last few samples therefore cross over to those that first led up to that start.
type ending struct {
	soundFormat
	done       int64
	fade, join int64     // These count samples.
	leadIn     []float32 // Before the sound's start, it is silence.
}

func (r Rendering) newEnding(f soundFormat) *ending {
	e := &ending{soundFormat: f, fade: int64(r.Fade * float64(r.SampleRate))}
	if f.Loops {
		e.join = min(int64(joinSeconds*float64(r.SampleRate)), f.Samples-f.LoopStart)
		e.leadIn = make([]float32, e.join*int64(f.Channels))
	}
	return e
}

// shape changes the next samples in place, and returns those that are within the sound.
func (e *ending) shape(samples []float32) []float32 {
	channels := int64(e.Channels)
	from := e.done
	e.done = min(from+int64(len(samples))/channels, e.Samples)
	samplesAt := func(time int64) []float32 { return samples[(time-from)*channels:][:channels] }

	leadStart, joinStart := e.LoopStart-e.join, e.Samples-e.join
	for time := max(from, leadStart); time < min(e.done, e.LoopStart); time++ {
		copy(e.leadIn[(time-leadStart)*channels:], samplesAt(time))
	}
	for time := max(from, joinStart); time < e.done; time++ {
		along := float32(time-joinStart+1) / float32(e.join)
		share := float32(along * along * (3 - float32(2*along))) // The conversions keep every processor to the same bits.
		now, lead := samplesAt(time), e.leadIn[(time-joinStart)*channels:]
		for ch := range now {
			now[ch] = float32(now[ch]*(1-share)) + float32(lead[ch]*share)
		}
	}
	for time := max(from, e.Samples-e.fade); time < e.done; time++ {
		left := float32(e.Samples-time) / float32(e.fade)
		now := samplesAt(time)
		for ch := range now {
			now[ch] *= left * left // The ear takes a square for even.
		}
	}
	return samples[:(e.done-from)*channels]
}
