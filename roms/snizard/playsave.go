package snizard

import (
	"errors"
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A savedTry is a game in the middle of a level, as a profile keeps it.
type savedTry struct {
	Spent []profile.Item `json:"spent,omitempty"`
	Run   []byte         `json:"run"`
}

func (t *try) saved() []byte {
	data, _ := save.JSON[savedTry]().Encode(savedTry{t.spent, t.run.Save()}) // It is small, and plain data.
	return data
}

func (t *try) suspend() {
	data := t.saved()
	if t.change(func(p *profile.Profile) { p.Suspend(t.from.id, data) }) {
		t.notify("Saved.")
	}
}

// breakOff keeps the try beside the level's saved game, since the console is being switched off.
func (t *try) breakOff() {
	switch {
	case !t.run.Over():
		data := t.saved()
		t.change(func(p *profile.Profile) { p.BreakOff(t.from.id, data) })
	case t.run.Outcome().Result == rules.Won:
		newVictory(t) // That pays the reward, which was one frame away.
	}
}

// enter shows the blueprint, or goes on with a try that was broken off.
func (b *blueprint) enter() {
	b.show(b)
	if data := b.profile.Levels[b.id].BrokenOff; data != nil && b.resume(data) {
		b.change(func(p *profile.Profile) { p.BreakOff(b.id, nil) })
		b.notify("This is where you were when the console was switched off.")
	}
}

// loadTry goes to the level's saved game.
func (b *blueprint) loadTry() { b.resume(b.profile.Suspended(b.id)) }

// resume goes to a saved try, paused so that the player can get ready.
func (b *blueprint) resume(data []byte) (ok bool) {
	run, spent, err := restoreTry(data)
	if err == nil {
		err = checkOwned(b.profile.Inventory, spent)
	}
	if err != nil {
		b.notify("Not loaded: " + err.Error() + ".")
		return false
	}
	b.show(newPause(newTry(b, run, spent)))
	return true
}

// checkOwned refuses a save that has used an item which has since been sold or spent.
func checkOwned(inventory, spent []profile.Item) error {
	left := slices.Clone(inventory)
	for _, item := range spent {
		i := slices.Index(left, item)
		if i < 0 {
			return fmt.Errorf("the saved game uses an item that is gone from your bag: %s. Buy another first", nameOf(item))
		}
		left = slices.Delete(left, i, i+1)
	}
	return nil
}

func restoreTry(data []byte) (*rules.Run, []profile.Item, error) {
	if len(data) == 0 {
		return nil, nil, errors.New("this level has no saved game")
	}
	var run *rules.Run
	saved, err := save.JSON[savedTry]().Decode(data)
	if err == nil {
		run, err = rules.Restore(saved.Run)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the saved game %w", err)
	}
	return run, saved.Spent, nil
}
