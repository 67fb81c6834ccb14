package menu

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/roms/gallery"
	"github.com/vconsole/vconsole/roms/jukebox"
	"github.com/vconsole/vconsole/roms/platformer"
	"github.com/vconsole/vconsole/roms/snizard"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func builtIn() []cartridge.Cartridge {
	return []cartridge.Cartridge{
		platformer.New(nil), academia.Cartridge{}, snizard.Cartridge{}, demo.Cartridge{}, jukebox.New(), gallery.Cartridge{},
	}
}

func TestGoldenScripts(t *testing.T) {
	golden.Scripts(t, "testdata", append(builtIn(), Cartridge{})...)
}

func TestBuiltInLabelsAreWholeAndFit(t *testing.T) {
	font := sharedAssets().slim
	for _, it := range itemsOf(builtIn()) {
		label, card := it.cart.(cartridge.Labelled).Label(), it.card()
		if label.About == "" || label.Controls == nil || label.Picture == nil || label.Icon == nil {
			t.Fatalf("%s: a part of its label is missing", it.id)
		}
		check.Equal(t, it.id+": the picture's size", card.picture.sprite.Size(), pictureBox.Size())
		check.Equal(t, it.id+": all the text and controls", len(font.Wrap(label.About, textBox.Dx()))+len(label.Controls) <= cardLines, true)
		for _, hands := range []input.Hands{input.Keyboard, input.Pad} {
			controls, keysWidth := card.controlsFor(driverIn(t, hands))
			for _, control := range controls {
				check.Equal(t, it.id+": "+control.Does+" fits", keysWidth+keysGap+font.Width(control.Does) <= textBox.Dx(), true)
			}
		}
	}
}

func painted(bounds image.Rectangle, colour func(x, y int) color.Color) image.Image {
	img := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			img.Set(x, y, colour(x, y))
		}
	}
	return img
}

// rainbow has 480 of the ST's colours, twelve to a row.
func rainbow(x, y int) color.Color {
	n := y%40*12 + x%12
	return gfx.Colour(n>>6<<8 | n>>3&7<<4 | n&7)
}

func TestAPictureKeepsItsColoursWhileKeysArrive(t *testing.T) {
	img := painted(pictureBox, rainbow)
	r := boot(t, nil, labelled{label: cartridge.Label{Picture: img}})
	for range 5 {
		r.Key(uint8(input.KeyZ), true)
		r.Key(uint8(input.KeyZ), false)
		r.Run(1)
		shown := r.Picture()
		for y := pictureBox.Min.Y; y < pictureBox.Max.Y; y++ {
			for x := pictureBox.Min.X; x < pictureBox.Max.X; x++ {
				if got, want := gfx.ColourOf(shown.At(x, y)), rainbow(x, y); got != want {
					t.Fatalf("the pixel at %d, %d is %03X, want %03X", x, y, got, want)
				}
			}
		}
	}
}

func TestAMonoDitherTurnsGrey(t *testing.T) {
	chequers := painted(image.Rect(0, 0, 256, 160), func(x, y int) color.Color { return gfx.MonoPalette()[(x+y)%2] })
	p := newPicture(chequers, pictureBox.Size())
	ink, _ := p.sprite.At(9, 9)
	check.Equal(t, "the colour", p.palettes[9][ink], 0x333)
}

func TestFitted(t *testing.T) {
	for _, tt := range []struct{ size, want image.Point }{
		{image.Pt(320, 200), image.Pt(128, 80)},
		{image.Pt(640, 200), image.Pt(128, 80)},
		{image.Pt(500, 500), image.Pt(80, 80)},
		{image.Pt(30, 30), image.Pt(60, 60)},
		{image.Pt(4000, 1), image.Pt(128, 1)},
		{image.Pt(1, 4000), image.Pt(1, 80)},
	} {
		check.Equal(t, tt.size.String(), fitted(tt.size, image.Pt(128, 80)), tt.want)
	}
}

func TestOddCartridgesStayInTheirBoxes(t *testing.T) {
	long := strings.Repeat("Far too many words ", 30)
	blocks := func(x, y int) color.Color { return rainbow(x/25, y/10) }
	with := func(title string, label cartridge.Label) cartridge.Cartridge {
		return labelled{plain{"", title}, label}
	}
	odd := []cartridge.Cartridge{
		with(long, cartridge.Label{
			About: long, Controls: slices.Repeat([]cartridge.Control{{Keys: long, Does: long}}, 9),
			Picture: painted(image.Rect(50, 50, 350, 450), blocks),
		}),
		plain{"no-label", "A cartridge with no label at all"},
		plain{},
		plain{"", "Two\nlines\x00 日本\xFF"},
		with("Endless", cartridge.Label{Picture: image.NewUniform(color.White), Icon: image.NewUniform(color.Black)}),
		with("No pixels", cartridge.Label{Picture: image.NewRGBA(image.Rectangle{}), Icon: image.NewRGBA(image.Rectangle{})}),
		with("One pixel", cartridge.Label{Picture: painted(image.Rect(0, 0, 1, 1), rainbow)}),
		with("Thread", cartridge.Label{Picture: painted(image.Rect(0, 0, 3000, 1), rainbow)}),
		with("Big icon", cartridge.Label{Icon: painted(image.Rect(0, 0, 300, 300), blocks)}),
	}
	r := boot(t, nil, append(odd, numbered(31)...)...)
	r.ExpectPicture("testdata/odd.png")
	r.Tap(right)
	r.ExpectPicture("testdata/unlabelled.png")
	r.Tap(slices.Repeat([]input.Key{right}, 38)...)
	check.Equal(t, "the last of forty", r.play(), "30")
}

func TestAnEmptyDesktop(t *testing.T) { boot(t, nil).ExpectPicture("testdata/empty.png") }

// Each boot loads the labels afresh. The baseline is the same console with nothing to show.
func BenchmarkBootToFirstFrame(b *testing.B) {
	for name, cartridges := range map[string][]cartridge.Cartridge{"empty": nil, "built-in": builtIn()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				golden.Boot(b, Cartridge{}.Offer(cartridges, nil), vconsole.Options{}).Run(1)
			}
		})
	}
}

// driverIn returns the input of a player who holds something. On a pad, Esc is Start.
func driverIn(t *testing.T, hands input.Hands) (in *input.Driver) {
	rig := golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		in = input.New(bus)
		return in.Update
	}), vconsole.Options{})
	rig.SetHands(hands)
	if hands == input.Pad {
		rig.SetLabel("Esc", "Start")
	}
	return in
}
