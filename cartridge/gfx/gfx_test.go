package gfx_test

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

	"github.com/vconsole/vconsole/cartridge/gfx"
)

func rows(b gfx.Bitmap, width, height int) string {
	var s strings.Builder
	for y := range height {
		for x := range width {
			fmt.Fprintf(&s, "%X", b.At(x, y))
		}
		s.WriteByte(' ')
	}
	return strings.TrimSpace(s.String())
}

func TestLayoutIsTheShifters(t *testing.T) {
	memory := make([]byte, 16)
	b := gfx.BitmapIn(memory, 32, 1, 4)
	b.Set(16, 0, 5)
	b.Set(17, 0, 6)
	b.Set(31, 0, 8)
	if want := []byte{8: 0x80, 0, 0x40, 0, 0xC0, 0, 0, 1}; !bytes.Equal(memory, want) {
		t.Errorf("memory = % X, want % X", memory, want)
	}
}

// Each operation is checked against the same done a pixel at a time.
func TestDrawingMatchesPixelByPixel(t *testing.T) {
	const width, height = 64, 24
	rng := rand.New(rand.NewPCG(1, 2))
	rect := func() image.Rectangle {
		return image.Rect(rng.IntN(100)-20, rng.IntN(40)-8, rng.IntN(100)-20, rng.IntN(40)-8)
	}
	for round := range 900 {
		planes := 1 << (round % 3)
		inks := gfx.Ink(1<<planes - 1)
		b := gfx.NewBitmap(width, height, planes)
		var want [height][width]gfx.Ink
		for y := range height {
			for x := range width {
				want[y][x] = gfx.Ink(rng.IntN(16)) & inks
				b.Set(x, y, want[y][x])
			}
		}
		clip, r, ink := rect(), rect(), gfx.Ink(rng.IntN(16))
		if round%2 == 0 {
			clip = b.Bounds()
		}
		var pixels [100][100]int
		sprite := gfx.NewSprite(r.Dx(), r.Dy(), func(x, y int) (gfx.Ink, bool) {
			pixels[y][x] = rng.IntN(24)
			return gfx.Ink(pixels[y][x]), pixels[y][x] < 16
		})

		op := round / 6 % 4
		[]func(){
			func() { b.Clip(clip).Fill(r, ink) },
			func() { b.Clip(clip).Draw(sprite, r.Min.X, r.Min.Y) },
			func() { b.Clip(clip).Stamp(sprite, r.Min.X, r.Min.Y, ink) },
			func() { b.Clip(clip).Invert(sprite, r.Min.X, r.Min.Y) },
		}[op]()
		for y := range height {
			for x := range width {
				if image.Pt(x, y).In(r.Intersect(clip)) {
					if own := pixels[y-r.Min.Y][x-r.Min.X]; op == 0 || own < 16 {
						want[y][x] = []gfx.Ink{ink, gfx.Ink(own), ink, ^want[y][x]}[op] & inks
					}
				}
				if got := b.At(x, y); got != want[y][x] {
					t.Fatalf("round %d, operation %d on %v in %v: pixel %d,%d = %d, want %d", round, op, r, clip, x, y, got, want[y][x])
				}
			}
		}
	}
}

func TestShapesAndSprites(t *testing.T) {
	s := gfx.Must(gfx.ParseSprite("12 .a"))
	for want, draw := range map[string]func(gfx.Bitmap){
		"0770 0770 0770": func(b gfx.Bitmap) { b.Outline(image.Rect(1, 0, 3, 3), 7) },
		"1111 1001 1111": func(b gfx.Bitmap) { b.Outline(image.Rect(0, 0, 4, 3), 1) },
		"0003 0330 3000": func(b gfx.Bitmap) { b.Line(image.Pt(0, 2), image.Pt(3, 0), 3) },
		"1010 0101 1010": func(b gfx.Bitmap) { b.Shade(b.Bounds(), 1, 8) },
		"2100 A000 0000": func(b gfx.Bitmap) { b.Draw(s.Mirrored(), 0, 0) },
		"0A00 1200 0000": func(b gfx.Bitmap) { b.Draw(s.Flipped(), 0, 0) },
		"1122 00AA 0000": func(b gfx.Bitmap) { b.Draw(s.Scaled(4, 2), 0, 0) },
		"A000 0000 0000": func(b gfx.Bitmap) { b.Draw(s.Tiles(1, 1)[3], 0, 0) },
		"A00A 2000 A000": func(b gfx.Bitmap) {
			b.DrawTiles(image.Pt(1, 1), s.Size(), func(column, row int) *gfx.Sprite {
				if column < 0 {
					return s
				}
				return nil
			})
			b.Set(3, 0, 10)
		},
		"0000 0000 5555": func(b gfx.Bitmap) {
			strip := gfx.NewBitmap(16, 4, 4)
			strip.Clear(5)
			b.Paste(strip, 2)
		},
	} {
		b := gfx.NewBitmap(16, 3, 4)
		draw(b)
		if rows(b, 4, 3) != want {
			t.Errorf("got %s, want %s", rows(b, 4, 3), want)
		}
	}
}

func TestLoadSprite(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	img.Set(0, 0, color.NRGBA{238, 0, 34, 255})
	img.Set(2, 0, color.NRGBA{0, 255, 0, 255})
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"a.png": {Data: file.Bytes()}, "cut.png": {Data: file.Bytes()[:40]}}

	if palette, err := gfx.PaletteOf(img); err != nil || !slices.Equal(palette, gfx.Palette{0x701, 0x070}) {
		t.Errorf("PaletteOf = %03X, %v", palette, err)
	}
	b := gfx.NewBitmap(16, 1, 4)
	b.Clear(9)
	b.Draw(gfx.Must(gfx.LoadSprite(files, "a.png", gfx.Palette{0, 0x070, 0x701})), 0, 0)
	if rows(b, 3, 1) != "291" {
		t.Errorf("the sprite is %s, want 291", rows(b, 3, 1))
	}
	for name, want := range map[string]string{"a.png": "a.png: the pixel at 2,0 has the colour 070", "cut.png": "cut.png: ", "no.png": "no.png"} {
		if _, err := gfx.LoadSprite(files, name, gfx.Palette{0x701}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for art, want := range map[string]string{"12 3": "row 2 has 1", "1x": "row 1, column 2", "": "no rows"} {
		if _, err := gfx.ParseSprite(art); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestColours(t *testing.T) {
	for c := range gfx.Colour(0x778) {
		if c&^0x777 == 0 && gfx.ColourOf(c) != c {
			t.Errorf("%03X comes back as %03X", c, gfx.ColourOf(c))
		}
	}
	if got := gfx.Colour(0x062).Mix(0x602, 1, 3); got != 0x242 {
		t.Errorf("a third of the way is %03X, want 242", got)
	}
}

func TestText(t *testing.T) {
	font := gfx.NewFont(gfx.Must(gfx.ParseSprite("1...11..111.")), 4, 1, "a★\x7F")
	b := gfx.NewBitmap(16, 1, 1)
	if end := b.Text(font.Proportional(), 1, 0, 1, "a★?"); end != 10 || rows(b, 10, 1) != "0101101110" {
		t.Errorf("the text is %s and ends at %d", rows(b, 10, 1), end)
	}

	bold := gfx.BoldFont()
	if got, want := bold.Wrap("one two three\nabcdefghij", 8*8), []string{"one two", "three", "abcdefgh", "ij"}; !slices.Equal(got, want) {
		t.Errorf("Wrap = %q, want %q", got, want)
	}
	cut, want := gfx.NewBitmap(64, 10, 1), gfx.NewBitmap(64, 10, 1)
	cut.TextCentred(bold, image.Rect(0, 0, 32, 10), 1, "Überlong")
	want.Text(bold, 0, 0, 1, "Übe…")
	if rows(cut, 64, 10) != rows(want, 64, 10) {
		t.Error("a long text is not cut to fit its box")
	}
}

func TestArtFromAnSTPicture(t *testing.T) {
	degas := make([]byte, 32034)
	copy(degas[2+2*5:], "\x01\x23\x01\x23")      // inks 5 and 6 are alike
	copy(degas[34:], "\x80\x00\x40\x00\xC0\x00") // and are the first two pixels
	files := fstest.MapFS{"ART.PI1": {Data: degas}}

	palette := gfx.Must(gfx.PaletteOf(gfx.Must(gfx.LoadImage(files, "ART.PI1"))))
	b := gfx.NewBitmap(16, 1, 4)
	b.Draw(gfx.Must(gfx.LoadSprite(files, "ART.PI1", palette)), 0, 0)
	if palette[5] != 0x123 || rows(b, 3, 1) != "560" {
		t.Errorf("the palette is %03X and the pixels are %s", palette, rows(b, 3, 1))
	}
}

func TestAShadowLiesUnderEveryLetter(t *testing.T) {
	font := gfx.NewFont(gfx.Must(gfx.ParseSprite("11 11")), 2, 2, "a").Shadowed(2)
	b := gfx.NewBitmap(16, 4, 4)
	if end := b.Text(font, 0, 0, 1, "aa"); end != 4 || rows(b, 6, 3) != "111100 111120 022220" {
		t.Errorf("the text ends at %d and is %s", end, rows(b, 6, 3))
	}
	b.Text(font.Scaled(1, 1), 0, 0, 1, "aaa")
	if b.At(6, 2) != 2 {
		t.Error("scaling lost the shadow")
	}
}
