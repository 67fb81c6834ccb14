package platformer

import (
	"cmp"
	"errors"
	"io/fs"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A game has two slots. The player saves to one. The other takes a run that is broken off, so
// that leaving never costs the place, and never replaces what the player chose to save.
type slot = save.File[engine.Saved]

func (p *play) slot(suffix string) *slot {
	return save.Open(p.bus.Disk(), p.id+suffix, engine.SaveFormat())
}

// followDisk reads what the cover and the last screen show of the disk.
func (p *play) followDisk() {
	p.hasSave = p.slot(saveSuffix).Exists() || p.slot(leftSuffix).Exists()
	p.scores = p.scoresOf(p.id)
	if p.session == nil || p.session.Phase == engine.Cover {
		p.stage.Scores = p.scores.All()
	}
}

func (p *play) restore(from *slot) (*engine.Session, error) {
	if !from.Exists() {
		return nil, fs.ErrNotExist
	}
	if err := from.Err(); err != nil {
		return nil, err
	}
	return engine.Restore(p.game, from.Value)
}

// load goes on from a slot, or returns why it cannot.
func (p *play) load(suffix string) (trouble string) {
	s, err := p.restore(p.slot(suffix))
	if err != nil {
		return p.explain(err)
	}
	p.take(s)
	p.fromLeft = suffix == leftSuffix
	return ""
}

// goOn continues where the game was broken off, or else from the player's save.
func (p *play) goOn() {
	var trouble string
	if p.slot(leftSuffix).Exists() {
		trouble = p.load(leftSuffix)
		if trouble == "" {
			return
		}
	}
	trouble = cmp.Or(trouble, p.load(saveSuffix))
	if trouble != "" {
		p.tell(trouble)
	}
}

func (p *play) explain(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return p.say("save-missing")
	case errors.Is(err, save.ErrDamaged):
		return p.say("save-damaged")
	case errors.Is(err, save.ErrNewer):
		return p.say("save-newer")
	case errors.Is(err, engine.ErrMisfit):
		return p.say("save-misfit")
	}
	return p.say("save-unreadable")
}

// enterScore puts the run's score in the table, in place of any that it entered before.
func (p *play) enterScore() (place int) {
	s := p.session
	if s.Cheated {
		return 0
	}
	place = p.scores.Raise(uint32(s.Entered), uint32(max(s.Score(), 0)))
	s.Entered = max(s.Entered, s.Score())
	return place
}

// breakOff keeps the score and the place of a run that is left before its end.
func (p *play) breakOff() {
	s := p.session
	if s.Phase == engine.Cover || s.Phase >= engine.GameOver {
		return
	}
	if s.Score() > p.scoreAtStart {
		p.enterScore()
	}
	p.keepPlace(s)
}

// keepPlace puts a run where Continue finds it.
func (p *play) keepPlace(s *engine.Session) {
	if s.Level == 0 && s.LevelsBeaten() == 0 && s.Phase != engine.Cleared && (!p.game.SavesOnSpot || s.Phase >= engine.OnMap) {
		return // That place is where a new game starts.
	}
	// A new game that was started by a slip must not replace a place that is further on.
	left := p.slot(leftSuffix)
	kept, _ := p.restore(left)
	further := kept != nil && cmp.Or(kept.Level-s.Level, kept.Score()-s.Score()) > 0
	if kept != nil && len(p.game.Maps) > 0 {
		further = kept.LevelsBeaten() > s.LevelsBeaten()
	}
	if left.Err() == nil && (p.fromLeft || !further) {
		_ = left.Replace(s.Save()) // There may be no screen left to tell of a failure; the console does.
	}
}

func (p *play) forgetLeft() {
	_ = p.slot(leftSuffix).Remove()
	p.fromLeft = false
}
