package lha

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestCRC(t *testing.T) {
	if got := crc([]byte("123456789")); got != 0xBB3D {
		t.Errorf("crc = %04X, want BB3D", got)
	}
}

func TestPackedDataComesBackAndShrinks(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for round := range 40 {
		var data []byte
		for size := rng.IntN(1 << (round%18 + 1)); len(data) < size; {
			if from := len(data) - 1 - rng.IntN(9000); from >= 0 && round%2 == 0 {
				data = append(data, data[from:min(from+rng.IntN(400), len(data))]...)
			}
			data = append(data, byte(rng.ExpFloat64()*1.5)) // skewed, which makes deep trees
		}
		archive := Pack("A", data)
		if got, err := Unpack(archive, 1<<20); err != nil || !bytes.Equal(got, data) {
			t.Fatalf("round %d, %d bytes: %v", round, len(data), err)
		}
		if len(data) > 10000 && len(archive) > len(data)/2 {
			t.Errorf("round %d: %d bytes packed to %d", round, len(data), len(archive))
		}
	}
}

// The headers and the block are written from the format's description.
func TestHeaderLevelsAndQuirks(t *testing.T) {
	var w bitWriter
	for _, field := range [][2]int{{9, 16}, {0, 5}, {10, 5}, {256, 9}, {0, 4}, {0, 4}} {
		w.put(field[0], field[1])
	}
	for _, b := range []byte("123456789") {
		w.put(int(b), 8)
	}
	block := string(w.data)
	const sizes = "\x0F\x00\x00\x00\x09\x00\x00\x00TIME\x20"
	for name, archive := range map[string]string{
		"level 0":        "\x17?-lh5-" + sizes + "\x00\x01N\x3D\xBB" + block + "\x00",
		"overwritten":    "xx-lh5-xx" + sizes[2:] + "\x00\x01N\x3D\xBB" + block,
		"stored":         "\x17?-lh0-" + sizes + "\x00\x01N\x3D\xBB123456789",
		"level 1":        "\x1A?-lh5-" + sizes + "\x01\x01N\x3D\xBBU\x05\x00" + "ext\x00\x00" + block,
		"level 2":        "\x1A\x00-lh5-" + sizes + "\x02\x3D\xBBU\x00\x00" + block,
		"packed by Pack": string(Pack("N", []byte("123456789"))),
	} {
		if got, err := Unpack([]byte(archive), 100); string(got) != "123456789" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestBadArchives(t *testing.T) {
	good := Pack("N", bytes.Repeat([]byte("a tune goes round, "), 50))
	changed := func(at int, to string) []byte { return slices.Concat(good[:at], []byte(to), good[at+len(to):]) }
	for want, archive := range map[string][]byte{
		"cut short": good[:len(good)-9], "checksum": changed(23, "??"), "claims": changed(11, "\xFF\xFF\xFF\x7F"),
		"not supported": changed(2, "-lh7-"), "level": changed(20, "\x09"), "damaged": changed(27, "\xFF\xFF"),
	} {
		if _, err := Unpack(archive, 1<<20); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(Pack("N", bytes.Repeat([]byte("a tune goes round, "), 50)))
	f.Fuzz(func(t *testing.T, data []byte) {
		Unpack(data, 1<<16)
		if got, err := Unpack(Pack("N", data), len(data)); err != nil || !bytes.Equal(got, data) {
			t.Errorf("the data did not come back: %v", err)
		}
	})
}
