package rules

import (
	"slices"
	"sort"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A logEntry is the controls in a frame. Its keys stay held until the next entry.
type logEntry struct {
	Frame int
	Controls
}

func (r *Run) record(c Controls) {
	if c != (Controls{Held: r.held}) {
		r.log = append(r.log, logEntry{r.Frame(), c})
	}
}

// playTo follows a log up to a frame, or until the run is over.
func (r *Run) playTo(frame int, log []logEntry) {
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
	log        []logEntry
	frames     int
	keyframes  []*Run // They go only as far as it has been played.
	lastSought *Run   // This makes playing on cheap.
}

const keyframeEvery = 2 * Second

// Replay returns the run so far, from its start or from the save that it was loaded from.
func (r *Run) Replay() *Replay {
	first := r.loadedFrom
	if first == nil {
		first = start(r.gameData, r.setup)
	}
	return &Replay{log: slices.Clip(r.log), frames: r.Frame() - first.Frame(), keyframes: []*Run{first}}
}

// Len returns how many frames were played.
func (p *Replay) Len() int { return p.frames }

// Seek returns the run as it was after a number of frames, from 0 to Len.
func (p *Replay) Seek(frames int) *Run {
	frames = fixed.Clamp(frames, 0, p.frames)
	for len(p.keyframes) <= frames/keyframeEvery {
		next := p.keyframes[len(p.keyframes)-1].Clone()
		next.playTo(next.Frame()+keyframeEvery, p.log)
		p.keyframes = append(p.keyframes, next)
	}
	still, frame := p.keyframes[frames/keyframeEvery], p.keyframes[0].Frame()+frames
	if p.lastSought == nil || p.lastSought.Frame() > frame || p.lastSought.Frame() < still.Frame() {
		p.lastSought = still.Clone()
	}
	p.lastSought.playTo(frame, p.log)
	return p.lastSought.Clone()
}
