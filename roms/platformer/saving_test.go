package platformer

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

func (r *rig) best() string {
	table := r.inside.scoresOf(r.cart.shelf[0].id)
	return fmt.Sprint(table.At(1), table.At(2))
}

func TestSwitchingOffKeepsTheScoreAndThePlace(t *testing.T) {
	options := vconsole.Options{Disk: new(vconsole.MemoryDisk)}
	cart := opened(t, folderWith(walk), "walk")
	r := boot(t, cart, options)
	r.leaveCover()
	r.Tap(input.KeyEsc)
	r.pressInPause(pauseSave)
	r.pressInPause(pauseResume)
	r.winLevel()
	score := r.play().session.Score()
	check.Equal(t, "switching off", r.SwitchOff(), nil)
	check.Equal(t, "the table", r.best(), fmt.Sprint(score, 0))

	r = boot(t, cart, options)
	r.leaveCover() // This slip starts a new game.
	r.SwitchOff()

	r = boot(t, cart, options)
	r.Tap(input.KeyDown)
	check.Equal(t, "the level that Continue opens", r.play().session.Level, 1)
	r.winLevel()
	check.Equal(t, "the table has the run once", r.best(), fmt.Sprint(r.play().session.Score(), 0))

	r = boot(t, cart, options)
	r.Tap(input.KeyDown)
	check.Equal(t, "the level of the player's own save, once that run is over", r.play().session.Level, 0)
}

func TestSkyboundsExitKeepsTheScore(t *testing.T) {
	climb, err := script.Load("games/skybound/clip.play")
	if err != nil {
		t.Fatal(err)
	}
	r := boot(t, New(nil).Entry("skybound"), climb.Options())
	for player := script.Play(climb, r.Console); r.Frame() < 600; {
		check.Equal(t, "a frame", player.Step(), nil)
	}
	r.Tap(input.KeyEsc)
	score := r.play().session.Score()
	r.pressInPause(pauseExit)
	check.Equal(t, "there is a score", score > 0, true)
	check.Equal(t, "the best", r.inside.scoresOf("skybound").At(1), uint32(score))
}

func TestSavesFollowAGamesID(t *testing.T) {
	withID := func(id, title string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(strings.Replace(walk, `title="Walk"`, fmt.Sprintf("id=%q title=%q", id, title), 1))}
	}
	fsys := fstest.MapFS{
		"alice/game/game.xml": withID("game-0000000a", "Walk"),
		"bob/game/game.xml":   withID("game-0000000b", "Walk"),
		"renamed/game.xml":    withID("game-0000000a", "Stroll"),
		"old/game/game.xml":   {Data: []byte(walk)},
		"adopted/game.xml":    withID("game-3f645988", "Stroll"),
		"impostor/game.xml":   withID("acorn-run", "Walk"),
		"odd/game.xml":        withID("../CON", "Walk"),
	}
	id := func(folder string) string { return opened(t, fsys, folder).start.id }
	check.Equal(t, "two games in folders of one name share", id("alice/game") == id("bob/game"), false)
	check.Equal(t, "after a move, a new name and a new title", id("renamed"), id("alice/game"))
	check.Equal(t, "an old game that takes the ID from check", id("adopted"), id("old/game"))
	description, _ := opened(t, fsys, "old/game").Check()
	check.Equal(t, "check gives it", strings.Contains(description, `id="game-3f645988"`), true)
	check.Equal(t, "a built-in game's saves are taken", id("impostor") == "acorn-run", false)
	check.Equal(t, "any ID is a file's name", new(vconsole.MemoryDisk).Write(id("odd"), nil), nil)
}

func TestAnUnevenRowPlaysAsBeforeAndIsPointedAt(t *testing.T) {
	cart := opened(t, folderWith(strings.Replace(walk, "<rows>.@......", "<rows>\n\t\t @......", 1)), "walk")
	_, err := cart.Check()
	for _, err := range []error{err, cart.Warnings()} {
		check.Equal(t, "the place", strings.HasPrefix(fmt.Sprint(err), "walk/game.xml:8: this row is not indented"), true)
	}
	for _, game := range New(nil).shelf {
		g, err := game.load()
		check.Equal(t, "the doubts in "+game.id, errors.Join(err, errors.Join(g.Warnings...)), nil)
	}
}
