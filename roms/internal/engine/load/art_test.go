package load

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/asetest"
	"github.com/vconsole/vconsole/internal/check"
)

func TestTooManyColoursAreReduced(t *testing.T) {
	folder := folderOf(gameXML(`cover="cover.png"`, `<sheet name="s" file="few.png"/><entity name="a"><anim sheet="s"/></entity>`+
		level(`recolour="100 007"`, "h", `<backdrop file="many.png"/>`)))
	folder["few.png"], folder["many.png"], folder["cover.png"] = pngOf(t, 16, 16, 2), pngOf(t, 16, 16, 20), pngOf(t, 320, 200, 17)
	g, err := Game(folder, ".")
	check.Must(t, err)
	check.Equal(t, "inks", len(g.Palette), 16)
	check.Equal(t, "a colour is swapped", slices.Contains(g.Levels[0].Palette, 0x007), true)
	reports := strings.Join(g.ArtReports, "\n")
	for _, want := range []string{"17 colours share 16 inks, and those of cover.png moved", "20 colours share 15 inks", "many.png moved most"} {
		check.Equal(t, reports+" has "+want, strings.Contains(reports, want), true)
	}
	original := gfx.Must(gfx.LoadImage(folder, "many.png"))
	for i := range 16 * 16 {
		ink, opaque := g.Levels[0].Backdrop[0].Sprite.At(i%16, i/16)
		if want := gfx.ColourOf(original.At(i%16, i/16)); opaque && (ink == 0 || g.Palette[ink].Distance(want) > 4) {
			t.Fatalf("%03X has become ink %d of %03X", want, ink, g.Palette)
		}
	}
}

func TestBrokenThumbnailOnlyWarns(t *testing.T) {
	for _, name := range []string{"junk.png", "missing.png", "../outside.png"} {
		folder := folderOf(gameXML("\nthumbnail=\""+name+`"`, flat))
		folder["junk.png"] = &fstest.MapFile{Data: []byte("junk")}
		g, err := Game(folder, ".")
		check.Must(t, err)
		warning := fmt.Sprint(errors.Join(g.Warnings...))
		check.Equal(t, warning, strings.HasPrefix(warning, `game.xml:2: thumbnail="`+name), true)
	}
}

func withAseprite(entities string) fstest.MapFS {
	folder := folderOf(gameXML("", `<sheet name="s" file="s.ase"/><sheet name="cut" file="s.ase" size="4 4"/>`+entities+flat))
	folder["s.ase"] = &fstest.MapFile{Data: asetest.Header{Width: 8, Height: 4}.File(
		asetest.Frame(20, asetest.Layer{}.Chunk(), asetest.Cel{}.Packed(1, 1, asetest.RGBA(color.NRGBA{A: 255})),
			asetest.Tags(asetest.Tag{Name: "Walk", First: 1, Last: 2}, asetest.Tag{Name: "spin", Last: 1, Direction: 2})),
		asetest.Frame(40), asetest.Frame(60))}
	return folder
}

func TestAnimsFromAseprite(t *testing.T) {
	for attributes, want := range map[string]string{
		`sheet="s" tag="walk"`:                     "walk 00111001",
		`sheet="s" tag="walk" name="swim"`:         "swim 00111001",
		`sheet="s" tag="spin"`:                     "idle 01101101",
		`sheet="s" tag="spin" when="1" once="yes"`: "spin 01100000",
		`sheet="s"`:                          "idle 01122201",
		`sheet="s" frames="2 0" speed="3"`:   "idle 00011100",
		`sheet="cut" frames="0 1" speed="1"`: "idle 01010101",
	} {
		g, err := Game(withAseprite(`<entity name="a"><anim `+attributes+`/></entity>`), ".")
		check.Must(t, err)
		anim := g.Type("a").Anims[0]
		got := anim.Name + " "
		for age := range 8 {
			got += fmt.Sprint(anim.FrameAt(age))
		}
		check.Equal(t, attributes, got, want)
	}
}

func TestATagReplacesOnlyTheInheritedAnimOfItsName(t *testing.T) {
	g, err := Game(withAseprite(`<entity name="b"><anim sheet="s" tag="spin"/></entity><entity name="a" like="b"><anim sheet="s" tag="walk"/></entity>`), ".")
	check.Must(t, err)
	check.Equal(t, "anims", len(g.Type("a").Anims), 2)
}

func TestBadTags(t *testing.T) {
	for want, attributes := range map[string]string{
		"the tags are Walk, spin":  `sheet="s" tag="run"`,
		"only an Aseprite sheet":   `sheet="cut" tag="walk"`,
		"the tag gives the frames": `sheet="s" tag="walk" frames="0"`,
		"times come from Aseprite": `sheet="s" tag="walk" speed="3"`,
	} {
		expectComplaint(t, withAseprite(`<entity name="a"><anim `+attributes+`/></entity>`), want)
	}
}

func TestAllPicturesOfOneFileCountForThePalette(t *testing.T) {
	r := newLoader(fstest.MapFS{}, ".", FileName).read(&element{name: "game"})
	r.readArt()
	for _, colours := range []int{2, 20} {
		r.sprites(nil, "cave.tmx", gfx.Must(gfx.LoadImage(fstest.MapFS{"a.png": pngOf(t, 16, 16, colours)}, "a.png")))
	}
	report := art.Share(gfx.Palette{skyInk}, r.artFiles...).Report
	check.Equal(t, report, strings.HasPrefix(report, "20 colours share 15 inks, and those of cave.tmx moved"), true)
}
