package app

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

func TestSubtunes(t *testing.T) {
	inEmptyFolder(t, map[string]string{"TONES.SND": string(readFile(t, "testdata/two-tones.sndh"))})
	for flag, period := range map[string]int{"": 284, "--tune 1": 284, "--tune 2": 142} {
		for _, out := range []string{"a.ym", "a.vgm"} {
			succeed(t, "export TONES.SND "+flag+" -o "+out)
			exported, err := tune.Load(os.DirFS("."), out)
			check.Must(t, err)
			var regs ym2149.Registers
			for _, w := range exported.Play().Until(exported.Time(1)) {
				regs.Set(w.Reg, w.Value)
			}
			check.Equal(t, flag+" "+out+": the period", regs.TonePeriod(0), period)
		}
	}
	succeed(t, "export TONES.SND -o a.wav")
	check.Equal(t, "bytes of sound", len(wavSamples(t, "a.wav")), 2*2*44100)
	isRefused(t, "export TONES.SND --tune 3 -o b.wav", "expected a number from 1 to 2")
	for command, want := range map[string]string{"list": "tune  2    2.0 s", "check": "tune     2, 2.000 s"} {
		if got := succeed(t, command+" TONES.SND").stdout; !strings.Contains(got, want) {
			t.Errorf("%s prints %q, without %q", command, got, want)
		}
	}
}

func TestATuneThatCrashesLeavesNoFile(t *testing.T) {
	file := readFile(t, "testdata/two-tones.sndh")
	copy(file[8:], "\x4A\xFC") // Play is now ILLEGAL.
	inEmptyFolder(t, map[string]string{"bad.sndh": string(file)})
	for _, command := range []string{"check bad.sndh", "export bad.sndh -o a.wav", "export bad.sndh -o a.ym", "export bad.sndh -o a.vgz"} {
		r := callWith(t.Context(), command)
		if r.code != exitFailure || !strings.Contains(r.stderr, "bad.sndh: tune 1: after 0.0 s its code met the illegal instruction $4AFC at offset $8") {
			t.Errorf("%s: %+v", command, r)
		}
	}
	check.Equal(t, "the folder", listing(), "bad.sndh")
}

func TestCorpusSNDH(t *testing.T) {
	folder, rows := corpus(t, "sndh")
	out := filepath.Join(t.TempDir(), "out.vgm")
	t.Chdir(folder)
	for _, row := range rows {
		name := row["file"]
		r := callWith(t.Context(), "export "+name+" --tune 1 --seconds 10 -o "+out)
		if row["counts"] == "-" {
			check.Equal(t, name+" is refused", r.code == exitFailure && strings.Contains(r.stderr, "needs the STE's DMA sound"), true)
			continue
		}
		if r.code != exitOK {
			t.Errorf("%s: %+v", name, r)
			continue
		}
		lists, hash := valuesInVGM(readFile(t, out)), sha256.New()
		for reg, field := range strings.Split(row["counts"], ",") {
			count, _ := strconv.Atoi(field)
			hash.Write(lists[reg][:min(count, len(lists[reg]))])
		}
		check.Equal(t, name+": the registers' values", fmt.Sprintf("%x", hash.Sum(nil)), row["changes_sha256"])
		want, _ := strconv.ParseFloat(row["volume_changes"], 64)
		if got := len(lists[8]) + len(lists[9]) + len(lists[10]); math.Abs(float64(got)-want) > max(6, want/20) {
			t.Errorf("%s: %d changes of volume, want %g", name, got, want)
		}
	}
}

// valuesInVGM returns the values that each register takes, without repeats. The mixer's start with all off.
func valuesInVGM(vgm []byte) (lists [16][]byte) {
	const write, longWait, end = 0xA0, 0x61, 0x66
	last := [16]byte{ym2149.RegMixer: 0x3F}
	lists[ym2149.RegMixer] = []byte{0x3F}
	for vgm = vgm[0x34+binary.LittleEndian.Uint32(vgm[0x34:]):]; vgm[0] != end; vgm = vgm[1:] {
		if vgm[0] == write {
			reg, v := vgm[1], vgm[2]
			if ym2149.Reg(reg) == ym2149.RegMixer {
				v &= 0x3F
			}
			if v != last[reg] {
				lists[reg], last[reg] = append(lists[reg], v), v
			}
		}
		if vgm[0] == write || vgm[0] == longWait {
			vgm = vgm[2:]
		}
	}
	return lists
}
