package app

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/asetest"
	"github.com/vconsole/vconsole/internal/check"
)

func redPNG(t *testing.T, width, height int) string {
	var file bytes.Buffer
	check.Must(t, png.Encode(&file, image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.RGBA{255, 0, 0, 255}})))
	return file.String()
}

const oneTileMap = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="../tiles.png" width="8" height="8"/></tileset>
<layer name="l" width="2" height="1"><data encoding="csv">0,1</data></layer></map>`

func TestEachFormatThatConvertWritesShowsInTheGallery(t *testing.T) {
	inEmptyFolder(t, map[string]string{"red.png": redPNG(t, 16, 10)})
	for _, name := range []string{"A.PI1", "a.pc2", "a.neo", "a.spu", "a.spc"} {
		check.Equal(t, name, succeed(t, "convert red.png --fit --colors 2 -o "+name).stderr, "")
		succeed(t, "dump "+name+" --frames 1 -o shown.png")
		check.Equal(t, name, color.RGBAModel.Convert(readPNG(t, "shown.png").At(9, 9)), color.Color(color.RGBA{255, 0, 0, 255}))
	}
}

func TestConvertDrawsAMapWhoseTilesLieAbove(t *testing.T) {
	inEmptyFolder(t, map[string]string{"tiles.png": redPNG(t, 8, 8), "maps/a.tmx": oneTileMap})
	t.Chdir("maps")
	succeed(t, "convert a.tmx -o a.png")
	img := readPNG(t, "a.png")
	check.Equal(t, "the pixels", [2]color.Color{img.At(7, 0), img.At(8, 0)}, [2]color.Color{color.NRGBA{}, color.NRGBA{255, 0, 0, 255}})
}

func TestConvertMirrorsAFolder(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"in/a.pi1": blankDegas, "in/a.png": redPNG(t, 320, 200), "in/deep/b.png": redPNG(t, 320, 200),
		"in/small.png": redPNG(t, 8, 8), "in/notes.json": "{}",
	})
	r := callWith(t.Context(), "convert in --format NEO -o out")
	check.Equal(t, "exit", r.code, exitFailure)
	hasAll(t, r.stderr, "small.png: the picture is 8x8", "1 of 4 files could not be converted")
	hasAll(t, listing(), "out/a.pi1.neo out/a.png.neo out/deep out/deep/b.neo")
	succeed(t, "convert in --format neo --fit -o out")
	succeed(t, "convert out -o back")
	hasAll(t, listing(), "back/deep/b.png back/small.png")
}

func TestWhatConvertRefuses(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"tiles.png": redPNG(t, 8, 8), "other.png": redPNG(t, 8, 8), "cut.png": redPNG(t, 8, 8)[:50], "maps/a.tmx": oneTileMap, "words/a.txt": "words",
		"resolution-8.neo": "\x00\x00\x00\x08" + strings.Repeat("\x00", 32124),
	})
	before := listing()
	for _, tt := range []struct {
		args string
		code int
		want string
	}{
		{"tiles.png -o a.pi1", exitFailure, "tiles.png: the picture is 8x8, and a .pi1 file is 320x200; add --fit"},
		{"resolution-8.neo -o a.png", exitFailure, "vconsole: resolution-8.neo: its resolution reads 8"},
		{"cut.png -o a.png", exitFailure, "vconsole: cut.png: this PNG file cannot be read"},
		{"words/a.txt -o a.png", exitFailure, "a.txt: this is not a picture"},
		{"words -o out", exitFailure, "holds no picture"},
		{"gone.png -o a.png", exitFailure, "vconsole: gone.png: "},
		{"tiles.png --palette gone.hex -o a.png", exitFailure, "vconsole: gone.hex: "},
		{"tiles.png --frame 2 -o a.png", exitFailure, "there is no frame 2"},
		{"tiles.png -o tiles.png", exitWrongCall, "a file being read"},
		{"maps/a.tmx -o tiles.png", exitWrongCall, "a file being read"},
		{"other.png --palette tiles.png -o tiles.png", exitWrongCall, "a file being read"},
		{"tiles.png a.png", exitWrongCall, "after -o"},
		{"tiles.png -o a.jpg", exitWrongCall, "png, pi1"},
		{"maps -o a.png", exitWrongCall, "needs a folder"},
		{"tiles.png --colours 5 -o a.pi2", exitWrongCall, "holds 4"},
		{"tiles.png --dither -o a.png", exitWrongCall, "needs --colours"},
	} {
		if r := callWith(t.Context(), "convert "+tt.args); r.code != tt.code || !strings.Contains(r.stderr, tt.want) {
			t.Errorf("%s: exit %d, %q", tt.args, r.code, r.stderr)
		}
	}
	check.Equal(t, "the files", listing(), before)
}

func TestConvertDrawsAnAsepriteFramesVisibleLayers(t *testing.T) {
	red, green, blue := color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.NRGBA{0, 0, 255, 255}
	dot := func(layer, x int, colour color.NRGBA) []byte {
		return asetest.Cel{Layer: layer, X: x}.Packed(1, 1, asetest.RGBA(colour))
	}
	header := asetest.Header{Width: 2, Height: 1}
	inEmptyFolder(t, map[string]string{
		"hero.aseprite": string(header.File(
			asetest.Frame(100, asetest.Layer{Name: "body"}.Chunk(), asetest.Layer{Name: "sketch", Hidden: true}.Chunk(), dot(0, 0, red), dot(1, 1, green)),
			asetest.Frame(100, dot(0, 1, blue)),
		)),
		"odd.ase": string(header.File(asetest.Frame(100, asetest.Layer{Name: "tint", Blend: 9}.Chunk(), dot(0, 0, red)))),
	})
	for flags, want := range map[string][2]color.Color{"": {red, color.NRGBA{}}, "--frame 2": {color.NRGBA{}, blue}} {
		succeed(t, "convert hero.aseprite -o a.png "+flags)
		img := readPNG(t, "a.png")
		check.Equal(t, "the pixels with "+flags, [2]color.Color{color.NRGBAModel.Convert(img.At(0, 0)), color.NRGBAModel.Convert(img.At(1, 0))}, want)
	}
	hasAll(t, callWith(t.Context(), "convert hero.aseprite --frame 3 -o a.png").stderr, "there is no frame 3")
	hasAll(t, callWith(t.Context(), "convert odd.ase -o a.png").stderr, "odd.ase", "tint")
}
