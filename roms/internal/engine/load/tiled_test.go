package load

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// The tiles of the tests' set have these numbers in a map.
const tileClasses = "1=hero 2=Ground 3=beetle 4=ramp 5=beetel 6=tree"

const flippedBeetle = "2147483651"

// tiledGame returns a game in the folder g, whose one level is a map of 4x2 with a hero at its top left.
// The layers start on the map's line 2.
func tiledGame(t testing.TB, layers string) fstest.MapFS {
	var picture bytes.Buffer
	check.Must(t, png.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 128, 16))))
	set := `<tileset tilewidth="16" tileheight="16"><image source="Tiles.PNG"/>`
	for i, entry := range strings.Fields(tileClasses) {
		set += fmt.Sprintf(`<tile id="%d" type="%s"/>`, i, entry[2:])
	}
	return fstest.MapFS{
		"g/game.xml": {Data: []byte(gameXML("", `<variable name="speed"/><variable name="angry" start="5"/>
			<entity name="beetle" size="8 8"/> <entity name="bat" size="8 8" hangs="true"/> <entity name="ramp" tile="true" slope="0 16"/>
			<level map="maps/cave.tmx"><win when="0"/></level>`))},
		"g/maps/cave.tmx": {Data: []byte(`<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16" backgroundcolor="#200040">` +
			`<tileset firstgid="1" source="../sets/tiles.tsx"/>` + tileLayer("", "1,0,0,0, 0,0,0,0") + "\n" + layers + "</map>")},
		"g/sets/tiles.tsx": {Data: []byte(set + "</tileset>")},
		"g/sets/tiles.png": {Data: picture.Bytes()},
		"g/unused.tsx":     {},
	}
}

func tileLayer(attributes, cells string) string {
	return `<layer name="L" width="4" height="2" ` + attributes + `><data encoding="csv">` + cells + `</data></layer>`
}

func objectLayer(objects string) string { return `<objectgroup name="O">` + objects + `</objectgroup>` }

func withProperty(object, name, value string) string {
	return fmt.Sprintf(`<object %s><properties><property name=%q value=%q/></properties></object>`, object, name, value)
}

func edit(files fstest.MapFS, name, from, to string) fstest.MapFS {
	files[name].Data = bytes.Replace(files[name].Data, []byte(from), []byte(to), 1)
	return files
}

func firstWorld(t *testing.T, files fstest.MapFS) *engine.World {
	t.Helper()
	g, err := Game(files, "g")
	check.Must(t, err)
	return engine.NewWorld(g, g.Levels[0], make([]int, len(g.Counters)), 0)
}

// describe gives the first letters of a world's tiles, and then each entity's corner, facing and variables.
func describe(w *engine.World) (text string) {
	for y := range w.Level.Height {
		for x := range w.Level.Width {
			if tile := w.TileAt(engine.Vec{x, y}, false); tile != nil {
				text += tile.Name[:1]
			} else {
				text += "."
			}
		}
		text += " "
	}
	for _, e := range w.Entities[1:] {
		text += fmt.Sprint(w.TypeOf(&e).Name, e.Pos.Pixels(), e.Facing, e.Variables[:2], " ")
	}
	return strings.TrimSpace(text)
}

func TestWhatAMapPlaces(t *testing.T) {
	for _, tt := range []struct{ name, layers, want string }{
		{"tiles", tileLayer("", "0,6,3,"+flippedBeetle+", 2,2,7,4"), ".... gg.r beetle(36,8) 1 [0 5] beetle(52,8) -1 [0 5]"},
		{"a hidden layer with a class", tileLayer(`visible="0" class="ground"`, "0,0,0,0, 7,8,0,4"), ".... gg.r"},
		{"a layer with an offset", tileLayer(`offsetx="16" offsety="-16"`, "0,0,0,0, 2,0,0,0"), ".g.. ...."},
		{"a layer with parallax", tileLayer(`parallaxx="0.5"`, "0,0,3,0, 2,2,2,2"), ".... ...."},
		{"scenery", `<group><properties><property name="scenery" value="true"/></properties>` + tileLayer("", "0,0,3,0, 2,2,2,2") + "</group>", ".... ...."},
		{"a tile object", objectLayer(`<object gid="3" x="21" y="30"/>`), ".... .... beetle(25,22) 1 [0 5]"},
		{"a point", objectLayer(`<object type="beetle" x="30" y="32"><point/></object>`), ".... .... beetle(26,24) -1 [0 5]"},
		{"what hangs", objectLayer(`<object type="bat" x="16" y="3" width="32" height="20"/>`), ".... .... bat(28,3) -1 [0 5]"},
		{"a rectangle of tiles", objectLayer(`<object type="ground" x="14" y="18" width="36" height="12"/>`), ".... .gg."},
		{"a thin rectangle of tiles", objectLayer(`<object type="ground" x="0" y="17" width="64" height="2"/>`), ".... gggg"},
		{"a number", objectLayer(withProperty(`gid="3" y="32"`, "Speed", "-3")), ".... .... beetle(4,24) 1 [-3 5]"},
		{"a bool", objectLayer(withProperty(`gid="3" y="32"`, "angry", "false")), ".... .... beetle(4,24) 1 [0 0]"},
		{"facing", objectLayer(withProperty(`gid="3" y="32"`, "facing", "Left")), ".... .... beetle(4,24) -1 [0 5]"},
	} {
		w := firstWorld(t, tiledGame(t, tt.layers))
		check.Equal(t, tt.name, describe(w), tt.want)
		check.Equal(t, tt.name+": the warnings", fmt.Sprint(w.Game.Warnings), "[]")
		check.Equal(t, "the sky", w.Level.Sky[0], gfx.Colour(0x102))
	}
}

func TestAnInfiniteMapEndsWhereItsTilesDo(t *testing.T) {
	files := tiledGame(t, `<layer><data encoding="csv"><chunk x="-4" y="-2" width="4" height="2">0,0,0,0, 0,0,2,3</chunk></data></layer>`)
	w := firstWorld(t, edit(files, "g/maps/cave.tmx", "<map", `<map infinite="1"`))
	check.Equal(t, "the level", describe(w), "g.. ... beetle(20,8) 1 [0 5]")
}

func TestAMapHasEntrancesAndArenas(t *testing.T) {
	files := tiledGame(t, objectLayer(withProperty(`name="Cellar" type="entrance" x="40" y="32"`, "facing", "up")+
		withProperty(`type="arena" x="8" y="0" width="48" height="32"`, "open", "true")))
	w := firstWorld(t, edit(files, "g/game.xml", `hangs="true"/>`, `><on touch="hero"><teleport to="cellar"/></on></entity>`))
	check.Equal(t, "the entrance", *w.Game.Entrances["cellar"], engine.Entrance{Name: "cellar", Corner: engine.CornerOf(engine.Vec{2, 1}), Heading: engine.Vec{0, -1}})
	arena := w.Level.Arenas[0]
	check.Equal(t, "the arena", fmt.Sprint(arena.Box.Min.Pixels(), arena.Box.Max.Pixels(), arena.Open), "(8,0) (56,32) true")
}

func TestAMapsMistakes(t *testing.T) {
	const cave = "g/maps/cave.tmx"
	with := func(file, from, to string) fstest.MapFS { return edit(tiledGame(t, ""), file, from, to) }
	linked := tiledGame(t, "")
	linked["g/sets/tiles.png"].Mode = fs.ModeSymlink
	for want, files := range map[string]fstest.MapFS{
		cave + `:2: layer "L", cell 1,1: there is no entity "beetel"; did you mean "beetle"?`: tiledGame(t, tileLayer("", "0,0,0,0, 0,5,5,5")),

		`object 7: there is no variable "sped"; did you mean "speed"?`: tiledGame(t, objectLayer(withProperty(`id="7" gid="3" y="16"`, "sped", "1"))),
		`the property speed is "fast"`:                                 tiledGame(t, objectLayer(withProperty(`gid="3" y="16"`, "speed", "fast"))),
		cave + `:2: facing="west"`:                                     tiledGame(t, objectLayer(withProperty(`gid="3" y="16"`, "facing", "west"))),
		"beetle is outside the map":                                    tiledGame(t, objectLayer(`<object gid="3" x="99" y="16"/>`)),
		"ground is outside the map":                                    tiledGame(t, objectLayer(`<object gid="2" x="99" y="16"/>`)),
		"draw it as an upright rectangle":                              tiledGame(t, objectLayer(`<object type="ground"><polygon points="0,0 9,9 0,9"/></object>`)),
		"only by quarter turns":                                        tiledGame(t, objectLayer(`<object gid="6" rotation="30"/>`)),
		"flipping ramp does not turn its slope":                        tiledGame(t, tileLayer("", "0,0,0,0, 0,0,0,2147483652")),
		"puts ground between cells":                                    tiledGame(t, tileLayer(`offsetx="3"`, "0,0,0,0, 2,2,2,2")),
		"its tiles are 8x16":                                           with(cave, `tilewidth="16"`, `tilewidth="8"`),
		cave + ":1: the map is isometric":                              with(cave, "orthogonal", "isometric"),
		"sets/tiles.tsx is outside the game's folder":                  with(cave, "../sets", "../../sets"),
		`sets/tile.tsx: there is no such file in the game's folder`:    with(cave, "tiles.tsx", "tile.tsx"),
		`g/game.xml:3: map="maps/cove.tmx": there is no such file`:     with("g/game.xml", "cave", "cove"),
		"that is a link":                                               linked,
	} {
		if _, err := Game(files, "g"); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("the error is %v; want just %q", err, want)
		}
	}
}

func TestAMapsWarnings(t *testing.T) {
	for want, layers := range map[string]string{
		`cave.tmx:2: layer "O", object 0: there is no entity "dragon"`: objectLayer(`<object type="dragon"/>`),
		`the property "colour" does nothing`:                           objectLayer(withProperty(`gid="3" y="16"`, "colour", "red")),
		"ramp takes the place of ground":                               tileLayer("", "0,0,0,0, 2,2,2,2") + tileLayer("", "0,0,0,0, 4,4,0,0"),
		"the property solid is for Go programs":                        `<group><properties><property name="solid" value="true"/></properties>` + tileLayer("", "0,0,0,0, 7,7,0,0") + "</group>",
	} {
		if warnings := firstWorld(t, tiledGame(t, layers)).Game.Warnings; len(warnings) != 1 || !strings.Contains(warnings[0].Error(), want) {
			t.Errorf("the warnings are %v; want just %q", warnings, want)
		}
	}
}

func TestASaveFindsAMapThatWasRepaintedAndMoved(t *testing.T) {
	then := firstWorld(t, tiledGame(t, "")).Game
	files := edit(tiledGame(t, tileLayer("", "0,0,0,0, 2,2,2,2")), "g/game.xml", "<level", `<level map="new.tmx"><win when="0"/></level><level`)
	files["g/new.tmx"] = &fstest.MapFile{Data: bytes.Replace(files["g/maps/cave.tmx"].Data, []byte("../"), nil, 1)}
	level, found := firstWorld(t, files).Game.Find(then.PlaceOf(0))
	check.Equal(t, "the level", fmt.Sprint(level, found), "1 true")
}

func TestASnapshotHasAMapsFiles(t *testing.T) {
	packed, err := Snapshot(tiledGame(t, ""), "g", "g")
	check.Must(t, err)
	var names []string
	for _, file := range gfx.Must(zip.NewReader(bytes.NewReader(packed), int64(len(packed)))).File {
		names = append(names, file.Name)
	}
	if want := []string{"g/game.xml", "g/maps/cave.tmx", "g/sets/tiles.png", "g/sets/tiles.tsx"}; !slices.Equal(names, want) {
		t.Errorf("it has %v, want %v", names, want)
	}
}

func FuzzTiledLevel(f *testing.F) {
	f.Add(tileLayer(`offsetx="16" class="ramp"`, "0,6,3,0, 2,2,7,0"))
	f.Add(objectLayer(withProperty(`gid="2" y="32" width="40" height="20"`, "speed", "1") + `<object type="arena" width="20" height="20"/><object type="bat" x="9" y="9"/>`))
	f.Fuzz(func(t *testing.T, layers string) {
		if g, err := Game(tiledGame(t, layers), "g"); err == nil {
			engine.NewWorld(g, g.Levels[0], make([]int, len(g.Counters)), 0).Step(engine.Input{})
		}
	})
}
