// Package campaigntest holds every campaign level against the rules. It knows a way through each:
// its tests play that way, and the program retake writes it down as a script.
package campaigntest

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

var keyboard = map[input.Key]rules.Keys{
	input.KeyLeft: rules.Left, input.KeyRight: rules.Right, input.KeyUp: rules.Up,
	input.KeyDown: rules.Down, input.KeySpace: rules.Jump, input.KeyX: rules.Act,
}

// An attempt is a level and the character that a new profile brings to it.
type attempt struct {
	level     *level.Level
	character level.Character
	seed      uint64
}

func attempts() (all []attempt) {
	for _, c := range level.Campaigns() {
		for _, l := range c.Levels {
			for _, clan := range c.Clans {
				all = append(all, attempt{level: l, character: clan.Characters()[0]})
			}
		}
	}
	return all
}

func (a attempt) name() string {
	return strings.ReplaceAll(a.level.ID, "/", "-") + "-" + string(a.character)
}

func (a attempt) path(extension string) string { return "../../testdata/wins/" + a.name() + extension }

func (a attempt) newRun(placed []level.Row) (*rules.Run, error) {
	return rules.New(rules.Setup{Level: a.level, Placed: placed, Character: a.character, Rank: 1, Seed: a.seed})
}

// buildLayout returns what is stored for the level, once it has been built from the bank alone.
func (a attempt) buildLayout() ([]level.Row, error) {
	data, err := os.ReadFile(a.path(".json"))
	if err != nil {
		return nil, err
	}
	var stored level.Layout
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("%s: %w", a.path(".json"), err)
	}
	b := level.NewBlueprint(a.level, nil)
	for _, r := range stored.Rows {
		if err := b.Place(r); err != nil {
			return nil, fmt.Errorf("%s: %+v: %w", a.path(".json"), r, err)
		}
	}
	return b.Layout().Rows, nil
}

func won(run *rules.Run) bool { return run.Outcome().Result == rules.Won }

func describe(run *rules.Run) string {
	return fmt.Sprintf("frame %d, %q, rivals %+v", run.Frame(), run.Outcome(), run.Rivals())
}
