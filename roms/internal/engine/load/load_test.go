package load

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// pngOf returns a picture with so many of the ST's colours.
func pngOf(t testing.TB, width, height, colours int) *fstest.MapFile {
	t.Helper()
	var palette color.Palette
	for i := range colours {
		palette = append(palette, color.RGBA{uint8(i % 8 * 255 / 7), uint8(i / 8 * 255 / 7), 0, 255})
	}
	img := image.NewPaletted(image.Rect(0, 0, width, height), palette)
	for i := range colours {
		img.Pix[i] = uint8(i)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

// complaints returns the lines of the error with which a game is refused.
func complaints(t *testing.T, fsys fs.FS, folder string) []string {
	t.Helper()
	g, err := Game(fsys, folder)
	if g != nil || err == nil {
		t.Fatal("the game has loaded")
	}
	return strings.Split(err.Error(), "\n")
}

func expectComplaint(t *testing.T, fsys fs.FS, want string) {
	t.Helper()
	got := complaints(t, fsys, ".")
	if !slices.ContainsFunc(got, func(line string) bool { return strings.Contains(line, want) }) {
		t.Errorf("no mistake says %q among %.300q", want, got[:min(len(got), 5)])
	}
}

func TestEveryMistakeIsListedAtOnce(t *testing.T) {
	const game = `<game
  titel="Oops">
  <key name="left" keys="Lefty"/>
  <sheet name="art" file="hreo.png"/>
  <sheet name="gaudy" file="gaudy.png"/>
  <entity name="hero" player="true">
    <patrl/>
    <fall wieght="2"
          limit="1,5"/>
    <on touch="cion"><scor/></on>
    <jump/>
  </entity>
  <entity name="coin" size="8 8" size="4 4"/>
  <legend>h=hero
          c=coim</legend>
  <level camera="room">
    <rows>
      <!-- a comment
           of two lines -->
      h.c
      ?.?
    </rows>
    <win when="count(coin) = 0 and (scor > 1"/>
  </level>
</game>`
	fsys := fstest.MapFS{"g/game.xml": {Data: []byte(game)}, "g/hero.png": pngOf(t, 16, 16, 2), "g/gaudy.png": pngOf(t, 16, 16, 20)}
	want := []struct {
		line       int
		fault, fix string
	}{
		{2, `no attribute "titel"`, "did you mean title?"},
		{3, `"Lefty"`, "such as Left"},
		{4, "no such file", "did you mean hero.png?"},
		{7, "<patrl>", "did you mean patrol?"},
		{8, `"wieght"`, "did you mean weight?"},
		{9, `limit="1,5"`, "with a point"},
		{10, `"cion"`, "did you mean coin?"},
		{10, "<scor>", "did you mean score?"},
		{11, `the key "jump"`, `add <key name="jump"`},
		{13, "size twice", "keep one"},
		{15, `"coim"`, "did you mean coin?"},
		{16, `camera="room"`, "did you mean rooms?"},
		{21, "'?' is not in the legend", "add it"},
		{23, `"scor"`, "did you mean score?"},
	}
	got := complaints(t, fsys, "g")
	if len(got) != len(want) {
		t.Fatalf("got %d mistakes, want %d:\n%s", len(got), len(want), strings.Join(got, "\n"))
	}
	for i, w := range want {
		line := strings.ToLower(got[i])
		if !strings.HasPrefix(line, fmt.Sprintf("g/game.xml:%d: ", w.line)) ||
			!strings.Contains(line, strings.ToLower(w.fault)) || !strings.Contains(line, strings.ToLower(w.fix)) {
			t.Errorf("got %s\nwant %v", got[i], w)
		}
	}
}

func TestSingleMistakes(t *testing.T) {
	entity := func(parts string) string { return gameXML("", `<entity name="a">`+parts+`</entity>`+flat) }
	for want, xml := range map[string]string{
		"game.xml:1: the game has no levels":  "<game/>",
		"holds no <game>":                     "",
		"expected <game>":                     "<html/>",
		"newer version":                       `<game version="2"/>`,
		"game.xml:3: this is not well-formed": "<game>\n<level>\n</game>",
		"write &lt;":                          `<game><win when="x < 1"/></game>`,
		"write &amp;":                         `<game title="Cat & Mouse"/>`,
		"straight quotes":                     "<game title=“Cat”/>",
		"move it inside":                      "<game/><level/>",
		"has no player":                       gameXML("", level("", "##")),
		"cannot be won":                       gameXML("", "<level><rows>h</rows></level>"),
		"already a":                           gameXML("", `<entity name="Hero"/>`+flat),
		"cannot be empty":                     gameXML("", `<entity name=""/>`+flat),
		"no earlier entity":                   gameXML("", `<entity name="a" like="a"/>`+flat),
		"no level of that name":               gameXML("", level("", "h", `<win when="1" next="nine"/>`)),
		"outside the level":                   gameXML("", level("", "h", `<place entity="hero" at="5 5"/>`)),
		"needs a <piece>":                     gameXML("", level("", "h", "<generate/>")),
		"a tile cannot <fall>":                gameXML("", `<entity name="a" tile="true"><fall/></entity>`+flat),
		"needs one cause":                     entity("<on><kill/></on>"),
		"there is an other only":              entity(`<on every="1"><kill who="other"/></on>`),
		"belongs within":                      entity(`<on every="1"><block/></on>`),
		"cannot be within <if>":               entity(`<on touch="any"><if when="1"><push/></if></on>`),
		`<become> needs entity`:               entity(`<on every="1"><become/></on>`),
		"no effect in the game's score":       entity(`<on every="1"><sound name="ping"/></on>`),
		`speed="NaN": expected a number`:      entity(`<patrol speed="NaN"/>`),
		`limit="-1": expected 0 or more`:      entity(`<fall limit="-1"/>`),
		`points="1 2 3": expected pairs`:      entity(`<path points="1 2 3"/>`),
		`text="{score": a "{" is not closed`:  gameXML("", `<show text="{score"/>`+flat),
		"has a meaning of its own":            gameXML("", `<counter name="time"/>`+flat),
	} {
		t.Run(want, func(t *testing.T) { expectComplaint(t, folderOf(xml), want) })
	}
}

func TestOrdinaryWaysOfSaving(t *testing.T) {
	const game = `<game title="Été">
	<!-- Dessiné à la main -->
	<sheet name="art" file=".\Art\HERO.png"/>
	<entity name="héros" player="TRUE"><anim sheet="art"/></entity>
	<legend>é=Héros</legend>
	<level><rows>
		...
		    ..é   <!-- here -->
	</rows><win when="touch(héros, héros)"/></level>
</game>`
	declared := func(encoding string) string { return `<?xml version="1.0" encoding="` + encoding + `"?>` + "\n" + game }
	var latin, little, big []byte
	for _, r := range declared("ISO-8859-1") {
		latin = append(latin, byte(r))
	}
	for _, unit := range utf16.Encode([]rune("\uFEFF" + declared("UTF-16"))) {
		little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
	}
	for name, data := range map[string]string{
		"plain": game, "byte-order mark": "\uFEFF" + declared("UTF-8"),
		"CRLF": strings.ReplaceAll(game, "\n", "\r\n"), "CR": strings.ReplaceAll(game, "\n", "\r"),
		"Latin-1": string(latin), "UTF-16LE": string(little), "UTF-16BE": string(big),
		"accents apart": strings.Replace(game, "Été", "E\u0301te\u0301", 1),
	} {
		g, err := Game(fstest.MapFS{"Game.XML": {Data: []byte(data)}, "art/hero.png": pngOf(t, 16, 16, 2)}, ".")
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		check.Equal(t, name+": title", g.Title.In("fr"), "Été")
		check.Equal(t, name+": the hero's cell", engine.CellOf(engine.NewWorld(g, g.Levels[0], nil, 1).Player(0).Pos), engine.Vec{2, 1})
	}
}

func TestGameCannotReadOutsideItsFolder(t *testing.T) {
	for _, name := range []string{"../outside.png", `..\outside.png`, "art/../../outside.png", "/outside.png", `C:\outside.png`, "link.png", "up/outside.png"} {
		for _, xml := range []string{
			gameXML("", `<sheet name="s" file="`+name+`"/>`+flat),
			gameXML(`cover="`+name+`"`, flat), gameXML(`music="`+name+`"`, flat), gameXML(`clip="`+name+`"`, flat),
		} {
			fsys := fstest.MapFS{
				"outside.png": pngOf(t, 16, 16, 2),
				"g/game.xml":  {Data: []byte(xml)},
				"g/link.png":  {Data: []byte("../outside.png"), Mode: fs.ModeSymlink},
				"g/up":        {Data: []byte(".."), Mode: fs.ModeSymlink},
			}
			if got := complaints(t, fsys, "g"); len(got) != 1 || !strings.Contains(got[0], "folder; copy the file into it") {
				t.Errorf("%s: %q", name, got)
			}
		}
	}
}

func TestPeekReadsOnlyTheFirstTag(t *testing.T) {
	fsys := folderOf(`<game title="Hop" title-fr="Saut" thumbnail="t.png"><broken`)
	fsys["t.png"] = pngOf(t, 128, 80, 3)
	b, err := Peek(fsys, ".")
	if err != nil || b.Title.In("fr") != "Saut" || b.Title.In("de") != "Hop" || b.Thumbnail == nil {
		t.Errorf("got %v, %v", b.Title, err)
	}
	fsys["t.png"].Data = fsys["t.png"].Data[:60]
	b, err = Peek(fsys, ".")
	if err != nil || b.Title.In("") != "Hop" || b.Thumbnail != nil {
		t.Errorf("with a damaged thumbnail, got %v, %v", b.Title, err)
	}
}

func TestArtSharesOnePaletteThatLevelsRecolour(t *testing.T) {
	fsys := folderOf(gameXML("", `<sheet name="s" file="a.png" size="8 16"/><entity name="a"><anim sheet="s" frames="1 0-1"/></entity>`+
		level(`recolour="100 007"`, "h")))
	fsys["a.png"] = pngOf(t, 16, 16, 2)
	g, err := Game(fsys, ".")
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "frames", len(g.Types[len(g.Types)-1].Anims[0].Frames), 3)
	if want := (gfx.Palette{skyInk, 0x000, 0x007, 0x777}); !slices.Equal(g.Levels[0].Palette, want) {
		t.Errorf("palette = %03X, want %03X", g.Levels[0].Palette, want)
	}
}

func TestBadArtAndMusic(t *testing.T) {
	for want, xml := range map[string]string{
		"a cover is 320x200":        gameXML(`cover="a.png"`, flat),
		"the game's palette lacks":  gameXML(`palette="777"`, `<sheet name="s" file="a.png"/>`+flat),
		"do not fit a picture":      gameXML("", `<sheet name="s" file="a.png" size="32 32"/>`+flat),
		"cells, from 0 to 0":        gameXML("", `<sheet name="s" file="a.png"/><show sheet="s" frames="0-3"/>`+flat),
		"can have 8 backdrops":      gameXML("", level("", "h", strings.Repeat(`<backdrop file="a.png"/>`, 9))),
		"three digits from 0 to 7":  gameXML("", level(`sky="#87ceeb"`, "h")),
		`file="junk.score": png`:    gameXML("", `<sheet name="s" file="junk.score"/>`+flat),
		"junk.score:1":              gameXML(`music="junk.score"`, flat),
		"a character and an entity": gameXML("", "<legend>x = hero</legend>"+flat),
	} {
		folder := folderOf(xml)
		folder["a.png"], folder["junk.score"] = pngOf(t, 16, 16, 2), &fstest.MapFile{Data: []byte("nonsense\n")}
		t.Run(want, func(t *testing.T) { expectComplaint(t, folder, want) })
	}
}

func TestBadClipNamesItsLine(t *testing.T) {
	withClip := func(script string) fstest.MapFS {
		folder := folderOf(gameXML(`clip="clip.play"`, flat))
		folder["clip.play"] = &fstest.MapFile{Data: []byte(script)}
		return folder
	}
	expectComplaint(t, withClip("5 tap Return\n6 tap Retrun\n"), "clip.play:2: ")
	expectComplaint(t, withClip("5 tap Return\n6 joy 1 fire\n"), "clip.play:2: a clip cannot use this line")
}
