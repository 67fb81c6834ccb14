package profile

import (
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Progress is what a player has done with one level.
type Progress struct {
	Won       bool                     `json:"won,omitempty"`
	Score     int                      `json:"score,omitempty"`
	Frames    int                      `json:"frames,omitempty"` // This is the best time, or 0 until a win without cheats.
	Layouts   [LayoutSlots][]level.Row `json:"layouts"`
	Suspended []byte                   `json:"suspended,omitempty"`
	BrokenOff []byte                   `json:"brokenOff,omitempty"` // This game was under way when the console was switched off.
}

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

// A Result is how a level was won.
type Result struct {
	Points  int
	Coins   int // These are the coins found, less those spent on the way.
	Frames  int
	Cheated bool
}

// Coins for winning a level.
const (
	firstPrize = 15
	laterPrize = 3
)

// A Reward is what a win has brought.
type Reward struct {
	Points              int // The difficulty's multiplier is included.
	Coins               int // This prize comes on top of the coins found.
	BestScore, BestTime bool
	Unlocked            []level.Character
}

// Finish records a win. One with cheats counts, but sets no record.
func (p *Profile) Finish(id string, r Result) Reward {
	reward := Reward{Points: r.Points * int(p.Settings.Difficulty), Coins: firstPrize}
	if p.Levels[id].Won {
		reward.Coins = laterPrize
	}
	before := p.unlocked()
	p.Points += reward.Points
	p.Coins = max(p.Coins+r.Coins, 0) + reward.Coins
	p.change(id, func(l *Progress) {
		l.Won = true
		if r.Cheated {
			return
		}
		reward.BestScore = reward.Points > l.Score
		if reward.BestScore {
			l.Score = reward.Points
		}
		reward.BestTime = l.Frames == 0 || r.Frames < l.Frames
		if reward.BestTime {
			l.Frames = r.Frames
		}
	})
	reward.Unlocked = slices.DeleteFunc(p.unlocked(), func(c level.Character) bool { return slices.Contains(before, c) })
	return reward
}
