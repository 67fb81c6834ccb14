package rules

import (
	"slices"
	"sort"
)

// An entry is the controls in a frame. Its keys stay held until the next entry.
type entry struct {
	Frame int
	Controls
}

func (r *Run) record(c Controls) {
	if c != (Controls{Held: r.held}) {
		r.log = append(r.log, entry{r.Frame(), c})
	}
}

// playTo follows a log up to a frame, or until the run is over.
func (r *Run) playTo(frame int, log []entry) {
	next := sort.Search(len(log), func(i int) bool { return log[i].Frame >= r.Frame() })
	for r.Frame() < frame && !r.Over() {
		c := Controls{Held: r.held}
		if next < len(log) && log[next].Frame == r.Frame() {
			c = log[next].Controls
			next++
		}
		r.Step(c)
	}
}

// A Replay shows any frame of a run again.
type Replay struct {
	log    []entry
	frames int
	stills []*Run // one for every stillEvery frames, as far as it has been played
	last   *Run   // that was sought, so that playing on is cheap
}

const stillEvery = 2 * Second

// Replay returns the run so far, from its start or from the save that it was loaded from.
func (r *Run) Replay() *Replay {
	first := r.loadedFrom
	if first == nil {
		first = start(r.data, r.setup)
	}
	return &Replay{log: slices.Clip(r.log), frames: r.Frame() - first.Frame(), stills: []*Run{first}}
}

// Len returns how many frames were played.
func (p *Replay) Len() int { return p.frames }

// Seek returns the run as it was after a number of frames, from 0 to Len.
func (p *Replay) Seek(frames int) *Run {
	frames = max(0, min(frames, p.frames))
	for len(p.stills) <= frames/stillEvery {
		next := p.stills[len(p.stills)-1].Clone()
		next.playTo(next.Frame()+stillEvery, p.log)
		p.stills = append(p.stills, next)
	}
	still, frame := p.stills[frames/stillEvery], p.stills[0].Frame()+frames
	if p.last == nil || p.last.Frame() > frame || p.last.Frame() < still.Frame() {
		p.last = still.Clone()
	}
	p.last.playTo(frame, p.log)
	return p.last.Clone()
}
