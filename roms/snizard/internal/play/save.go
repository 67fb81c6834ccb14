package play

import (
	"errors"
	"fmt"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A savedGame is a game in the middle of a level, as a profile keeps it.
type savedGame struct {
	Spent []profile.Item `json:"spent,omitempty"`
	Run   []byte         `json:"run"`
}

func (a *attempt) encode() []byte {
	data, _ := save.JSON[savedGame]().Encode(savedGame{a.spent, a.run.Save()}) // It is small, and plain data.
	return data
}

func (a *attempt) save() {
	data := a.encode()
	if a.from.Account.Change(func(p *profile.Profile) { p.Suspend(a.from.LevelID, data) }) {
		a.shell.Notice.Tell("Saved.")
	}
}

// SwitchOff keeps the attempt beside the level's saved game, since the console is being switched off.
func (a *attempt) SwitchOff() {
	switch {
	case !a.run.Over():
		data := a.encode()
		a.from.Account.Change(func(p *profile.Profile) { p.BreakOff(a.from.LevelID, data) })
	case a.run.Outcome().Result == rules.Won:
		newVictory(a) // That pays the reward, which was one frame away.
	}
}

// ResumeBrokenOff goes on with the attempt that was under way when the console was switched off, if any.
func (l *Launcher) ResumeBrokenOff() {
	if data := l.Account.Profile.Levels[l.LevelID].BrokenOff; data != nil && l.resume(data) {
		l.Account.Change(func(p *profile.Profile) { p.BreakOff(l.LevelID, nil) })
		l.Shell.Notice.Tell("This is where you were when the console was switched off.")
	}
}

// Load goes to the level's saved game.
func (l *Launcher) Load() { l.resume(l.Account.Profile.Suspended(l.LevelID)) }

// resume goes to a saved game, paused so that the player can get ready.
func (l *Launcher) resume(data []byte) (ok bool) {
	run, spent, err := restore(data)
	if _, missing := emptied(l.Account.Profile.Inventory, spent); len(missing) > 0 {
		err = fmt.Errorf("the saved game uses an item that is gone from your bag: %s. Buy another first", look.ItemName(missing[0]))
	}
	if err != nil {
		l.Shell.Notice.Tell("Not loaded: " + err.Error() + ".")
		return false
	}
	l.Shell.Show(newPause(l.newAttempt(run, spent)))
	return true
}

func restore(data []byte) (*rules.Run, []profile.Item, error) {
	if len(data) == 0 {
		return nil, nil, errors.New("this level has no saved game")
	}
	var run *rules.Run
	saved, err := save.JSON[savedGame]().Decode(data)
	if err == nil {
		run, err = rules.Restore(saved.Run)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the saved game %w", err)
	}
	return run, saved.Spent, nil
}
