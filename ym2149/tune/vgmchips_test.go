package tune_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// The header's clocks, and the bit that doubles a chip.
const (
	ym2203At, ym2608At, ym2610At, ayAt = 0x44, 0x48, 0x4C, 0x74
	pair                               = 1 << 30
)

// withClock gives a file another chip in place of its AY.
func withClock(file []byte, at int, clock uint32) []byte {
	return changed(changed(file, ayAt, "\x00\x00\x00\x00"), at, string(binary.LittleEndian.AppendUint32(nil, clock)))
}

func TestTheSSGOfAnFMChip(t *testing.T) {
	for _, tt := range []struct {
		name     string
		at       int
		commands string
		clock    float64 // The file says 4 MHz.
		warning  string
	}{
		{"a YM2203 after a reset", ym2203At, "\x55\x08\x0F", 2e6, ""},
		{"its middle prescaler", ym2203At, "\x55\x2D\x00\x55\x2E\x00\x55\x08\x0F", 4e6, ""},
		{"its fastest, set during silence", ym2203At, "\x63\x63\x55\x2F\x00\x55\x08\x0F", 8e6, ""},
		{"and back", ym2203At, "\x55\x2F\x00\x55\x2D\x00\x55\x08\x0F", 2e6, ""},
		{"a change on the way", ym2203At, "\x55\x08\x0F\x70\x55\x2E\x00", 4e6, "changes the YM2203's prescaler"},
		{"FM that is set up and never keyed", ym2203At, "\x55\x30\x01\x55\x28\x01\x55\x08\x0F", 2e6, ""},
		{"FM", ym2203At, "\x55\x28\xF0\x55\x08\x0F", 2e6, "the YM2203's FM voices is not played"},
		{"a YM2608", ym2608At, "\x56\x08\x0F\x57\x08\x03", 1e6, ""},
		{"its middle prescaler", ym2608At, "\x56\x2E\x00\x56\x08\x0F", 2e6, ""},
		{"its drums", ym2608At, "\x56\x10\x01\x56\x08\x0F", 1e6, "the YM2608's ADPCM voices"},
		{"its drums stopped", ym2608At, "\x56\x10\xBF\x57\x00\x01\x56\x08\x0F", 1e6, ""},
		{"its sample", ym2608At, "\x57\x00\xA0\x56\x28\xF4\x56\x08\x0F", 1e6, "the YM2608's FM and ADPCM voices"},
		{"a YM2610 has no prescaler", ym2610At, "\x58\x2F\x00\x58\x08\x0F\x59\x00\xBF\x58\x10\x01", 1e6, ""},
		{"its drums", ym2610At, "\x59\x00\x01\x58\x08\x0F", 1e6, "the YM2610's ADPCM voices"},
		{"its sample", ym2610At, "\x58\x10\x80\x58\x08\x0F", 1e6, "the YM2610's ADPCM voices"},
	} {
		decoded := decode(t, withClock(vgmFile(tt.commands+"\x63\x66"), tt.at, 4e6))
		check.Equal(t, tt.name+": clock", decoded.Clock, tt.clock)
		check.Equal(t, tt.name+": writes", len(decoded.Play().Until(decoded.Length)), 1)
		if warnings := strings.Join(decoded.Warnings, "; "); !strings.Contains(warnings, tt.warning) || tt.warning == "" && warnings != "" {
			t.Errorf("%s: the warnings are %q, want %q", tt.name, warnings, tt.warning)
		}
	}
}

func TestAVGMThatWouldBeSilentIsRefused(t *testing.T) {
	refused(t, withClock(vgmFile("\x55\x07\x3F\x55\x08\x0F\x55\x28\xF0\x63\x66"), ym2203At, 4e6), "all of its music is for the YM2203's FM voices")
	refused(t, changed(vgmFile("\xA0\x08\x00\x50\x90\x63\x66"), 0x0C, "\x01"), "all of its music is for another chip (SN76489)")
}

func allOf(t *testing.T, decoded *tune.Tune) []ym2149.Write {
	writes, err := decoded.Stream()(decoded.Length + 1)
	check.Equal(t, "the stream's error", err, nil)
	return writes
}

// listed shows writes as time:register=value.
func listed(writes []ym2149.Write) string {
	var list []string
	for _, w := range writes {
		list = append(list, fmt.Sprintf("%d:%02X=%d", w.Time, w.Reg, w.Value))
	}
	return strings.Join(list, " ")
}

func TestTwoChips(t *testing.T) {
	for _, file := range [][]byte{
		withClock(vgmFile("\xA0\x08\x0F\xA0\x89\x0E\x63\x66"), ayAt, 2_000_000|pair),
		withClock(vgmFile("\x55\x08\x0F\xA5\x09\x0E\x63\x66"), ym2203At, 4_000_000|pair),
	} {
		decoded := decode(t, file)
		check.Equal(t, "two chips and no warning", decoded.TwoChips && decoded.Warnings == nil, true)
		check.Equal(t, "the stream", listed(allOf(t, decoded)),
			"0:08=15 0:89=14 40000:08=0 40000:09=0 40000:0A=0 40000:88=0 40000:89=0 40000:8A=0")
		check.Equal(t, "a player has the first", listed(decoded.Play().Until(decoded.Length)), "0:08=15")
	}

	alone := decode(t, withClock(vgmFile("\xA0\x08\x00\xA0\x89\x0E\x63\x66"), ayAt, 2_000_000|pair))
	check.Equal(t, "a second chip that sounds alone", listed(alone.Play().Until(1)), "0:09=14")
	check.Equal(t, "is one chip", alone.TwoChips, false)

	mixed := decode(t, changed(vgmFile("\xA0\x08\x0F\x55\x08\x0F\x63\x66"), ym2203At, "\x00\x09\x3D"))
	check.Equal(t, "two clocks", fmt.Sprint(mixed.Warnings), "[its part for a chip at another clock (YM2203) is not played]")

	// An extra header at $C0 lists one clock: 1 MHz for the second AY.
	extra := strings.Repeat("\x00", 0x3C) + "\x04\x00\x00\x00" + "\x08\x00\x00\x00\x04\x00\x00\x00" + "\x01\x12\x40\x42\x0F\x00"
	file := changed(withClock(vgmFile(extra+"\xA0\x08\x0F\xA0\x89\x0E\x63\x66"), ayAt, 2_000_000|pair), 0x34, "\x9A")
	check.Equal(t, "a pair at two clocks", fmt.Sprint(decode(t, file).Warnings), "[its part for a chip at another clock (second AY) is not played]")
}

func TestStereo(t *testing.T) {
	const tone = "\xA0\x08\x0F\x63"
	for name, tt := range map[string]struct {
		file     []byte
		want     [3]tune.Place
		warnings int
	}{
		"no wish":           {vgmFile(tone + "\x66"), [3]tune.Place{}, 0},
		"the flag":          {changed(vgmFile(tone+"\x66"), 0x79, "\x81"), tune.ABC()[0], 0},
		"a mask":            {vgmFile("\x31\x39" + tone + "\x66"), tune.ACB()[0], 0},
		"another chip's":    {vgmFile("\x31\x79\x31\xB9" + tone + "\x66"), [3]tune.Place{}, 0},
		"a mask that moves": {vgmFile("\x31\x39" + tone + "\x31\x06\x63\x63\x66"), [3]tune.Place{tune.Right, tune.Left, tune.Nowhere}, 1},
	} {
		decoded := decode(t, tt.file)
		check.Equal(t, name, decoded.Stereo, tune.Panning{tt.want})
		check.Equal(t, name+": warnings", len(decoded.Warnings), tt.warnings)
	}
}

func TestWrittenVGMKeepsBothChipsAndTheirPlaces(t *testing.T) {
	writes := []ym2149.Write{{Time: 400, Reg: 8, Value: 15}, {Time: 800, Reg: tune.SecondChip | 8, Value: 15}, {Time: 1200, Reg: tune.SecondChip | 13}}
	for _, stereo := range []tune.Panning{{}, tune.ABC(), tune.ACB(), {tune.ABC()[0]}} {
		info := tune.Info{Clock: 1764000, FrameRate: 50, Length: 40000, Loop: tune.NoLoop, TwoChips: true, Stereo: stereo}
		f, err := os.Create(filepath.Join(t.TempDir(), "a.vgm"))
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		check.Equal(t, "WriteVGM", tune.WriteVGM(f, info, streamOf(writes)), nil)
		file, _ := os.ReadFile(f.Name())
		decoded := decode(t, file)
		check.Equal(t, "info", decoded.Info, info)
		got := slices.DeleteFunc(allOf(t, decoded), func(w ym2149.Write) bool { return w.Time == 0 || w.Time == info.Length })
		check.Equal(t, "writes", fmt.Sprint(got), fmt.Sprint(writes))
	}
}
