package snizard

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

const savedTryVersion = 1

// A savedTry is a game in the middle of a level, as a profile keeps it.
type savedTry struct {
	Version int            `json:"version"`
	Spent   []profile.Item `json:"spent,omitempty"`
	Run     []byte         `json:"run"`
}

func (t *try) suspend() {
	data, err := json.Marshal(savedTry{savedTryVersion, t.spent, t.run.Save()})
	if err != nil {
		t.notify("Not saved: " + err.Error())
		return
	}
	if t.profile.Suspend(t.from.id, data); t.save() {
		t.notify("Saved.")
	}
}

// loadTry goes to the level's saved game, paused so that the player can get ready.
func (b *blueprint) loadTry() {
	run, spent, err := restoreTry(b.profile.Suspended(b.id))
	if err == nil {
		err = checkOwned(b.profile.Inventory, spent)
	}
	if err != nil {
		b.notify("Not loaded: " + err.Error() + ".")
		return
	}
	b.show(newPause(newTry(b, run, spent)))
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
	var saved savedTry
	switch {
	case len(data) == 0:
		return nil, nil, errors.New("this level has no saved game")
	case json.Unmarshal(data, &saved) != nil:
		return nil, nil, errors.New("the saved game is damaged")
	case saved.Version != savedTryVersion:
		return nil, nil, fmt.Errorf("the save is of version %d, not %d", saved.Version, savedTryVersion)
	}
	run, err := rules.Restore(saved.Run)
	return run, saved.Spent, err
}
