package picture_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/shifter/picture"
)

func chunk(kind, data string) string {
	return kind + string(binary.BigEndian.AppendUint32(nil, uint32(len(data)))) + data + "\x00"[:len(data)%2]
}

func header(width, height int, planes, masking, packing byte) string {
	return chunk("BMHD", string([]byte{byte(width >> 8), byte(width), byte(height >> 8), byte(height), 0, 0, 0, 0, planes, masking, packing, 0, 0, 1, 1, 1, 0, 0, 0, 0}))
}

func ilbm(chunks ...string) string { return chunk("FORM", "ILBM"+strings.Join(chunks, "")) }

var fourColours = chunk("CMAP", "\x00\x00\x00\xE0\x00\x00\x00\xE0\x00\xE0\x00\x00")

// Each of these is 18x3, and holds wantIndices.
var iffSamples = map[string]string{
	"plain": ilbm(header(18, 3, 2, 0, 0), chunk("ANNO", "odd"), fourColours,
		chunk("BODY", "\xA0\x00\x80\x00"+"\x60\x00\x00\x00"+"\x00\x00\x80\x00"+"\xFF\xFF\x00\x00"+"\x00\x00\x80\x00"+"\xFF\xFF\x40\x00")),
	"by rows": ilbm(header(18, 3, 2, 0, 1), fourColours,
		chunk("BODY", "\x03\xA0\x00\x80\x00"+"\x00\x60\xFE\x00\x80"+"\xFF\x00\x01\x80\x00"+"\xFF\xFF\xFF\x00"+"\x03\x00\x00\x80\x00"+"\xFF\xFF\x01\x40\x00")),
	"by columns": ilbm(header(18, 3, 2, 0, 2), fourColours, chunk("BODY",
		chunk("VDAT", "\x00\x06\xFF\x02\x01\x00"+"\xA0\x00"+"\x00\x00"+"\x00\x03\x80\x00")+
			chunk("VDAT", "\x00\x04\x00\xFD"+"\x00\x03\x60\x00\xFF\xFF\xFF\xFF"+"\x00\x00\x00\x00\x40\x00"))),
	"chunky": chunk("FORM", "PBM "+header(18, 3, 8, 0, 0)+fourColours+chunk("BODY", strings.Map(func(digit rune) rune { return digit - '0' }, wantIndices))),
}

const wantIndices = "123000000000000010" + "222222222222222210" + "222222222222222212"

func loadIFF(file string) (image.Image, error) {
	return picture.LoadImage(fstest.MapFS{"a.IFF": {Data: []byte(file)}}, "a.IFF")
}

func TestIFFInEachPacking(t *testing.T) {
	for name, file := range iffSamples {
		img, err := loadIFF(file)
		check.Must(t, err)
		indexed := img.(*image.Paletted)
		check.Equal(t, name, strings.Map(func(index rune) rune { return index + '0' }, string(indexed.Pix)), wantIndices)
		check.Equal(t, name+"'s palette", fmt.Sprint(indexed.Palette), "[{0 0 0 255} {224 0 0 255} {0 224 0 255} {224 0 0 255}]")

		screen := decode(t, []byte(file), picture.IFF).Image()
		check.Equal(t, name+" in the screen's middle", screen.At(152, 98), color.Color(shifter.RGBA(0x070)))
		for size := range len(file) - 2 {
			if _, err := loadIFF(file[:size]); err == nil {
				t.Errorf("%s opens with only %d of %d bytes", name, size, len(file))
			}
		}
	}
}

func TestIFFOfDeluxePaintST(t *testing.T) {
	p, err := picture.Load(os.DirFS("testdata"), "columns.iff")
	check.Must(t, err)
	img := p.Image().(*image.Paletted)
	check.Equal(t, "colour 1", p.Palette[1], 0x700)
	check.Equal(t, "pixels", string(img.Pix), strings.Repeat(strings.Repeat("\x00", 160)+strings.Repeat("\x01", 160), 200))
}

func TestIFFModesAndMasks(t *testing.T) {
	planes := func(firstBytes ...byte) string {
		var body []byte
		for _, b := range firstBytes {
			body = append(body, b, 0)
		}
		return chunk("BODY", string(body))
	}
	trueColour := make([]byte, 24)
	trueColour[0], trueColour[9], trueColour[23] = 0x80, 0x80, 0x40
	for _, tt := range []struct{ name, file, want string }{
		{"no palette", ilbm(header(2, 1, 2, 0, 0), planes(0xC0, 0x40)), "{85 85 85 255} {255 255 255 255}"},
		{"a mask", ilbm(header(2, 1, 1, 1, 0), fourColours, planes(0xC0, 0x80)), "{224 0 0 255} {224 0 0 0}"},
		{"a clear colour", ilbm(header(2, 1, 1, 2, 0), fourColours, planes(0x80)), "{224 0 0 0} {0 0 0 255}"},
		{"half bright", ilbm(header(2, 1, 6, 0, 0), fourColours, chunk("CAMG", "\x00\x00\x00\x80"), planes(0xC0, 0, 0, 0, 0, 0x40)), "{224 0 0 255} {112 0 0 255}"},
		{"HAM", ilbm(header(2, 1, 6, 0, 0), fourColours, chunk("CAMG", "\x00\x00\x08\x00"), planes(0xC0, 0x40, 0, 0, 0x40, 0)), "{224 0 0 255} {224 0 51 255}"},
		{"24 planes", ilbm(header(2, 1, 24, 0, 0), planes(trueColour...)), "{1 2 0 255} {0 0 128 255}"},
	} {
		img, err := loadIFF(tt.file)
		check.Must(t, err)
		check.Equal(t, tt.name, fmt.Sprint(img.At(0, 0), img.At(1, 0)), tt.want)
	}
}

func TestAnIFFPaletteIsAnSTEsOnlyIfItIsFiner(t *testing.T) {
	for colour, want := range map[string]uint16{"\xE0\x20\x00": 0x710, "\xFF\x24\x49": 0x712, "\xF0\x10\xE0": 0xF87, "\xFF\x11\x29": 0xF81} {
		p := decode(t, []byte(ilbm(header(1, 1, 1, 0, 0), chunk("CMAP", colour), chunk("BODY", "\x00\x00"))), picture.IFF)
		check.Equal(t, fmt.Sprintf("% X", colour), p.Palette[0], want)
	}
}

func TestBadIFFs(t *testing.T) {
	body := chunk("BODY", strings.Repeat("\xFF", 600))
	for want, file := range map[string]string{
		"a PNG file":      "\x89PNG and so on",
		`"8SVX"`:          chunk("FORM", "8SVX"),
		"5000x1":          ilbm(header(5000, 1, 1, 0, 0), body),
		"12 planes":       ilbm(header(1, 1, 12, 0, 0), body),
		"number 3":        ilbm(header(1, 1, 1, 0, 3), body),
		"no chunk VDAT":   ilbm(header(1, 1, 1, 0, 2), body),
		"SHAM":            ilbm(header(1, 1, 1, 0, 0), chunk("SHAM", ""), body),
		"in 32 colours":   ilbm(header(1, 1, 5, 0, 0), body),
		"convert FILE --": ilbm(header(641, 1, 1, 0, 0), body),
	} {
		if _, err := picture.Decode(strings.NewReader(file), picture.IFF); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzIFF(f *testing.F) {
	for _, file := range iffSamples {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if img, err := loadIFF(string(data)); err == nil {
			if indexed, ok := img.(*image.Paletted); ok && int(slices.Max(indexed.Pix)) >= len(indexed.Palette) {
				t.Error("a pixel's index lies past the palette")
			}
		}
		if p, err := picture.Decode(bytes.NewReader(data), picture.IFF); err == nil {
			p.PaletteAfter(1e9)
		}
	})
}
