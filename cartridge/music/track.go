package music

// A track is a song being played.
type track struct {
	song   *song // It is nil once the song is over.
	voices [3]voice

	started     bool
	section     int
	tick, ticks int64 // The section has come so far, and lasts so long.
	cursors     [3]cursor
	due         [3]int64 // Each cursor's note starts at this tick of the section.
	credit      int      // This much time has passed toward the next tick, in units of 1/rate of a frame.
}

// update runs the ticks that fall into one frame at hz frames a second.
func (t *track) update(hz int) {
	if t.song == nil {
		return
	}
	if !t.started {
		t.started, t.credit = true, max(hz-t.song.rate, 0) // The first tick comes at once.
		t.enter(0)
	}
	t.credit += t.song.rate
	for first := true; t.song != nil && t.credit >= hz; first = false {
		t.credit -= hz
		t.advance(first)
	}
}

func (t *track) enter(index int) {
	s := &t.song.sections[index]
	t.section, t.tick, t.ticks = index, 0, s.tickAt(s.length)
	for ch, lane := range s.lanes {
		t.cursors[ch] = cursor{lane: lane}
		t.due[ch] = s.startOf(&t.cursors[ch])
	}
}

// startOf returns the tick at which a cursor's note starts. A delay ends within the note.
func (s *section) startOf(c *cursor) int64 {
	start, n := s.tickAt(c.place), c.note()
	if n.delay == 0 {
		return start
	}
	return max(start, min(start+int64(n.delay), s.tickAt(c.place+n.length)-1))
}

// advance runs one tick.
func (t *track) advance(startsFrame bool) {
	switch {
	case t.tick < t.ticks:
	case t.section+1 < len(t.song.sections):
		t.enter(t.section + 1)
	case t.song.loop != noLoop:
		t.enter(t.song.loop)
	default:
		*t = track{}
		return
	}
	s := &t.song.sections[t.section]
	volume := between(s.fromVolume, s.toVolume, int(t.tick), int(t.ticks-1))
	for ch := range t.voices {
		for c := &t.cursors[ch]; c.place < s.length && t.due[ch] <= t.tick; {
			n := c.note()
			t.voices[ch].play(n, c.placement().transpose, int(s.tickAt(c.place+n.length)-t.tick))
			c.next()
			t.due[ch] = s.startOf(c)
		}
		t.voices[ch].tick(t.song.rate, volume, startsFrame)
	}
	t.tick++
}

// alone returns the track's voices, with no effect over them.
func (t *track) alone() ensemble {
	return ensemble{[3]*voice{&t.voices[0], &t.voices[1], &t.voices[2]}, [3]int{0, 1, 2}}
}
