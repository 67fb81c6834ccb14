package art_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
	ase "github.com/vconsole/vconsole/internal/asetest"
	"github.com/vconsole/vconsole/internal/check"
)

// heroFile has a standing frame and two of a walk, with a pivot under the feet.
var heroFile = ase.Header{Width: 4, Height: 2, Depth: 8}.File(
	ase.Frame(100, ase.Palette(none, red, white), plainLayer,
		ase.Tags(ase.Tag{Name: "Stand", Repeats: 1}, ase.Tag{Name: "walk", First: 1, Last: 2}),
		ase.Slice("sword", false, ase.Key{Frame: 2, Bounds: gfx.Box(3, 0, 1, 1)}),
		ase.Slice("feet", true, ase.Key{Bounds: gfx.Box(0, 1, 3, 1), Pivot: image.Pt(1, 1)}),
		ase.Cel{}.Packed(3, 2, []byte{0, 1, 2, 0, 1, 0})),
	ase.Frame(40, ase.Cel{}.Packed(3, 2, []byte{0, 1, 2, 1, 0, 1})),
	ase.Frame(20, ase.Cel{}.Packed(4, 2, []byte{0, 1, 2, 2, 0, 1, 0, 0})))

var files = fstest.MapFS{"hero.aseprite": {Data: heroFile}}

func TestActor(t *testing.T) {
	hero := gfx.Must(art.Load(files, nil, "*.aseprite")).Actor("hero.aseprite")
	hero.Play("stand")
	hero.Advance(99)
	check.Equal(t, "done early", hero.Done(), false)
	hero.Step()
	hero.Play("stand")
	check.Equal(t, "done", hero.Done(), true)
	hero.Restart()
	check.Equal(t, "done after a restart", hero.Done(), false)
	check.Equal(t, "the sword before its frame", hero.Slice("sword", 10, 20), image.Rectangle{})

	hero.Play("walk")
	hero.Advance(40)
	check.Equal(t, "the sword", hero.Slice("sword", 10, 20), gfx.Box(12, 18, 1, 1))
	hero.Mirrored = true
	check.Equal(t, "the mirrored sword", hero.Slice("sword", 10, 20), gfx.Box(7, 18, 1, 1))
	screen := gfx.NewBitmap(16, 32, 4)
	allocations := testing.AllocsPerRun(1, func() {
		hero.Play("walk")
		hero.Draw(screen, 10, 20)
	})
	check.Equal(t, "allocations", allocations, 0)
	check.Equal(t, "the ink of the mirrored sword", screen.At(7, 18), 2)
}

func TestWrongNamesAreExplained(t *testing.T) {
	set := gfx.Must(art.Load(files, nil, "hero.aseprite"))
	for want, call := range map[string]func(){
		"did you mean hero.aseprite": func() { set.Sprite("hreo.aseprite") },
		"the tags are Stand, walk":   func() { set.Actor("hero.aseprite").Play("run") },
		"did you mean sword":         func() { set.Actor("hero.aseprite").Slice("swrod", 0, 0) },
		"*.png":                      func() { gfx.Must(art.Load(files, nil, "*.png")) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q", got)
				}
			}()
			call()
		})
	}
}

func pngOf(t *testing.T, img image.Image) *fstest.MapFile {
	var b bytes.Buffer
	check.Must(t, png.Encode(&b, img))
	return &fstest.MapFile{Data: b.Bytes()}
}

func TestArtThatFitsLoadsAsGfxLoadsIt(t *testing.T) {
	colours := randomColours(rand.New(rand.NewPCG(7, 8)), 16)
	twins := image.NewPaletted(image.Rect(0, 0, 3, 1), color.Palette{blue, red, green, red})
	twins.Pix = []uint8{3, 1, 0}
	for _, img := range []image.Image{rowOf(colours...), twins} {
		fsys := fstest.MapFS{"a.png": pngOf(t, img)}
		set, palette := gfx.Must(art.Load(fsys, nil, "a.png")), gfx.Must(gfx.PaletteOf(img))
		if !slices.Equal(set.Palette, palette) || set.Report != "" {
			t.Errorf("got %03X and %q, want %03X", set.Palette, set.Report, palette)
		}
		check.Equal(t, "the sprite", fmt.Sprint(set.Sprite("a.png")), fmt.Sprint(gfx.Must(gfx.LoadSprite(fsys, "a.png", palette))))
	}
}

func TestTooManyColoursShareAPalette(t *testing.T) {
	backdrop := rowOf(randomColours(rand.New(rand.NewPCG(9, 10)), 4000)...)
	fsys := fstest.MapFS{"hero.aseprite": {Data: heroFile}, "sky.png": pngOf(t, backdrop)}
	set := gfx.Must(art.Load(fsys, gfx.Palette{0x700}, "hero.aseprite", "sky.png"))
	check.Equal(t, "inks", len(set.Palette), 16)
	check.Equal(t, set.Report, strings.Contains(set.Report, "share 15 inks") && strings.Contains(set.Report, "sky.png moved most"), true)
	ink, _ := set.Sprite("hero.aseprite").At(1, 0)
	// By pixels alone, the hero's red would end near 611.
	if ink == 0 || set.Palette[ink].Distance(0x700) > 4 {
		t.Errorf("the hero's red has ink %d of %03X", ink, set.Palette)
	}
}
