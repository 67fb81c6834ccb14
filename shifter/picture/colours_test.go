package picture_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/shifter/picture"
)

func TestTheFourthBitIsTheLowest(t *testing.T) {
	words := map[int]uint16{}
	for n := range uint16(16) {
		words[2+2*int(n)] = n * 0x111
	}
	for n, got := range decode(t, withWords(32034, words), picture.Degas).Image().(*image.Paletted).Palette {
		grey := uint8(n&7<<1|n>>3) * 17
		check.Equal(t, fmt.Sprint("colour ", n), got, color.Color(color.RGBA{grey, grey, grey, 255}))
	}
	check.Equal(t, "bits that medium resolution does not show", decode(t, withWords(32034, map[int]uint16{0: 1, 10: 0x888}), picture.Degas).STE(), false)
}

func TestCycling(t *testing.T) {
	ranged := func(kind, fields string) []byte {
		return []byte(ilbm(header(1, 1, 1, 0, 0), chunk(kind, fields), chunk("BODY", "\x00\x00")))
	}
	for _, tt := range []struct {
		format picture.Format
		data   []byte
		want   string
	}{
		{picture.Degas, withWords(32066, map[int]uint16{32042: 5, 32050: 1}), "[]"},
		{picture.Degas, withWords(32066, map[int]uint16{32036: 2, 32044: 5, 32052: 2, 32060: 122}), "[{2 5 false 100000}]"},
		{picture.Degas, withWords(32066, map[int]uint16{32042: 5, 32058: 128}), "[{0 5 true 16666}]"},
		{picture.Degas, withWords(32066, map[int]uint16{32042: 16}), "[]"},
		{picture.NEOchrome, withWords(32128, map[int]uint16{48: 0x808F, 50: 0x0003}), "[]"},
		{picture.NEOchrome, withWords(32128, map[int]uint16{48: 0x808F, 50: 0x80FD}), "[{8 15 true 60000}]"},
		{picture.IFF, ranged("CRNG", "\x00\x00\x20\x00\x00\x03\x01\x04"), "[{1 4 true 33333}]"},
		{picture.IFF, ranged("CRNG", "\x00\x00\x20\x00\x00\x00\x01\x04"), "[]"},
		{picture.IFF, ranged("CCRT", "\x00\x01\x02\x03\x00\x00\x00\x01\x00\x00\x00\x05\x00\x00"), "[{2 3 false 1000005}]"},
	} {
		check.Equal(t, tt.format.String(), fmt.Sprint(decode(t, tt.data, tt.format).Cycles), tt.want)
	}
	p := picture.Picture{Palette: [16]uint16{0, 1, 2, 3, 4, 5, 6}, Cycles: []picture.Cycle{{First: 1, Last: 3, StepMicros: 10}, {First: 4, Last: 6, Down: true, StepMicros: 4}}}
	check.Equal(t, "one step up and four down", p.PaletteAfter(19), [16]uint16{0, 3, 1, 2, 5, 6, 4})
}

func TestEachFormatKeepsPixelsSTEColoursAndCycling(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, format := range []picture.Format{picture.Degas, picture.DegasElite, picture.NEOchrome, picture.Spectrum, picture.SpectrumPacked} {
		p := new(picture.Picture)
		for at := 160; at < len(p.Screen); { // Runs of all lengths lie between stretches of noise.
			at += rng.IntN(700)
			for end := min(at+rng.IntN(700), len(p.Screen)); at < end; at++ {
				p.Screen[at] = byte(rng.IntN(5) * 63)
			}
		}
		if format.MaxCycles() > 0 {
			p.Palette, p.Cycles = [16]uint16{0x123, 0xF8F, 15: 0x777}, []picture.Cycle{{First: 2, Last: 9, Down: true, StepMicros: 100_000}}
		} else {
			p.Rows = make([][3][16]uint16, 200)
			for range 5000 {
				p.Rows[1+rng.IntN(199)][rng.IntN(3)][rng.IntN(15)] = uint16(rng.IntN(4096))
			}
		}
		var file bytes.Buffer
		check.Must(t, picture.Encode(&file, p, format))
		check.Equal(t, format.String()+" comes back the same", fmt.Sprint(decode(t, file.Bytes(), format)) == fmt.Sprint(p), true)
	}
}

func TestPackedDegasEndsAPacketEvery40Bytes(t *testing.T) {
	var file bytes.Buffer
	check.Must(t, picture.Encode(&file, new(picture.Picture), picture.DegasElite))
	want := bytes.Join([][]byte{padded("\x80", 34), bytes.Repeat([]byte{257 - 40, 0}, 800), make([]byte, 16), bytes.Repeat([]byte{0, 1}, 4), make([]byte, 8)}, nil)
	check.Equal(t, "the file is as described", bytes.Equal(file.Bytes(), want), true)
}
