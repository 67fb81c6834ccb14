package tune

import (
	"bytes"
	"encoding/hex"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
)

// Pieces of 68000 code.
const (
	rts      = "4E75"
	rte      = "4E73"
	forEver  = "60FE"
	toneOn   = "21FC 0700 FE00 8800  21FC 0800 0F00 8800" // move.l #$0700FE00,$8800.w, and the same for the volume
	startDMA = "11FC 0001 8901"                           // move.b #1,$8901.w

	// count gives D0 the number of this call of play, from 1.
	count = "5278 2000  3038 2000" // addq.w #1,$2000.w; move.w $2000.w,d0
	// pitch makes D0 the period of channel A.
	pitch = "4238 8800  11C0 8802" // clr.b $8800.w; move.b d0,$8802.w
	// flip is a timer's handler, which switches channel A's volume between 0 and 15.
	flip = "0A38 000F 2002  11FC 0008 8800  11F8 2002 8802" + rte
)

// timerA starts that timer with Xbtimer, returns, and has its handler after it.
func timerA(control, data, handler string) string {
	// pea handler(pc); move.w #data,-(sp); move.w #control,-(sp); pea $1F0000; trap #14; lea 12(sp),sp
	return "487A 0018  3F3C 00" + data + " 3F3C 00" + control + " 4879 001F 0000  4E4E 4FEF 000C" + rts + handler
}

func sndhFile(tags, init, play string) []byte {
	code := func(text string) []byte {
		data, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
		if err != nil {
			panic(err)
		}
		return data
	}
	header := []byte("SNDH" + tags + strings.Repeat("\x00", len(tags)%2) + "HDNS")
	toInit := 10 + len(header)
	toPlay := toInit + len(code(init)) - 8
	entries := []byte{0x60, 0, byte(toInit >> 8), byte(toInit), 0x4E, 0x75, 0, 0, 0x60, 0, byte(toPlay >> 8), byte(toPlay)}
	return slices.Concat(entries, header, code(init), code(play))
}

const tenSeconds = "TIME\x00\x0A"

func openSNDH(t *testing.T, tags, init, play string) *Tune {
	t.Helper()
	tune, err := Decode(bytes.NewReader(sndhFile(tags, init, play)))
	check.Must(t, err)
	return tune
}

func writesTo(t *testing.T, tune *Tune, reg ym2149.Reg, seconds float64) []ym2149.Write {
	t.Helper()
	writes, err := tune.Stream()(tune.Time(seconds))
	check.Must(t, err)
	return slices.DeleteFunc(writes, func(w ym2149.Write) bool { return w.Reg != reg })
}

func TestTwoTones(t *testing.T) {
	first, err := Load(os.DirFS("testdata"), "two-tones.sndh")
	check.Must(t, err)
	check.Equal(t, "subtunes", len(first.Subtunes), 2)
	for i, period := range []int{284, 142} {
		tune, err := first.Subtune(i + 1)
		check.Must(t, err)
		var regs ym2149.Registers
		for _, w := range tune.Play().Until(tune.Length) {
			regs.Set(w.Reg, w.Value)
		}
		check.Equal(t, "the period", regs.TonePeriod(0), period)
		check.Equal(t, "milliseconds", math.Round(1000*tune.Seconds(tune.Length)), 2000)
	}
	_, err = first.Subtune(3)
	check.Equal(t, "the error", err.Error(), "there is no tune 3: the file holds tunes 1 to 2")
}

func TestSNDHTags(t *testing.T) {
	tags := "TITLGr\x94\x9Ee\x00\x00COMMAnn\x00XYZWunknown\x00YEAR1989\x00RIPPBo\x00##02TB200\x00!#02\x00" +
		"!#SN\x00\x08\x00\x0COne\x00TA1 Two\x00TIME\x00\x05\x00\x07FRMS\x00\x00\x00\x00\x00\x00\x01\x2C"
	second := openSNDH(t, tags, rts, rts)
	check.Equal(t, "the default subtune", second.Number, 2)
	check.Equal(t, "the tags", [5]string{second.Game, second.Title, second.Author, second.Date, second.Comment},
		[5]string{"Größe", "TA1 Two", "Ann", "1989", "ripped by Bo"})
	check.Equal(t, "the rate", second.FrameRate, 200)
	check.Equal(t, "tenths of a second by FRMS", math.Round(10*second.Seconds(second.Length)), 15)
	first, err := second.Subtune(1)
	check.Must(t, err)
	check.Equal(t, "tenths of a second by TIME", math.Round(10*first.Seconds(first.Length)), 50)

	listed, err := ReadTags(bytes.NewReader(sndhFile(tags, forEver, forEver)))
	check.Must(t, err)
	check.Equal(t, "the listed title", listed.Title, "Größe")
	check.Equal(t, "the listed name", listed.Subtunes[0].Name, "One")
}

func TestPlayIsCalledAtTheHeadersRate(t *testing.T) {
	for tag, calls := range map[string]int{"": 50, "TC200\x00": 200, "!V60\x00": 60} {
		check.Equal(t, tag+" calls in a second", len(writesTo(t, openSNDH(t, tag+tenSeconds, rts, count+pitch+rts), ym2149.RegToneAFine, 1)), calls)
	}
}

func TestTimersRunAtTheMFPsRate(t *testing.T) {
	tune := openSNDH(t, tenSeconds, timerA("03", "99", flip), rts)
	writes := writesTo(t, tune, ym2149.RegVolumeA, 2)
	rate := float64(len(writes)-1) / tune.Seconds(writes[len(writes)-1].Time-writes[0].Time)
	if want := 2457600.0 / (16 * 0x99); math.Abs(rate-want) > 0.05 {
		t.Errorf("the volume changes at %.2f Hz, want %.2f", rate, want)
	}
}

func TestATimerNeverSplitsAChoiceFromItsWrite(t *testing.T) {
	tune := openSNDH(t, "TC200\x00"+tenSeconds, timerA("01", "25", flip), count+pitch+rts)
	check.Equal(t, "changes of pitch", len(writesTo(t, tune, ym2149.RegToneAFine, 3)), 600)
}

func TestWhatTunesFindInTheMachine(t *testing.T) {
	for name, tt := range map[string]struct {
		code string
		want uint8
	}{
		"the sync mode":               {"1038 820A", 2},
		"other hardware":              {"1038 8606", 0xFF},
		"a register, by another port": {"11FC 0003 8841  11FC 00F7 88F3  11FC 0003 8800  1038 8800", 7},
		"a byte just written":         {"21FC 0300 F700 8800  1038 8800", 0xF7},
		"MOVEP":                       {"41F8 8800  303C 022A  0188 0000  1010", 0x2A},
		"the second cookie":           {"2078 05A0  1028 000D", 1},
		"two blocks from Malloc":      {"7E01 4878 0021 3F3C 0048 4E41 5C8F 51CF FFF2", 0x22},
		"Supexec":                     {"487A 000C 3F3C 0026 4E4E 5C8F 6004  7009 4E75", 9},
		"a division by zero":          {"7005 7200 80C1", 5},
		"the microwire's mask":        {"31FC 07FF 8924  31FC 04E8 8922  0C78 07FF 8924 66F8  7001", 1},
	} {
		writes := writesTo(t, openSNDH(t, tenSeconds, tt.code+pitch+rts, rts), ym2149.RegToneAFine, 0.1)
		if len(writes) != 1 || writes[0].Value != tt.want {
			t.Errorf("%s: got %v, want %d", name, writes, tt.want)
		}
	}
}

func TestALengthIsFound(t *testing.T) {
	for name, tt := range map[string]struct {
		play         string
		length, loop float64
		warning      string
	}{
		// cmp.w #150,d0; bne.s on; move.w #50,$2000.w
		"an intro, then a loop": {count + "0C40 0096 6606 31FC 0032 2000" + pitch + rts, 3, 1, ""},
		// cmp.w #150,d0; bcs.s on; move.l #$08000000,$8800.w
		"an end in silence": {count + "0C40 0096 6508 21FC 0800 0000 8800" + pitch + rts, 3, NoLoop, ""},
		// mulu d0,d0; lsr.l #8,d0; lsr.l #4,d0
		"neither": {count + "C0C0 E088 E888" + pitch + rts, 180, NoLoop, "the file gives no length, and no end or loop was found, so it counts as 180 seconds"},
	} {
		tune := openSNDH(t, "", toneOn+rts, tt.play)
		loop := float64(NoLoop)
		if tune.Loop != NoLoop {
			loop = math.Round(100*tune.Seconds(tune.Loop)) / 100
		}
		check.Equal(t, name+": the length", math.Round(100*tune.Seconds(tune.Length))/100, tt.length)
		check.Equal(t, name+": the loop", loop, tt.loop)
		check.Equal(t, name+": the warning", strings.Join(tune.Warnings, ""), tt.warning)
	}
}

func TestALoopIsFoundOnRequest(t *testing.T) {
	tagged := openSNDH(t, tenSeconds, toneOn+rts, count+pitch+rts)
	looped := tagged.FindLoop()
	check.Equal(t, "the tagged loop", tagged.Loop, NoLoop)
	check.Equal(t, "the loop", looped.Loop, 0)
	check.Equal(t, "calls in the loop", math.Round(50*looped.Seconds(looped.Length)), 256)
}

func TestSTESound(t *testing.T) {
	const ifSTE = "2078 05A0 4A68 000C 6706" // movea.l $5A0.w,a0; tst.w 12(a0); beq.s past the next six bytes
	const needs = "it needs the STE's DMA sound, which an ST does not have"
	for name, file := range map[string][]byte{
		"unasked":           sndhFile(tenSeconds, startDMA+rts, rts),
		"flagged":           sndhFile("FLAG~ey\x00"+tenSeconds, toneOn+ifSTE+startDMA+rts, rts),
		"flagged, and late": sndhFile("FLAG~ey\x00"+tenSeconds, toneOn+rts, count+"0C40 0190 6606"+startDMA+rts),
	} {
		if _, err := Decode(bytes.NewReader(file)); err == nil || err.Error() != needs {
			t.Errorf("%s: got %v", name, err)
		}
	}
	late := openSNDH(t, tenSeconds, toneOn+rts, count+"0C40 0190 6606"+startDMA+rts)
	if err := late.Check(); err == nil || err.Error() != needs {
		t.Errorf("unflagged, and late: got %v", err)
	}
	optional := openSNDH(t, tenSeconds, toneOn+ifSTE+startDMA+rts, rts)
	check.Must(t, optional.Check())
	check.Equal(t, "the warning", strings.Contains(optional.Warnings[0], "this is what it plays on an ST"), true)
}

func TestAStrangersProgramEndsWithItsCause(t *testing.T) {
	for want, code := range map[string][2]string{
		"its init has not returned after 30 seconds, and is at offset $1A":   {forEver, rts},
		"its init has not returned after 30 seconds, and is at offset $":     {"21FC 0D00 0A00 8800 60F6", rts},
		"its init met the illegal instruction $4AFC at offset $1A":           {"4AFC", rts},
		"its init made a wild jump, and ended at $A00000":                    {"4EF9 00A0 0000", rts},
		"its code made a wild jump, and ended at $3F":                        {rts, "4EF9 0020 0000"},
		"after 0.0 s its code used a word at an odd address, at offset $1C":  {rts, "4A78 2001"},
		"after 0.0 s its code raised exception 35, for which it has no hand": {rts, "4E43"},
		"its code has not returned after 4 seconds, and is at offset $1C":    {rts, forEver},
		"its code has not returned after 4 seconds":                          {rts, "4E72 2700"},
		"after 4.0 s its code set off a storm of timer interrupts":           {timerA("01", "01", rte), rts},
		"its init ": {"61FE", rts}, // The stack grows until it overwrites the code.
	} {
		tune, err := Decode(bytes.NewReader(sndhFile(tenSeconds, code[0], code[1])))
		if err == nil {
			_, err = tune.Stream()(tune.Length)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFailureCountsOnlyOnceItIsReached(t *testing.T) {
	tune := openSNDH(t, "TIME\x00\x01", toneOn+rts, count+"0C40 0033 6602 4AFC"+rts)
	check.Must(t, tune.Check())
	player := tune.Play()
	player.Until(tune.Length)
	check.Must(t, player.Err())
	writes := player.Until(2 * tune.Length)
	if player.Err() == nil || writes[len(writes)-3] != (ym2149.Write{Time: writes[len(writes)-1].Time, Reg: ym2149.RegVolumeA}) {
		t.Errorf("it ends in %v with the error %v, not in silence", writes, player.Err())
	}
}

func FuzzSNDH(f *testing.F) {
	f.Add(sndhFile("TITLa\x00##02!#SN\x00\x08\x00\x08b\x00TIME\x00\x01\x00\x01", toneOn+rts, count+pitch+rts))
	f.Add(sndhFile("TC200\x00FLAG~ay\x00FRMS\x00\x00\x00\x09", timerA("03", "99", flip), rts))
	f.Fuzz(func(t *testing.T, file []byte) {
		_, _ = ReadTags(bytes.NewReader(file)) // It only has to return.
		tune, err := Decode(bytes.NewReader(file))
		if err != nil {
			return
		}
		writes := tune.Play().Until(tune.Time(0.2))
		if !slices.IsSortedFunc(writes, func(a, b ym2149.Write) int { return int(a.Time - b.Time) }) {
			t.Error("its writes go back in time")
		}
	})
}
