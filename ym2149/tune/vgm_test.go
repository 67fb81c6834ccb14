package tune_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// vgmFile builds a file whose clock is 100 times the rate of its waits. A '|' among
// the commands marks the loop.
func vgmFile(commands string) []byte {
	le, header := binary.LittleEndian, make([]byte, 0x80)
	copy(header, "Vgm ")
	le.PutUint32(header[0x08:], 0x151)
	le.PutUint32(header[0x34:], 0x4C)
	le.PutUint32(header[0x74:], 4410000)
	header[0x78] = 0x10
	if loop := strings.Index(commands, "|"); loop >= 0 {
		le.PutUint32(header[0x1C:], uint32(0x80+loop-0x1C))
	}
	return append(header, strings.Replace(commands, "|", "", 1)...)
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	w.Write(data)
	w.Close()
	return packed.Bytes()
}

func TestVGMCommands(t *testing.T) {
	file := vgmFile("\xA0\x08\x01\x72|\xA0\x08\x02\x62\xA0\x88\x09\xA0\x0E\x09\x50\x00\x67\x66\x00\x02\x00\x00\x80ab\x85\xA0\x08\x03\x61\x04\x00\x66")
	for _, data := range [][]byte{file, append(gzipped(file), 0, 0), file[:len(file)-1]} {
		decoded := decode(t, data)
		check.Equal(t, "R8", history(decoded, 8, 149000), "0:1 300:2 74300:3 74700:2 148700:3")
		check.Equal(t, "length and loop", [2]int64{decoded.Length, decoded.Loop}, [2]int64{74700, 300})
		check.Equal(t, "warnings", fmt.Sprint(decoded.Warnings), "[its part for a chip that its header lacks (second AY) is not played its part for another chip (unknown) is not played]")
	}
	check.Equal(t, "an AY", decode(t, changed(file, 0x78, "\x01")).Model, ym2149.AY8910)
	check.Equal(t, "a halved clock", decode(t, changed(file, 0x79, "\x10")).Clock, 2205000)
}

func TestVGMLoopsThatAreNone(t *testing.T) {
	for name, commands := range map[string]string{
		"no time": "\xA0\x08\x0F\x63|\xA0\x00\x01\x66", "inside a command": "\xA0|\x08\x0F\x63\x66", "at the end": "\xA0\x08\x0F\x63|\x66",
	} {
		decoded := decode(t, vgmFile(commands))
		check.Equal(t, name, decoded.Loop, tune.NoLoop)
		check.Equal(t, name+": it is said", strings.Contains(fmt.Sprint(decoded.Warnings), "so it plays once"), true)
		check.Equal(t, name+": it falls silent", history(decoded, 8, 1e9), "0:15 88200:0")
	}
	check.Equal(t, "a loop with no write", history(decode(t, vgmFile("\xA0\x08\x0F|\x63\x66")), 8, 1e15), "0:15")
}

func TestBadVGMFiles(t *testing.T) {
	good := changed(vgmFile("\xA0\x08\x0F\x63\x63\x66"), 0x18, "\xE4\x06")
	refused(t, good[:0x30], "cut short")
	refused(t, good[:0x70], "cut short")
	refused(t, good[:0x84], "cut short")
	refused(t, gzipped(good)[:30], "cut short")
	refused(t, changed(gzipped(good), 14, "zzzz"), "gzip archive")
	refused(t, gzipped([]byte("some other file")), "not a YM, VGM")
	refused(t, gzipped(append(good, make([]byte, tune.MaxVGMSize)...)), "limit of 64 MiB")
	refused(t, changed(changed(good, 0x74, "\x00\x00\x00\x00"), 0x0C, "\x01"), "another chip (SN76489)")
	refused(t, changed(good, 0x74, "\x01\x00\x00\x00"), "clock of 1 Hz")
	refused(t, changed(good, 0x83, "\x05"), "no command $05, at offset $83")
	refused(t, vgmFile("\xA0\x08\x0F\x66"), "no time")
	refused(t, vgmFile(strings.Repeat("\x61\xFF\xFF", 60000)), "24 hours")
	refused(t, vgmFile(strings.Repeat("\xA0\x00\x00", 140000)), "commands within")
}

func streamOf(writes []ym2149.Write) tune.Stream {
	return func(until int64) ([]ym2149.Write, error) {
		n := 0
		for n < len(writes) && writes[n].Time < until {
			n++
		}
		due := writes[:n]
		writes = writes[n:]
		return due, nil
	}
}

func TestWrittenVGMKeepsEveryWriteAtItsTime(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	var writes []ym2149.Write
	for time := int64(1000); len(writes) < 2000; {
		time += rng.Int64N([]int64{500, 50000, 4e6}[rng.IntN(20)/9])
		writes = append(writes, ym2149.Write{Time: time, Reg: ym2149.RegEnvelopeShape, Value: uint8(rng.IntN(16))})
	}
	info := tune.Info{
		Title: "𝄞 Mélodie", Author: "作者", Game: "G", System: "S", Date: "1989", Comment: "C",
		Clock: 1764000, Model: ym2149.AY8910, FrameRate: 60, Length: (writes[1999].Time/40 + 500) * 40, Loop: 40 * 12345,
	}
	f, err := os.Create(filepath.Join(t.TempDir(), "a.vgm"))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	check.Equal(t, "WriteVGM", tune.WriteVGM(f, info, streamOf(writes)), nil)
	file, _ := os.ReadFile(f.Name())
	for at, want := range map[int]int64{0x04: int64(len(file) - 4), 0x18: info.Length / 40, 0x20: info.Length/40 - 12345} {
		check.Equal(t, fmt.Sprintf("field %#x", at), int64(binary.LittleEndian.Uint32(file[at:])), want)
	}

	decoded := decode(t, file)
	check.Equal(t, "info", decoded.Info, info)
	got := slices.DeleteFunc(decoded.Play().Until(info.Length), func(w ym2149.Write) bool { return w.Time == 0 || w.Reg != ym2149.RegEnvelopeShape })
	check.Equal(t, "writes", len(got), len(writes))
	for i, w := range got {
		if w.Value != writes[i].Value || math.Abs(float64(w.Time-writes[i].Time)) > 20 {
			t.Fatalf("write %d is %+v, want %+v within half a sample", i, w, writes[i])
		}
	}
}

func TestWrittenYMCountsWhatItLoses(t *testing.T) {
	info := tune.Info{Title: "Ünï", Author: "作者", Clock: 2e6, FrameRate: 50, Length: 4 * 40000, Loop: 40000}
	var file bytes.Buffer
	lossy, err := tune.WriteYM(&file, info, streamOf([]ym2149.Write{
		{Time: 0, Reg: 8, Value: 3}, {Time: 20, Reg: 8, Value: 4}, // corrected at once
		{Time: 39990, Reg: 13, Value: 8},                                  // a hair early for frame 1
		{Time: 80000, Reg: 8, Value: 5}, {Time: 100000, Reg: 8, Value: 6}, // half a frame apart
	}))
	check.Equal(t, "error", err, nil)
	check.Equal(t, "lossy frames", lossy, 1)
	decoded := decode(t, file.Bytes())
	check.Equal(t, "format", decoded.Format, "YM6, packed")
	check.Equal(t, "info", decoded.Info, info)
	check.Equal(t, "R8", history(decoded, 8, info.Length), "0:4 40000:4 80000:6 120000:6")
	check.Equal(t, "R13", history(decoded, 13, info.Length), "40000:8")
}

func FuzzVGM(f *testing.F) {
	file := vgmFile("\xA0\x08\x01\x72|\xA0\x0D\x02\x62\x50\x00\x67\x66\x00\x01\x00\x00\x00a\x61\x04\x00\x66Gd3 \x00\x01\x00\x00\x04\x00\x00\x00T\x00\x00\x00")
	fm := withClock(vgmFile("\x55\x2E\x00\x31\x65\x55\x08\x0F\xA5\x08\x0F\x55\x28\xF0\x63\x66"), 0x44, 4_000_000|1<<30)
	fuzzReader(f, changed(file, 0x14, "\x82"), gzipped(file), fm)
}
