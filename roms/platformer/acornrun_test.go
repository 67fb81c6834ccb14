package platformer

import (
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/released"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
)

// A hazel plays Acorn Run without a console.
type hazel struct{ *engine.Session }

func newHazel(t *testing.T, level string) hazel {
	g := boot(t, New(nil).Entry("acorn-run"), vconsole.Options{}).play().game
	h := hazel{engine.NewSession(g, 1)}
	h.begin(level)
	return h
}

func (h hazel) begin(level string) {
	h.Begin(slices.IndexFunc(h.Game.Levels, func(l *engine.Level) bool { return l.Name == level }))
	h.hold(engine.CardFrames)
}

func (h hazel) hold(frames int, keys ...string) {
	var held uint32
	for i, key := range h.Game.Keys {
		held |= uint32(engine.Truth(slices.Contains(keys, key.Name))) << i
	}
	for frame := range frames {
		h.Step(engine.Input{Held: held, Pressed: held * uint32(engine.Truth(frame == 0))})
	}
}

func (h hazel) moveTo(column, row int) {
	h.World.Player(0).Pos = engine.CornerOf(engine.Vec{column, row})
	h.hold(5)
}

func (h hazel) column() int           { return h.World.Cell(h.World.Player(0))[engine.X] }
func (h hazel) count(name string) int { return h.Counter(h.Game.Counter(name)) }

func TestOneWhoHopsOverAcornRunsDoorStillGetsIn(t *testing.T) {
	r := boot(t, New(nil).Entry("acorn-run"), vconsole.Options{})
	r.leaveCover()
	s := r.play().session
	hazel := s.World.Player(0)
	hazel.Pos[engine.X] = s.World.Level.Width*engine.Tile - s.World.TypeOf(hazel).Size[engine.X]
	r.Hold(input.KeyRight, 2*engine.ClearedFrames)
	check.Equal(t, "the level, after a while against the last wall", s.Level, 1)
}

func TestAcornRunsReleasedSaveGoesOnAtTheBrook(t *testing.T) {
	r := boot(t, New(nil).Entry("acorn-run"), vconsole.Options{Disk: vconsole.FolderDisk(released.Folder(t, "saves/platformer"))})
	check.Equal(t, "trouble with the save", r.play().load(saveSuffix), "")
	h := hazel{r.play().session}
	check.Equal(t, "the level", h.World.Level.Name, "brook")
	check.Equal(t, "the form", h.World.TypeOf(h.World.Player(0)).Name, "hazel-scarf")
	check.Equal(t, "the acorns", h.count("acorns"), 12)
	check.Equal(t, "the first level on the map", h.Reach(0), engine.Beaten)
}

func TestEachJumpSwapsTheDoorsOfHiccupHalls(t *testing.T) {
	const redDoor, blueDoor = 12, 24
	h := newHazel(t, "hiccup")
	h.hold(150, "right")
	check.Equal(t, "the column with no jump", h.column(), redDoor-1)
	h.hold(50, "jump")
	h.hold(150, "right")
	check.Equal(t, "the column after one jump", h.column(), blueDoor-1)
	h.hold(50, "jump")
	h.hold(30, "right")
	check.Equal(t, "past the blue door after two", h.column() > blueDoor, true)
}

func TestAGoldenAcornCountsOnce(t *testing.T) {
	h := newHazel(t, "wood")
	for range 2 {
		h.moveTo(100, 8)
		check.Equal(t, "the golden acorns", h.count("golds"), 1)
		h.GiveUp()
		h.hold(engine.DyingFrames)
	}
}

func TestTheAvalancheFollowsFromALantern(t *testing.T) {
	const lantern = 90
	h := newHazel(t, "avalanche")
	h.World.Checkpoint = &engine.Checkpoint{Feet: engine.CornerOf(engine.Vec{lantern, 10}), Gravity: h.World.Gravity}
	h.GiveUp()
	h.hold(engine.DyingFrames + engine.Second)
	check.Equal(t, "the phase after a second", h.Phase, engine.Playing)
	h.hold(2 * engine.Second)
	check.Equal(t, "the phase after standing for three", h.Phase, engine.Dying)
}
