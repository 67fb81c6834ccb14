package tune_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// ymFile builds a YM5 or YM6 file from the format's description. Its clock is the
// timer's, so that both count alike: a frame is 49,152.
type ymFile struct {
	version     string
	frames      []tune.Frame
	drums       []string
	flags, loop uint32
	title       string
}

const frameTime = 49152

func planes(frames []tune.Frame, registers int) (data []byte) {
	for reg := range registers {
		for _, f := range frames {
			data = append(data, f[reg])
		}
	}
	return data
}

func (y ymFile) bytes() []byte {
	data, _ := binary.Append([]byte(y.version+"LeOnArD!"), binary.BigEndian, struct {
		Frames, Flags uint32
		Drums         uint16
		Clock         uint32
		Rate          uint16
		Loop          uint32
		Skip          uint16
	}{uint32(len(y.frames)), y.flags ^ 1, uint16(len(y.drums)), 2457600, 50, y.loop, 0})
	for _, drum := range y.drums {
		data = append(binary.BigEndian.AppendUint32(data, uint32(len(drum))), drum...)
	}
	return slices.Concat(data, []byte(y.title+"\x00Author\x00Comment\x00"), planes(y.frames, 16), []byte("End!"))
}

func decode(t testing.TB, data []byte) *tune.Tune {
	t.Helper()
	decoded, err := tune.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// history lists a register's writes up to a time, as time:value.
func history(t *tune.Tune, reg ym2149.Reg, until int64) string {
	var list []string
	for _, w := range t.Play().Until(until) {
		if w.Reg == reg {
			list = append(list, fmt.Sprintf("%d:%d", w.Time, w.Value))
		}
	}
	return strings.Join(list, " ")
}

func TestFramesLoopAndShape(t *testing.T) {
	frames := []tune.Frame{{0: 1, 13: 0xF9}, {0: 2, 13: 0xFF}, {0: 3, 13: 9}}
	decoded := decode(t, ymFile{version: "YM6!", frames: frames, loop: 1}.bytes())
	check.Equal(t, "info", decoded.Info, tune.Info{Author: "Author", Comment: "Comment", Clock: 2457600, FrameRate: 50, Length: 3 * frameTime, Loop: frameTime})
	check.Equal(t, "R0", history(decoded, 0, 5*frameTime), "0:1 49152:2 98304:3 147456:2 196608:3")
	check.Equal(t, "R13", history(decoded, 13, 3*frameTime), "0:9 98304:9")
	check.Equal(t, "a loop past the end", decode(t, ymFile{version: "YM5!", frames: frames, loop: 3}.bytes()).Loop, 0)
}

func TestEffects(t *testing.T) {
	// Each timer divides by 100 and counts 200: a tick every 20,000.
	slot1 := func(code, volume uint8) tune.Frame {
		return tune.Frame{1: code, 6: 6 << 5, 14: 200, 9: volume, 13: 0xFF}
	}
	slot2 := func(code, volume uint8) tune.Frame {
		return tune.Frame{3: code, 8: 6 << 5, 15: 200, 9: volume, 13: 0xFF}
	}
	plain := tune.Frame{9: 5, 13: 0xFF}
	const volumeB, shape = ym2149.RegVolumeB, ym2149.RegEnvelopeShape
	for _, tt := range []struct {
		name    string
		file    ymFile
		reg     ym2149.Reg
		want    string
		effects tune.Effects
	}{
		{"a SID voice keeps its phase", ymFile{version: "YM6!", frames: []tune.Frame{slot1(0x20, 12), slot1(0x20, 11), plain}},
			volumeB, "0:12 20000:0 40000:12 49152:11 60000:0 80000:11 98304:5", tune.SIDVoice},
		{"YM5's first slot is always SID", ymFile{version: "YM5!", frames: []tune.Frame{slot1(0xE0, 12), plain, plain}},
			volumeB, "0:12 20000:0 40000:12 49152:5 98304:5", tune.SIDVoice},
		{"sinus SID", ymFile{version: "YM6!", frames: []tune.Frame{slot2(0xA0, 8), slot2(0xA0, 8), plain}},
			volumeB, "0:8 20000:7 40000:4 49152:4 60000:1 80000:0 98304:5", tune.SinusSID},
		{"sync-buzzer", ymFile{version: "YM6!", frames: []tune.Frame{slot1(0xE0, 0x1C), plain, plain}},
			shape, "20000:12 40000:12", tune.SyncBuzzer},
		{"a drum runs on", ymFile{version: "YM5!", drums: []string{"", "\xFF\x4D\x13\x00"}, frames: []tune.Frame{slot2(0x20, 1), plain, plain}},
			volumeB, "0:15 20000:12 40000:8 49152:8 60000:0 98304:5", tune.Digidrum},
		{"and shuts tone and noise off", ymFile{version: "YM6!", drums: []string{"abcd"}, frames: []tune.Frame{slot1(0x60, 0), plain, plain}},
			ym2149.RegMixer, "0:18 49152:18 98304:0", tune.Digidrum},
		{"a 4-bit drum", ymFile{version: "YM6!", flags: 4, drums: []string{"\xF3\x09"}, frames: []tune.Frame{slot2(0x60, 0), plain, plain}},
			volumeB, "0:3 20000:9 49152:5 98304:5", tune.Digidrum},
		{"empty and absent drums", ymFile{version: "YM5!", drums: []string{""}, frames: []tune.Frame{slot2(0x20, 0), slot2(0x20, 7), plain}},
			volumeB, "0:0 49152:7 98304:5", 0},
		{"a stopped timer", ymFile{version: "YM6!", frames: []tune.Frame{{1: 0x20, 9: 3}, plain, plain}},
			volumeB, "0:3 49152:5 98304:5", 0},
	} {
		decoded := decode(t, tt.file.bytes())
		var again bytes.Buffer
		lossy, err := decoded.WriteYM(&again, decoded.Info)
		check.Equal(t, "writing", err == nil && lossy == 0, true)
		for _, version := range []*tune.Tune{decoded, decode(t, again.Bytes())} {
			check.Equal(t, tt.name, history(version, tt.reg, 3*frameTime), tt.want)
			check.Equal(t, tt.name+": effects", version.Effects, tt.effects)
		}
	}
}

func TestOldVersions(t *testing.T) {
	frames := []tune.Frame{{1: 0xF3, 6: 0xE1, 10: 9, 11: 7, 12: 100, 13: 0}, {10: 0x82, 11: 8, 12: 100, 13: 0xFF}}
	ym3b := decode(t, slices.Concat([]byte("YM3b"), planes(frames, 14), []byte{1, 0, 0, 0}))
	check.Equal(t, "YM3b", ym3b.Info, tune.Info{Clock: 2e6, FrameRate: 50, Length: 80000, Loop: 40000})
	check.Equal(t, "junk is no effect", history(ym3b, 1, 40000), "0:3")

	ym2 := decode(t, append([]byte("YM2!"), planes(frames, 14)...))
	for reg, want := range map[ym2149.Reg]string{10: "0:9 40000:0", 11: "0:7 40000:7", 12: "0:0 40000:0", 13: "0:10"} {
		check.Equal(t, fmt.Sprint("YM2's R", reg), history(ym2, reg, 80000), want)
	}
	check.Equal(t, "the drums are named", strings.Contains(fmt.Sprint(ym2.Warnings), "built-in drums"), true)
}

func TestQuirks(t *testing.T) {
	frames := make([]tune.Frame, 600)
	for i := range frames {
		frames[i] = tune.Frame{uint8(i), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}
	}
	good := ymFile{version: "YM6!", frames: frames}.bytes()
	records := ymFile{version: "YM6!", frames: frames, flags: 1}.bytes()
	wrongFlag := slices.Clone(records)
	for i, f := range frames {
		copy(records[len(records)-4-16*(600-i):], f[:])
	}
	for name, data := range map[string][]byte{
		"no End!": good[:len(good)-4], "padding": append(slices.Clone(good), "spare"...), "records": records, "the wrong flag": wrongFlag,
		"written short": append(slices.Clone(good[:len(good)-100]), "End!"...),
	} {
		check.Equal(t, name, slices.Equal(decode(t, data).Frames(), frames), true)
	}
	for stored, want := range map[string]string{"H\xFClsbeck": "Hülsbeck", "H\x81lsbeck": "Hülsbeck", " a\x1B\r\n b  ": "a b"} {
		check.Equal(t, "title", decode(t, ymFile{version: "YM5!", frames: frames, title: stored}.bytes()).Title, want)
	}
}

// refused also holds that a claim, however large, costs little memory.
func refused(t *testing.T, data []byte, want string) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := tune.Decode(bytes.NewReader(data))
	runtime.ReadMemStats(&after)
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v, want one line with %q", err, want)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > 4<<20 {
		t.Errorf("%s: refusing took %d bytes", want, used)
	}
}

func changed(data []byte, at int, to string) []byte {
	return slices.Concat(data[:at], []byte(to), data[at+len(to):])
}

func TestBadYMFiles(t *testing.T) {
	good := ymFile{version: "YM6!", frames: make([]tune.Frame, 100), drums: []string{"drum"}}.bytes()
	for size := 4; size < len(good)-20; size += 7 {
		refused(t, good[:size], "cut short")
	}
	refused(t, nil, "not a YM, VGM")
	refused(t, []byte("RIFF....WAVEfmt "), "not a YM, VGM")
	refused(t, []byte("YM3!abc"), "cut short")
	refused(t, []byte("YM3!"), "no frames")
	refused(t, changed(good, 0, "YM4!"), "obsolete")
	refused(t, changed(good, 0, "MIX1"), "sampled music")
	refused(t, changed(good, 0, "YMT2"), "sampled music")
	refused(t, changed(good, 4, "leonard"), "damaged")
	refused(t, changed(good, 12, "\xFF\xFF\xFF\xFF"), "claims 4294967295 frames")
	refused(t, changed(good, 22, "\x00\x00\x00\x00"), "clock of 0 Hz")
	refused(t, changed(good, 22, "\xFF\x00\x00\x00"), "clock of 4278190080 Hz")
	refused(t, changed(good, 26, "\x00\x00"), "0 frames a second")
	refused(t, changed(good, 26, "\xFF\xFF"), "65535 frames a second")
	refused(t, changed(good, 34, "\xFF\xFF\xFF\xFF"), "cut short")
}

// Whatever is accepted must play, in order.
func fuzzReader(f *testing.F, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		decoded, err := tune.Decode(bytes.NewReader(data))
		if err != nil {
			return
		}
		player, last := decoded.Play(), int64(0)
		for until := range int64(4) {
			for _, w := range player.Until(until * decoded.Time(0.03)) {
				if w.Time < last || w.Reg > ym2149.RegEnvelopeShape {
					t.Fatalf("%+v came after time %d", w, last)
				}
				last = w.Time
			}
		}
	})
}

func FuzzYM(f *testing.F) {
	frames := []tune.Frame{{1: 0x10, 3: 0x60, 6: 0x60, 8: 0x40, 14: 9, 15: 30}, {1: 0xD0, 6: 0xE0, 14: 1}}
	fuzzReader(f, ymFile{version: "YM6!", frames: frames, drums: []string{"drum"}}.bytes(), append([]byte("YM2!"), planes(frames, 14)...))
}
