package stage

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// The tests' tiles, by their numbers in a map. Each is a square of the colour dot(number).
const (
	heroTile  = iota + 1
	coinTile  // It has an anim.
	brickTile // It has none, and turns to rubble when the hero touches it.
	rubbleTile
	shyTile // It is an entity of the back layer.
	wallTile
	flameTile // It is scenery that alternates with wallTile.
	skyTile   // It stands for no tile at all.
)

// shownAfter stacks tiles in the one cell of a map, a layer for each, and returns the one that shows
// after some frames. A negative tile is in a hidden layer. A hero is placed far off.
func shownAfter(t *testing.T, frames int, tiles ...int) int {
	t.Helper()
	sheet := image.NewRGBA(image.Rect(0, 0, 128, 16))
	for i := range 128 * 16 {
		sheet.Set(i%128, i/128, dot(i%128/16+1))
	}
	var picture bytes.Buffer
	check.Must(t, png.Encode(&picture, sheet))
	tmx := `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="s.png"/>
		<tile id="0" type="hero"/><tile id="1" type="coin"/><tile id="2" type="brick"/><tile id="3" type="rubble"/><tile id="4" type="shy"/>
		<tile id="6"><animation><frame tileid="6" duration="100"/><frame tileid="5" duration="100"/></animation></tile></tileset>`
	for _, tile := range tiles {
		tmx += fmt.Sprintf(`<layer width="1" height="1" visible="%d"><data encoding="csv">%d</data></layer>`, engine.Truth(tile > 0), max(tile, -tile))
	}
	game := `<game><sheet name="s" file="s.png"/>
		<entity name="hero" player="true"><anim sheet="s" frames="0"/><on after="2"><teleport by="5 0"/></on></entity>
		<entity name="coin" tile="true"><anim sheet="s" frames="1"/></entity>
		<entity name="brick" tile="true"><on touch="hero"><become entity="rubble"/></on></entity>
		<entity name="rubble" tile="true"/>
		<entity name="shy" layer="back"><anim sheet="s" frames="4"/></entity>
		<level map="m.tmx" size="20 1"><place entity="hero" at="10 0"/><win when="0"/></level></game>`
	g, err := load.Game(fstest.MapFS{"game.xml": {Data: []byte(game)}, "s.png": {Data: picture.Bytes()}, "m.tmx": {Data: []byte(tmx + "</map>")}}, ".")
	check.Must(t, err)
	w := engine.NewWorld(g, g.Levels[0], make([]int, len(g.Counters)), 0)
	for range frames {
		w.Step(engine.Input{})
	}
	s := Stage{Screen: gfx.NewBitmap(320, 200, 4)}
	s.Draw(w)
	for n := range skyTile {
		if w.Level.Palette[s.Screen.At(8, 192)] == dot(n) {
			return n
		}
	}
	return skyTile
}

func TestWhatShowsOfAMap(t *testing.T) {
	for _, tt := range []struct {
		name         string
		tiles        []int
		frames, want int
	}{
		{"scenery below the player", []int{wallTile, heroTile}, 0, heroTile},
		{"scenery above the player", []int{heroTile, wallTile}, 0, wallTile},
		{"scenery below a tile", []int{wallTile, coinTile}, 0, coinTile},
		{"scenery above a tile", []int{coinTile, wallTile}, 0, wallTile},
		{"scenery between a tile and the player", []int{coinTile, wallTile, heroTile}, 0, heroTile},
		{"an entity of the back layer before scenery", []int{wallTile, shyTile}, 0, shyTile},
		{"an entity of the back layer behind a painted tile", []int{brickTile, shyTile}, 0, brickTile},
		{"a hidden layer", []int{-wallTile}, 0, skyTile},
		{"a painted tile in a hidden layer", []int{-brickTile}, 0, skyTile},
		{"a painted tile that has become another", []int{brickTile, heroTile}, 5, rubbleTile},
		{"where the player has left", []int{heroTile}, 5, skyTile},
		{"an animation's first frame", []int{flameTile}, 4, flameTile},
		{"an animation's second frame", []int{flameTile}, 5, wallTile},
	} {
		check.Equal(t, tt.name, shownAfter(t, tt.frames, tt.tiles...), tt.want)
	}
}

// The same ground as rows, as a map of tiles with anims, and as a map of tiles that look as they are painted.
func BenchmarkTiledLevel(b *testing.B) {
	files := fstest.MapFS{}
	for _, name := range []string{"art.png", "entities.tsx"} {
		data, err := os.ReadFile("../../../vconsole/internal/starter/platformer/" + name)
		check.Must(b, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	files["m.tmx"] = &fstest.MapFile{Data: []byte(`<map orientation="orthogonal" width="100" height="12" tilewidth="16" tileheight="16">
		<tileset firstgid="1" source="entities.tsx"/><layer width="100" height="12"><data encoding="csv">` +
		strings.Repeat("0,", 600) + strings.Repeat("15,", 600) + `</data></layer></map>`)}
	const anim = `<anim sheet="art" frames="14"/>`
	rows := "><rows>" + strings.Repeat(".\n", 6) + strings.Repeat(strings.Repeat("#", 100)+"\n", 6) + "</rows>"
	for _, way := range [][3]string{{"baseline: rows", anim, rows}, {"a map with anims", anim, `map="m.tmx">`}, {"a map as painted", "", `map="m.tmx">`}} {
		files["game.xml"] = &fstest.MapFile{Data: []byte(`<game><sheet name="art" file="art.png"/><legend>#=ground</legend>
			<entity name="hero" player="true"/><entity name="ground" tile="true">` + way[1] + `</entity>
			<level ` + way[2] + `<place entity="hero" at="50.3 5"/><win when="0"/></level></game>`)}
		g, err := load.Game(files, ".")
		check.Must(b, err)
		w, s := engine.NewWorld(g, g.Levels[0], make([]int, len(g.Counters)), 0), Stage{Screen: gfx.NewBitmap(320, 200, 4)}
		b.Run(way[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				s.Draw(w)
			}
		})
	}
}
