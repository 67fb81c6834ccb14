package art

import "slices"

// A Timeline says which frame of an animation shows when. It never changes.
type Timeline struct {
	frames []int   // These make one cycle.
	ends   []int64 // Each of them ends so many milliseconds into the cycle.
	length int64   // It is 0 for an animation that never ends.
}

// Timeline returns the timeline of one of the file's tags. For all frames, use the tag that All returns.
func (a *Aseprite) Timeline(tag Tag) *Timeline {
	t := &Timeline{}
	for frame := tag.First; frame <= tag.Last; frame++ {
		t.frames = append(t.frames, frame)
	}
	if tag.Direction == Reverse || tag.Direction == PingPongReverse {
		slices.Reverse(t.frames)
	}
	count := len(t.frames)
	steps := tag.Repeats * count
	if tag.Direction >= PingPong && count > 1 {
		// The frames at which it turns show once.
		for i := count - 2; i > 0; i-- {
			t.frames = append(t.frames, t.frames[i])
		}
		steps = 1 + tag.Repeats*(count-1)
	}
	var cycle int64
	for _, frame := range t.frames {
		cycle += int64(a.Frames[frame].Milliseconds)
		t.ends = append(t.ends, cycle)
	}
	if tag.Repeats > 0 {
		t.length = int64((steps-1)/len(t.frames))*cycle + t.ends[(steps-1)%len(t.frames)]
	}
	return t
}

// All returns a tag that plays all of the file's frames, without end.
func (a *Aseprite) All() Tag { return Tag{Last: len(a.Frames) - 1} }

// At returns the file's frame that shows some milliseconds after the start, and whether the
// animation is over. Its last frame then stays.
func (t *Timeline) At(milliseconds int64) (frame int, over bool) {
	over = t.length > 0 && milliseconds >= t.length
	if over {
		milliseconds = t.length - 1
	}
	step, _ := slices.BinarySearch(t.ends, milliseconds%t.ends[len(t.ends)-1]+1)
	return t.frames[step], over
}
