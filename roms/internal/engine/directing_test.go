package engine_test

import (
	"slices"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

func blankWorld(t *testing.T) *World {
	g := mustLoad(t, gameXML("", `
		<entity name="a" size="8 8" tags="shot hot"><bullet speed="2"/></entity>
		<entity name="b" size="8 8"/>`+level(`awake="true"`, "h ###")))
	return NewWorld(g, g.Levels[0].Blank(60, 12), make([]int, len(g.Counters)), 1)
}

func TestTypesByName(t *testing.T) {
	g := blankWorld(t).Game
	check.Equal(t, "an unknown type", g.Type("toad"), nil)
	for word, want := range map[string]bool{"a": true, "hot": true, "any": true, "player": false, "b": false} {
		check.Equal(t, "a is "+word, g.Type("a").Is(word), want)
	}
	for name, want := range map[string][2]bool{"ground": {true, true}, "shelf": {true, false}, "b": {}} {
		above, beside := g.Stops(g.Type(name), g.Type("hero"))
		check.Equal(t, name+" stops", [2]bool{above, beside}, want)
	}
}

func TestALevelLaidOutAndSteeredFromCode(t *testing.T) {
	w := blankWorld(t)
	ground := w.Game.Type("ground")
	check.Equal(t, "what a blank level holds", len(w.Entities)+w.Alive[ground.ID], 0)
	w.Put(w.Game.Type("hero"), Vec{50, 10})
	for _, cell := range []Vec{{50, 11}, {51, 11}, {52, 10}} {
		check.Equal(t, "a tile's entity", w.Put(ground, cell), nil)
	}
	w.Settle()
	check.Equal(t, "camera", w.Camera, Vec{40 * Tile, 0})

	for range 20 {
		w.Player(0).Vel[X] = 2 * Pixel
		w.Step(Input{})
	}
	hero := w.Player(0)
	check.Equal(t, "cell", w.Cell(hero), Vec{51, 10})
	check.Equal(t, "walled to the left and right", [2]bool{hero.Walled(-1), hero.Walled(1)}, [2]bool{false, true})
}

func TestWithinTellsWhatIsThereAndWhereFrom(t *testing.T) {
	w := blankWorld(t)
	w.Put(w.Game.Type("ground"), Vec{3, 6})
	w.Put(w.Game.Type("b"), Vec{9, 5})
	w.Put(w.Game.Type("a"), Vec{5, 5})
	for range 16 {
		w.Step(Input{})
	}
	area := Box{CornerOf(Vec{3, 5}), CornerOf(Vec{4, 7})}
	var homes []Vec
	for e := range w.Within(area) {
		homes = append(homes, w.HomeCell(e))
	}
	if want := []Vec{{3, 6}, {5, 5}}; !slices.Equal(homes, want) {
		t.Errorf("found things from %v, want %v", homes, want)
	}

	w.Become(&w.Entities[0], w.Game.Type("hero"))
	check.Equal(t, "the new player's cell", w.Cell(w.Player(0)), Vec{9, 5})
}
