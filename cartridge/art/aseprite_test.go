package art_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/art"
	ase "github.com/vconsole/vconsole/internal/asetest"
	"github.com/vconsole/vconsole/internal/check"
)

var (
	none  = color.NRGBA{}
	red   = color.NRGBA{255, 0, 0, 255}
	green = color.NRGBA{0, 255, 0, 255}
	blue  = color.NRGBA{0, 0, 255, 255}
	white = color.NRGBA{255, 255, 255, 255}

	plainLayer = ase.Layer{Name: "plain"}.Chunk()
	oneByOne   = ase.Header{Width: 1, Height: 1}
)

func dot(c ase.Cel, colour color.NRGBA) []byte { return c.Packed(1, 1, ase.RGBA(colour)) }

func decode(t *testing.T, data []byte) *art.Aseprite {
	t.Helper()
	file, err := art.DecodeAseprite(data)
	check.Must(t, err)
	return file
}

func TestLayersAreDrawnTogether(t *testing.T) {
	second, third := ase.Cel{Layer: 1}, ase.Cel{Layer: 2}
	inGroup := ase.Layer{Depth: 1}.Chunk()
	halfGroup := [][]byte{ase.Layer{Group: true, Opacity: 128}.Chunk(), inGroup, inGroup, dot(second, red), dot(third, blue)}
	for _, tt := range []struct {
		name    string
		compose bool
		chunks  [][]byte
		want    color.NRGBA
	}{
		{"no cel", false, [][]byte{plainLayer}, none},
		{"back to front", false, [][]byte{plainLayer, plainLayer, dot(second, blue), dot(ase.Cel{}, red)}, blue},
		{"z wins a tie", false, [][]byte{plainLayer, plainLayer, dot(ase.Cel{Z: 1}, red), dot(second, blue)}, red},
		{"hidden, whatever its mode", false, [][]byte{ase.Layer{Hidden: true, Blend: 9}.Chunk(), dot(ase.Cel{}, red)}, none},
		{"a reference", false, [][]byte{ase.Layer{Reference: true}.Chunk(), dot(ase.Cel{}, red)}, none},
		{"after a hidden group", false, [][]byte{ase.Layer{Group: true, Hidden: true}.Chunk(), inGroup, plainLayer, dot(ase.Cel{Layer: 1, Z: 5}, red), dot(third, blue)}, blue},
		{"two opacities", false, [][]byte{ase.Layer{Opacity: 102}.Chunk(), dot(ase.Cel{Opacity: 85}, red)}, color.NRGBA{255, 0, 0, 34}},
		{"a fifth of blue", false, [][]byte{plainLayer, ase.Layer{Opacity: 51}.Chunk(), dot(ase.Cel{}, red), dot(second, blue)}, color.NRGBA{204, 0, 51, 255}},
		{"a group's opacity, not in use", false, halfGroup, blue},
		{"a group's opacity", true, halfGroup, color.NRGBA{0, 0, 255, 128}},
		{"raw, and over the edge", false, [][]byte{plainLayer, ase.Cel{X: -1, Y: -1}.Raw(2, 2, ase.RGBA(red, red, red, green))}, green},
		{"an unknown chunk", false, [][]byte{ase.Chunk(0x7777, []byte("?")), plainLayer, dot(ase.Cel{}, red)}, red},
	} {
		file := decode(t, ase.Header{Width: 1, Height: 1, ComposeGroups: tt.compose}.File(ase.Frame(0, tt.chunks...)))
		check.Equal(t, tt.name, colourAt(file.Frames[0].Image, 0, 0), tt.want)
	}
}

// The values are worked out from the W3C's formulas, for 0.2 0.4 0.8 below and 0.4 0.8 0.6 above.
func TestBlendModes(t *testing.T) {
	for mode, want := range map[int][3]uint8{
		1: {20, 82, 122}, 2: {133, 224, 235}, 3: {41, 163, 214}, 4: {51, 102, 153}, 5: {102, 204, 204},
		6: {85, 255, 255}, 7: {0, 64, 170}, 8: {41, 194, 214}, 10: {51, 102, 51}, 11: {112, 143, 112},
		12: {0, 151, 76}, 13: {66, 100, 168}, 14: {32, 134, 83}, 15: {129, 171, 255},
		16: {153, 255, 255}, 17: {0, 0, 51}, 18: {128, 128, 255},
	} {
		file := decode(t, oneByOne.File(ase.Frame(0, plainLayer, ase.Layer{Blend: mode}.Chunk(),
			dot(ase.Cel{}, color.NRGBA{51, 102, 204, 255}), dot(ase.Cel{Layer: 1}, color.NRGBA{102, 204, 153, 255}))))
		c := colourAt(file.Frames[0].Image, 0, 0)
		for gun, got := range [...]uint8{c.R, c.G, c.B} {
			if away := int(got) - int(want[gun]); away < -1 || away > 1 {
				t.Errorf("mode %d gives %v, want %v", mode, c, want)
			}
		}
	}
}

func TestIndexedFileKeepsItsPalette(t *testing.T) {
	header := ase.Header{Width: 4, Height: 1, Depth: 8, ClearIndex: 1}
	palette, cel := ase.Palette(red, green, red, blue), ase.Cel{}.Packed(3, 1, []byte{2, 1, 0})
	file := decode(t, header.File(ase.Frame(0, palette, plainLayer, cel), ase.Frame(30, ase.Palette(white, green, red), ase.Cel{X: 1}.Linked(0))))
	first, second := file.Frames[0].Image.(*image.Paletted), file.Frames[1].Image.(*image.Paletted)
	check.Equal(t, "the indices", fmt.Sprint(first.Pix, second.Pix), "[2 1 0 1] [1 2 1 0]")
	if want := (color.Palette{red, color.NRGBA{0, 255, 0, 0}, red, blue}); !slices.Equal(first.Palette, want) {
		t.Errorf("the palette is %v, want %v", first.Palette, want)
	}
	check.Equal(t, "a colour that the second frame changes", colourAt(second, 3, 0), white)
	check.Equal(t, "the times", fmt.Sprint(file.Frames[0].Milliseconds, file.Frames[1].Milliseconds), "70 30")

	file = decode(t, header.File(ase.Frame(0, palette, ase.Layer{Background: true}.Chunk(), cel)))
	check.Equal(t, "the clear index on a background", colourAt(file.Frames[0].Image, 1, 0), green)
	file = decode(t, header.File(ase.Frame(0, palette, ase.Layer{Opacity: 9}.Chunk(), cel)))
	check.Equal(t, "with an opacity", colourAt(file.Frames[0].Image, 0, 0), color.NRGBA{255, 0, 0, 9})
	sixBits := ase.Chunk(0x0011, []byte{1, 0, 2, 1, 63, 32, 0})
	file = decode(t, header.File(ase.Frame(0, sixBits, plainLayer, cel)))
	check.Equal(t, "an old palette", colourAt(file.Frames[0].Image, 0, 0), color.NRGBA{255, 130, 0, 255})
}

var tilemapFile = ase.Header{Width: 12, Height: 2, Depth: 8}.File(ase.Frame(0,
	ase.TileSet(2, 2, 2, []byte{9, 9, 9, 9, 1, 2, 3, 4}), ase.Layer{Tilemap: true}.Chunk(),
	ase.Cel{}.Tiles(6, 1, 1|ase.FlipX, 1|ase.FlipY, 1|ase.FlipDiagonal, 0, 7)))

func TestTilemapLayer(t *testing.T) {
	pixels := decode(t, tilemapFile).Frames[0].Image.(*image.Paletted).Pix
	check.Equal(t, "the rows", fmt.Sprint(pixels[:12], pixels[12:]), "[1 2 2 1 3 4 1 3 0 0 0 0] [3 4 4 3 1 2 2 4 0 0 0 0]")
}

func TestTimelines(t *testing.T) {
	file := &art.Aseprite{Frames: []art.Frame{{Milliseconds: 5}, {Milliseconds: 1}, {Milliseconds: 2}, {Milliseconds: 1}}}
	// Each character is a millisecond. A letter is a frame that stays, with b for 1.
	for want, tag := range map[string]art.Tag{
		"122312231223": {First: 1, Last: 3},
		"32213221bbbb": {First: 1, Last: 3, Direction: art.Reverse, Repeats: 2},
		"122322122322": {First: 1, Last: 3, Direction: art.PingPong},
		"1223dddddddd": {First: 1, Last: 3, Direction: art.PingPong, Repeats: 1},
		"3221223221bb": {First: 1, Last: 3, Direction: art.PingPongReverse, Repeats: 3},
		"2222cccccccc": {First: 2, Last: 2, Direction: art.PingPong, Repeats: 2},
	} {
		timeline, got := file.Timeline(tag), ""
		for now := range int64(len(want)) {
			frame, over := timeline.At(now)
			got += map[bool]string{false: "0123", true: "abcd"}[over][frame : frame+1]
		}
		check.Equal(t, fmt.Sprint(tag), got, want)
	}
}

func TestBadFilesAreRefusedInLittleMemory(t *testing.T) {
	one := func(chunks ...[]byte) []byte { return oneByOne.File(ase.Frame(0, chunks...)) }
	spoilt := one(plainLayer, dot(ase.Cel{}, red))
	spoilt[len(spoilt)-1]++
	large := ase.Header{Width: 4096, Height: 4096, ComposeGroups: true}
	var nested [][]byte
	for depth := range 18 {
		nested = append(nested, ase.Layer{Group: true, Depth: depth}.Chunk())
	}
	for _, tt := range []struct {
		want string
		data []byte
	}{
		{"not an Aseprite file", []byte("GIF89a")},
		{`layer "glow" has the blend mode soft light`, one(ase.Layer{Name: "glow", Blend: 9}.Chunk())},
		{"blend mode number 40", one(ase.Layer{Blend: 40}.Chunk())},
		{"the most is 4096x4096", ase.Header{Width: 5000, Height: 1}.File(ase.Frame(0))},
		{"2 frames of 4096x4096", large.File(ase.Frame(0), ase.Frame(0))},
		{"merge some", large.File(ase.Frame(0, nested[:3]...))},
		{"merge some", large.File(ase.Frame(0, ase.TileSet(1, 4096, 1, make([]byte, 4*4096)), ase.Layer{Tilemap: true, Blend: 1}.Chunk(), plainLayer,
			ase.Cel{}.Tiles(1, make([]uint32, 4096)...), dot(ase.Cel{Layer: 1}, red)))},
		{"16 deep", one(nested...)},
		{"1024 layers", one(slices.Repeat([][]byte{plainLayer}, 1025)...)},
		{"16777216 pixels in all", one(plainLayer, ase.Cel{}.Packed(65535, 65535, nil))},
		{`layer "plain": the file is damaged`, one(plainLayer, ase.Cel{}.Packed(4000, 4000, nil))},
		{"damaged", spoilt},
		{"damaged", one(plainLayer, ase.Cel{}.Linked(0))},
		{"in another file", one(ase.TileSet(1, 1, 1, nil), ase.Layer{Tilemap: true}.Chunk(), ase.Cel{}.Tiles(1, 0))},
	} {
		var err error
		used := allocatedBy(func() { _, err = art.DecodeAseprite(tt.data) })
		if !strings.Contains(fmt.Sprint(err), tt.want) || used > 1<<20 {
			t.Errorf("got %v after allocating %d bytes, want %q", err, used, tt.want)
		}
	}
}

func allocatedBy(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestOnlyACelsOwnPixelsAreUnpacked(t *testing.T) {
	bomb := oneByOne.File(ase.Frame(0, plainLayer, ase.Cel{}.Packed(1, 1, bytes.Repeat([]byte{255}, 4<<20))))
	if used := allocatedBy(func() { decode(t, bomb) }); used > 1<<20 {
		t.Errorf("one pixel took %d bytes", used)
	}
}

func TestEveryCutIsRefused(t *testing.T) {
	for size := range len(heroFile) {
		if _, err := art.DecodeAseprite(heroFile[:size]); err == nil {
			t.Fatalf("the first %d of %d bytes are taken for a file", size, len(heroFile))
		}
	}
}

func FuzzDecodeAseprite(f *testing.F) {
	f.Add(heroFile)
	f.Add(tilemapFile)
	f.Add(ase.Header{Width: 2, Height: 1, Depth: 16, ComposeGroups: true}.File(ase.Frame(0,
		ase.Layer{Group: true, Blend: 13}.Chunk(), ase.Layer{Depth: 1}.Chunk(), ase.Cel{Layer: 1}.Raw(1, 1, []byte{9, 200})),
		ase.Frame(0, ase.Cel{Layer: 1, X: 1}.Linked(0))))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := art.DecodeAseprite(data)
		if err != nil {
			return
		}
		for _, img := range file.Images() {
			check.Equal(t, "a frame's size", img.Bounds().Size(), file.Size)
			img.At(file.Size.X-1, file.Size.Y-1)
		}
		for _, tag := range file.Tags {
			if frame, _ := file.Timeline(tag).At(12345); frame < tag.First || frame > tag.Last {
				t.Errorf("%v shows frame %d", tag, frame)
			}
		}
	})
}
