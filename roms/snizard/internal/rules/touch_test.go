package rules

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// loadEdited loads the world with changes to game.xml.
func loadEdited(t *testing.T, oldAndNew ...string) (*gameData, error) {
	t.Helper()
	copied := fstest.MapFS{}
	names, _ := fs.Glob(files, "world/*")
	for _, name := range names {
		content, err := files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		copied[name] = &fstest.MapFile{Data: content}
	}
	xml := copied["world/game.xml"]
	xml.Data = []byte(strings.NewReplacer(oldAndNew...).Replace(string(xml.Data)))
	return loadData(copied)
}

func TestWhatHappensBetweenTwoThingsIsData(t *testing.T) {
	d, err := loadEdited(t, `<on touch="salt"><signal name="kill"/></on>`, `<on touch="salt"><signal name="speed"/></on>`,
		`<on touch="snake-charmer"><signal name="charm"/></on>`, `<on touch="salt"><signal name="kill"/></on>`)
	if err != nil {
		t.Fatal(err)
	}
	walk := func(c level.Character) *Run {
		r := start(d, Setup{Level: sketch(meadow), Character: c, Rank: 1, Placed: []level.Row{one(level.Salt, 5, floor)}})
		r.hold(Right, Second)
		return r
	}
	check.Equal(t, "what killed the snake", walk(level.FireSnake).Outcome().Cause, "the salt")
	snail := walk(level.FireSnail)
	check.Equal(t, "the snail's result", snail.Outcome().Result, Playing)
	check.Equal(t, "the snail is quick", snail.hero().Potions[speedPotion] > 0, true)
}
