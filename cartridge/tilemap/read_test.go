package tilemap_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"image"
	"io"
	"io/fs"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/klauspost/compress/zstd"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/internal/check"
)

func TestObjects(t *testing.T) {
	type props = tilemap.Properties
	// The layer's offset is 1, 2.
	want := []tilemap.Object{
		{ID: 1, Name: "start", Class: "hero", Shape: tilemap.Point, Box: gfx.Box(11, 22, 0, 0)},
		{ID: 2, Class: "door", Box: gfx.Box(17, 10, 8, 16)},
		{ID: 3, Class: "coin", Box: gfx.Box(33, 10, 8, 8), Properties: props{"worth": "10", "shine": "0.5"}},
		{ID: 4, Name: "prize", Class: "coin", Box: gfx.Box(41, 10, 8, 8), Properties: props{"worth": "50", "shine": "0.5", "rare": "false"}},
		{ID: 5, Class: "path", Shape: tilemap.Polyline, Box: image.Rect(9, 34, 39, 46), Points: []image.Point{{9, 42}, {25, 34}, {39, 46}}},
		{ID: 6, Class: "pond", Shape: tilemap.Ellipse, Box: gfx.Box(41, 32, 10, 20), Rotation: fixed.Turn / 4},
		{ID: 7, Class: "note", Box: gfx.Box(1, 2, 30, 10), Hidden: true, Text: "Hello"},
	}
	for _, name := range []string{"objects.tmx", "objects.tmj"} {
		m := load(t, name)
		if diff := cmp.Diff(want, m.Layer("things").Objects, cmpopts.IgnoreFields(tilemap.Object{}, "Line", "Tile")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		check.Equal(t, name+": a property of two lines", m.Properties["story"], "two\nlines")
		check.Equal(t, name+": a member", m.Properties.Int("loot.gold"), 7)
		check.Equal(t, name+": a fraction", m.Tile("coin").Properties.Num("shine"), fixed.One/2)
		check.Equal(t, name+": a tile that is placed nowhere is solid", m.Tile("rock").Solid, true)
		check.Equal(t, name+": ink 0", m.Palette[0], 0x027)
	}
}

// folder holds the samples' sets, and more files as names and texts in turn.
func folder(t testing.TB, more ...string) fstest.MapFS {
	files := fstest.MapFS{}
	check.Must(t, fs.WalkDir(samples, "sets", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{}
			files[name].Data, err = fs.ReadFile(samples, name)
		}
		return err
	}))
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = &fstest.MapFile{Data: []byte(more[i+1])}
	}
	return files
}

// tmx returns a map of 2x1 cells, whose body starts on line 2.
func tmx(body string) string {
	return `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="sets/small.tsx"/>` +
		"\n" + body + "</map>"
}

func layer(attributes, data string) string {
	return `<layer name="L" width="2" height="1"><data ` + attributes + `>` + data + `</data></layer>`
}

func csv(data string) string { return layer(`encoding="csv"`, data) }

func objects(all string) string { return "<objectgroup>" + all + "</objectgroup>" }

// bomb returns a layer whose data unpacks to 16 MiB.
func bomb(compression string, writer func(io.Writer) io.WriteCloser) string {
	var packed bytes.Buffer
	w := writer(&packed)
	w.Write(make([]byte, 16<<20))
	w.Close()
	return layer(`encoding="base64" compression="`+compression+`"`, base64.StdEncoding.EncodeToString(packed.Bytes()))
}

func TestMistakesSayWhereAndWhat(t *testing.T) {
	with := func(from, to string) string { return strings.Replace(tmx(csv("1,2")), from, to, 1) }
	chunk := func(x int) string { return fmt.Sprintf(`<chunk x="%d" y="%[1]d" width="1" height="1">1</chunk>`, x) }
	for _, tt := range []struct{ text, want string }{
		{with("orthogonal", "isometric"), "m:1: the map is isometric, and only orthogonal"},
		{with("orthogonal", "staggered"), "m:1: the map is staggered"},
		{`{"type":"map", "orientation":"hexagonal"}`, "m:1: the map is hexagonal"},
		{"", "m:1: this is neither XML nor JSON"},
		{`<tileset/>`, `m:1: expected a map of Tiled's, but the file holds a "tileset"`},
		{tmx("<layer>"), "m:2: the file is damaged (element <layer> closed by </map>)"},
		{"{\n\"layers\": [\n{\"data\": [1,", "m:3: the file is damaged"},
		{with(`tilewidth="8"`, `tilewidth="0"`), `m:1: tilewidth is "0"; expected a whole number from 1 to 4096`},
		{with(`height="1"`, ``), "m:1: height is missing"},
		{tmx(csv("1")), `m:2: layer "L" is damaged: there are 1 cells where 2 belong`},
		{tmx(csv("1,2,3")), "more cells than the 2 that fit"},
		{tmx(csv("1,x")), `"x" is not the number of a tile`},
		{tmx(csv("1,9")), `m:2: layer "L", cell 1,0: no tile set has tile 9`},
		{tmx(layer(`encoding="base64" compression="lzma"`, "AAAA")), `the compression "lzma" is not known`},
		{tmx(`<layer name="L" mode="multiply"/>`), `layer "L" has the blend mode "multiply"`},
		{tmx(`<imagelayer offsetx="NaN"/>`), `offsetx is "NaN"`},
		{tmx(objects(`<object id="3" gid="99"/>`)), "m:2: object 3: no tile set has tile 99"},
		{tmx(objects(`<object><polygon points="0,0 1"/></object>`)), `the polygon has the point "1"`},
		{`{"orientation":"orthogonal", "properties":{"a":1}}`, "before Tiled 1.2"},

		{with("sets/small", "sets/gone"), `m:1: there is no file "sets/gone.tsx"`},
		{with("sets/small", "../small"), `m:1: "../small.tsx" is outside the folder`},
		{with("sets/small", "/sets/small"), "is outside the folder"},
		{with("sets/small", `C:\art\small`), "is outside the folder"},
		{with("sets/small.tsx", "m"), `m:1: expected a tileset of Tiled's, but the file holds a "map"`},
		{with("sets/small", "loop"), "loop.tsx:1: a tile set's file cannot point to another"},
		{tmx(objects(`<object template="loop.tx"/>`)), "loop.tx:1: a template cannot be made from a template"},
		{tmx(`<imagelayer><image source="loop.tx"/></imagelayer>`), "save the picture as a PNG"},
		{tmx(`<imagelayer><image format="png"><data encoding="base64">AAAA</data></image></imagelayer>`), "the picture is inside the file"},

		{with(`width="2" height="1"`, `width="4000000" height="4000000"`), "more than 4194304 cells"},
		{strings.Replace(tmx(csv(chunk(-4000000)+chunk(4000000))), "<map", `<map infinite="1"`, 1), "more than 4194304 cells"},
		{with("sets/", strings.Repeat("./", 600)+"sets/"), "m:1: source is longer than 1024 bytes"},
		{tmx(strings.Repeat("<imagelayer/>", 257)), "more than 256 layers"},
		{tmx(strings.Repeat("<group>", 5000)), "more than 40 deep"},
		{`{"a":` + strings.Repeat("[", 5000), "more than 40 deep"},
		{tmx(objects(`<object gid="1" width="9000" height="9000"/>`)), "stretched to 9000x9000"},
		{tmx(bomb("zlib", func(w io.Writer) io.WriteCloser { return zlib.NewWriter(w) })), "more cells than the 2 that fit"},
		{tmx(bomb("gzip", func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) })), "more cells than the 2 that fit"},
		{tmx(bomb("zstd", func(w io.Writer) io.WriteCloser { return gfx.Must(zstd.NewWriter(w)) })), "more cells than the 2 that fit"},
	} {
		files := folder(t, "m", tt.text, "loop.tsx", `<tileset source="loop.tsx"/>`, "loop.tx", `<template><object template="loop.tx"/></template>`)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := tilemap.Read(files, "m")
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%.200s:\nthe error is %v; want %q", tt.text, err, tt.want)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 2<<20 {
			t.Errorf("%s: refusing it took %d bytes", tt.want, used)
		}
	}
}

func TestWhatIsInheritedCountsTowardsTheLimit(t *testing.T) {
	template := `<template><object><polygon points="` + strings.Repeat("1,1 ", 1000) + `"/></object></template>`
	_, err := tilemap.Read(folder(t, "m", tmx(objects(strings.Repeat(`<object template="t"/>`, 600))), "t", template), "m")
	check.Equal(t, "it is refused", err != nil && strings.Contains(err.Error(), "more than 524288 objects, points and properties"), true)
}

func TestAHugeMapIsNotRendered(t *testing.T) {
	_, err := tilemap.New(1000, 1000, image.Pt(16, 16)).Render()
	check.Equal(t, "it is refused", err != nil && strings.Contains(err.Error(), "16000x16000"), true)
}

func TestAMapAsOtherProgramsSaveIt(t *testing.T) {
	plain := tmx(`<tileset firstgid="20" source=":/automap-tiles.tsx"/>` + csv("\n1,\n2\n"))
	for _, text := range []string{"\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"), strings.Replace(plain, "sets/", `.\sets\`, 1)} {
		m, err := tilemap.Read(folder(t, "m", text), "m")
		check.Must(t, err)
		check.Equal(t, "the class", m.Layer("L").At(image.Pt(1, 0)).Class, "coin")
	}
}

func TestTheMapsOfOneReaderShareTiles(t *testing.T) {
	r := tilemap.NewReader(folder(t, "a", tmx(csv("3,0")), "maps/b", strings.Replace(tmx(csv("0,3")), "sets/", "../sets/", 1)))
	a, b := gfx.Must(r.Read("a")), gfx.Must(r.Read("maps/b"))
	check.Equal(t, "the tile", a.Layer("L").At(image.Pt(0, 0)), b.Layer("L").At(image.Pt(1, 0)))
}

func TestWhatNewerVersionsOfTiledAdd(t *testing.T) {
	m, err := tilemap.Load(folder(t, "m", tmx(`
		<tileset firstgid="20" objectalignment="center"><tile id="0" x="2" y="1" width="6" height="4"><image source="sets/pictures/sky.png"/></tile></tileset>
		<tileset firstgid="30" tilerendersize="grid"><tile id="0"><image source="sets/pictures/sky.png"/></tile></tileset>`+
		csv("20,30")+objects(`<object gid="20" x="10" y="10"/>`))), "m")
	check.Must(t, err)
	check.Equal(t, "a part of a picture", m.Layers[0].At(image.Pt(0, 0)).Sprite.Size(), image.Pt(6, 4))
	check.Equal(t, "a tile that fits the grid", m.Layers[0].At(image.Pt(1, 0)).Sprite.Size(), image.Pt(8, 8))
	check.Equal(t, "an object that is placed by its centre", m.Layers[1].Objects[0].Box, gfx.Box(7, 8, 6, 4))
}

func FuzzLoad(f *testing.F) {
	names, _ := fs.Glob(samples, "*.tm?")
	for _, name := range names {
		f.Add(string(gfx.Must(fs.ReadFile(samples, name))), "")
	}
	f.Add(strings.Replace(tmx(csv("1,7")), "sets/small.tsx", "sets/other", 1), string(gfx.Must(fs.ReadFile(samples, "sets/small.tsx"))))
	f.Add(tmx(objects(`<object template="sets/other"/>`)), string(gfx.Must(fs.ReadFile(samples, "sets/coin.tj"))))
	files, screen := folder(f), gfx.NewBitmap(32, 32, 4)
	f.Fuzz(func(t *testing.T, text, other string) {
		files["m"], files["sets/other"] = &fstest.MapFile{Data: []byte(text)}, &fstest.MapFile{Data: []byte(other)}
		m, err := tilemap.Load(files, "m")
		if err != nil {
			if !strings.HasPrefix(err.Error(), "m:") && !strings.HasPrefix(err.Error(), "sets/") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		camera := tilemap.Camera{View: screen.Bounds()}
		camera.Follow(m, image.Pt(9, 9))
		m.Draw(screen, camera, 7)
		m.Move(&tilemap.Body{Size: image.Pt(5, 5), Speed: fixed.Pt(20, 20)})
		if size := m.Bounds().Size(); max(size.X, size.Y) < 500 {
			m.Render()
		}
	})
}
