package jukebox

import (
	"cmp"

	"github.com/vconsole/vconsole/ym2149/tune"
)

const (
	gapFrames   = 50  // A tune that does not loop is followed by so much silence.
	errorFrames = 200 // A bad file's error shows for so long.
)

// A programme decides what the deck plays. It knows nothing of screens or controls.
type programme struct {
	deck   deck
	queue  queue
	repeat repeatMode

	album   album // This is the current track's.
	subtune int   // It counts from 1.
	trouble error // This is why the tune is silent.

	passesRepeated int64 // The tune has been let round its loop so often.
	idleFrames     int
	framesOfTune   int
}

// choose plays a track of a list, or with nil the list from its start. Subtune 0 is the track's own choice.
func (p *programme) choose(list []*track, t *track, subtune int) {
	opened := t != nil && t == p.queue.current() && p.album.load != nil
	p.queue.start(list, t)
	p.deck.paused = false
	if opened {
		p.load(cmp.Or(subtune, p.album.first))
	} else {
		p.open(subtune)
	}
}

// open reads the queue's current track, and plays a subtune of it.
func (p *programme) open(subtune int) {
	opened, err := p.queue.current().source.open()
	p.album = opened
	if err != nil {
		p.subtune = 1
		p.begin(nil, err)
		return
	}
	p.load(cmp.Or(subtune, opened.first))
}

func (p *programme) load(subtune int) {
	p.subtune = min(subtune, p.album.count()) // The file may have changed since it was listed.
	p.begin(p.album.load(p.subtune))
}

func (p *programme) begin(t *tune.Tune, err error) {
	p.deck.load(t)
	p.trouble, p.passesRepeated, p.idleFrames, p.framesOfTune = err, 0, 0, 0
}

// nextSubtune returns the one that lies 1 or -1 away, or 0 if another file does. A file's subtunes go
// round from its own choice, so each is heard once. A shuffle takes just one from each file.
func (p *programme) nextSubtune(by int) int {
	count := p.album.count()
	next := (p.subtune-1+by+count)%count + 1
	leaves := by > 0 && next == p.album.first || by < 0 && p.subtune == p.album.first || p.queue.shuffled
	if p.album.load == nil || leaves && len(p.queue.order) > 1 {
		return 0
	}
	return next
}

// step goes to the next tune or the one before.
func (p *programme) step(by int) {
	if subtune := p.nextSubtune(by); subtune != 0 {
		p.load(subtune)
	} else {
		p.stepFile(by)
	}
}

// stepFile passes over what is left of a file's subtunes.
func (p *programme) stepFile(by int) {
	p.queue.step(by)
	p.open(0)
}

func (p *programme) togglePause() { p.deck.paused = !p.deck.paused }
func (p *programme) cycleRepeat() { p.repeat = (p.repeat + 1) % repeatModes }

// update goes on to the next tune when it is time.
func (p *programme) update() {
	p.framesOfTune++
	d := &p.deck
	if d.tune != nil {
		p.trouble = d.player.Err()
		p.passesRepeated = min(p.passesRepeated, d.passes()) // A seek may have gone back.
	}
	stays := p.repeat == repeatOne || p.repeat == repeatAll && len(p.queue.order) == 1 && p.album.count() == 1
	switch {
	case d.paused, p.trouble != nil && stays:
	case p.trouble != nil:
		p.idleFrames++
		if p.idleFrames >= errorFrames {
			p.advance()
		}
	case d.passes() == p.passesRepeated:
	case d.tune.Loop == tune.NoLoop && p.idleFrames < gapFrames:
		p.idleFrames++
	case !stays:
		p.advance()
	case d.tune.Loop == tune.NoLoop:
		p.begin(d.tune, nil)
	default:
		p.passesRepeated = d.passes()
	}
}

// advance follows the end of a tune. After the last one with no repeat, it waits at the first.
func (p *programme) advance() {
	p.step(1)
	if p.repeat == repeatOff && p.queue.at == 0 && (p.album.load == nil || p.subtune == p.album.first) {
		p.deck.paused = true
	}
}
