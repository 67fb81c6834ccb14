package profile

import (
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// Progress is what a player has done with one level.
type Progress struct {
	Won       bool                     `json:"won,omitempty"`
	Open      bool                     `json:"open,omitempty"`      // It may be played, whatever is won before it.
	Losses    int                      `json:"losses,omitempty"`    // They are counted until the last hint is earned.
	FewPieces bool                     `json:"fewPieces,omitempty"` // A win has kept to the par for pieces.
	Score     int                      `json:"score,omitempty"`
	Frames    int                      `json:"frames,omitempty"` // This is the best time, or 0 until a win without cheats.
	Layouts   [LayoutSlots][]level.Row `json:"layouts"`
	Suspended []byte                   `json:"suspended,omitempty"`
	BrokenOff []byte                   `json:"brokenOff,omitempty"` // This game was under way when the console was switched off.
}

func (l Progress) wonFairly() bool { return l.Frames > 0 }

// Medals returns those that the player has earned in a level.
func (p *Profile) Medals(id string, par level.Par) rules.Medals {
	l := p.Levels[id]
	return rules.Medals{Won: l.wonFairly(), Pieces: l.FewPieces, Time: l.wonFairly() && l.Frames <= par.Seconds*rules.Second}
}

// Lose counts a lost attempt.
func (p *Profile) Lose(id string) { p.change(id, func(l *Progress) { l.Losses++ }) }

// HintsEarned returns one for the first loss in a level, and one for every two after that.
func (p *Profile) HintsEarned(id string) int { return (max(p.Levels[id].Losses, 0) + 1) / 2 }

func (p *Profile) change(id string, edit func(*Progress)) {
	if p.Levels == nil {
		p.Levels = map[string]Progress{}
	}
	progress := p.Levels[id]
	edit(&progress)
	p.Levels[id] = progress
}

// Layout returns a copy of what is kept in one of a level's slots, or nil.
func (p *Profile) Layout(id string, slot int) []level.Row {
	return slices.Clone(p.Levels[id].Layouts[slot])
}

// KeepLayout stores placed objects in one of a level's slots.
func (p *Profile) KeepLayout(id string, slot int, rows []level.Row) {
	p.change(id, func(l *Progress) { l.Layouts[slot] = slices.Clone(rows) })
}

// Suspended returns the game that was saved in the middle of a level, or nil.
func (p *Profile) Suspended(id string) []byte { return p.Levels[id].Suspended }

// Suspend stores a game in the middle of a level; nil forgets it.
func (p *Profile) Suspend(id string, data []byte) {
	p.change(id, func(l *Progress) { l.Suspended = data })
}

// BreakOff stores the game that is under way as the console is switched off; nil forgets it.
func (p *Profile) BreakOff(id string, data []byte) {
	p.change(id, func(l *Progress) { l.BrokenOff = data })
}

// Coins for winning a level.
const (
	firstPrize = 15
	laterPrize = 3
)

// A Reward is what a win has brought.
type Reward struct {
	Coins               int // This prize comes on top of the coins found.
	BestScore, BestTime bool
	Unlocked            []level.Character
}

// Finish records a win. One with a cheat opens the next level, and earns nothing.
func (p *Profile) Finish(id string, r rules.Report) Reward {
	if r.Cheated {
		p.change(id, func(l *Progress) { l.Won = true })
		return Reward{}
	}
	reward := Reward{Coins: firstPrize}
	if p.Levels[id].wonFairly() {
		reward.Coins = laterPrize
	}
	before := p.unlocked()
	p.Points += r.Score
	p.Coins = max(p.Coins+r.Coins, 0) + reward.Coins
	p.change(id, func(l *Progress) {
		l.Won, l.FewPieces = true, l.FewPieces || r.Medals.Pieces
		reward.BestScore = r.Score > l.Score
		if reward.BestScore {
			l.Score = r.Score
		}
		reward.BestTime = !l.wonFairly() || r.Frames < l.Frames
		if reward.BestTime {
			l.Frames = r.Frames
		}
	})
	reward.Unlocked = slices.DeleteFunc(p.unlocked(), func(c level.Character) bool { return slices.Contains(before, c) })
	return reward
}
