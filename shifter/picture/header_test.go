package picture_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/shifter/picture"
)

// withWords returns a blank file that has some words, by their offsets.
func withWords(size int, words map[int]uint16) []byte {
	data := make([]byte, size)
	for at, word := range words {
		binary.BigEndian.PutUint16(data[at:], word)
	}
	return data
}

func TestHeadersThatNoSTShowsAreRefusedWithTheirValue(t *testing.T) {
	for _, tt := range []struct {
		format picture.Format
		data   []byte
		want   string
	}{
		{picture.NEOchrome, withWords(32128, map[int]uint16{2: 8}), "resolution reads 8"},
		{picture.NEOchrome, withWords(32128, map[int]uint16{2: 0x100}), "resolution reads 256"},
		{picture.NEOchrome, withWords(57536, map[int]uint16{58: 416, 60: 276}), "416x276"},
		{picture.NEOchrome, withWords(32128, map[int]uint16{58: 416, 60: 276}), "416x276"},
		{picture.Degas, withWords(153634, map[int]uint16{0: 4}), "resolution reads $0004"},
		{picture.Degas, withWords(153606, map[int]uint16{0: 6}), "resolution reads $0006"},
		{picture.DegasElite, []byte("\x80\x04" + palette + strings.Repeat("\x81\x00", 1200)), "resolution reads $8004"},
		{picture.SpectrumPacked, padded("SPX\x02", 9000), "$5802"},
	} {
		if _, err := picture.Decode(bytes.NewReader(tt.data), tt.format); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%v: got %v, want %q", tt.format, err, tt.want)
		}
	}
}

func TestWhatIsNotShownIsNamed(t *testing.T) {
	for _, tt := range []struct {
		name   string
		format picture.Format
		data   []byte
		want   string
	}{
		{"no size", picture.NEOchrome, withWords(32128, nil), "[]"},
		{"spaces for a size", picture.NEOchrome, withWords(32128, map[int]uint16{58: 0x2020, 60: 0x2020}), "[]"},
		{"320x200 in mono", picture.NEOchrome, withWords(32128, map[int]uint16{2: 2, 4: 0xFCF, 58: 320, 60: 200}), "[]"},
		{"padding and junk bits", picture.Degas, withWords(32256, map[int]uint16{2: 0xF777}), "[]"},
		{"240 rows", picture.Degas, withWords(38434, map[int]uint16{0: 4}), "[its last 6400 bytes lie past the screen, and are not shown]"},
	} {
		if got := fmt.Sprint(decode(t, tt.data, tt.format).Warnings); got != tt.want {
			t.Errorf("%v with %s: got %s, want %s", tt.format, tt.name, got, tt.want)
		}
	}
}

func TestALongPackedFileUnderThePlainNameIsUnpacked(t *testing.T) {
	literal := "\x27" + strings.Repeat("\xFF", 40)
	p := decode(t, []byte("\x80\x00"+palette+strings.Repeat(literal, 800)), picture.Degas)
	if i := slices.IndexFunc(p.Screen[:], func(b byte) bool { return b != 0xFF }); i >= 0 {
		t.Errorf("byte %d of the screen is $%02X, want $FF", i, p.Screen[i])
	}
}
