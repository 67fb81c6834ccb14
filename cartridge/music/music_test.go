package music_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/ym2149"
)

// A listener plays a score's first tune on a console, and watches the registers.
type listener struct {
	golden.Rig
	*music.Player
	score    *music.Score
	regs     ym2149.Registers
	restarts int
}

func listen(t testing.TB, monitor cartridge.Monitor, text string) *listener {
	t.Helper()
	score, err := music.Parse("test", text)
	if err != nil {
		t.Fatal(err)
	}
	l := &listener{score: score}
	l.Rig = golden.Boot(t, check.Program(monitor, func(bus cartridge.Bus) func() {
		l.Player = music.NewPlayer(bus)
		if len(score.Tunes) > 0 {
			l.Play(score.Tunes[0])
		}
		return l.Update
	}), vconsole.Options{})
	return l
}

// follow returns one figure for each of the next frames.
func (l *listener) follow(frames int, figure func(*ym2149.Registers) int) (figures []int) {
	for range frames {
		l.Run(1)
		for _, w := range l.SoundWrites() {
			l.regs.Set(w.Reg, w.Value)
			if w.Reg == ym2149.RegEnvelopeShape {
				l.restarts++
			}
		}
		figures = append(figures, figure(&l.regs))
	}
	return figures
}

func periodA(r *ym2149.Registers) int { return r.TonePeriod(0) }

func register(reg ym2149.Reg) func(*ym2149.Registers) int {
	return func(r *ym2149.Registers) int { return int(r[reg]) }
}

func TestEveryNoteIsInTune(t *testing.T) {
	var notes []string
	for n := range 8 * 12 {
		notes = append(notes, fmt.Sprint(strings.Fields("c c# d eb e f f# g ab a bb b")[n%12], 1+n/12))
	}
	l := listen(t, cartridge.Colour, "tune t\nspeed 1\nplay p\npattern p\nA "+strings.Join(notes, " "))
	for n, got := range l.follow(len(notes), periodA) {
		if want := ym2149.STClock / 16 / (440 * math.Exp2(float64(n-45)/12)); math.Abs(float64(got)-want) > 0.51 {
			t.Errorf("%s has the period %d, want %.1f", notes[n], got, want)
		}
	}
}

func TestInstruments(t *testing.T) {
	for _, tt := range []struct {
		instrument, notes string
		figure            func(*ym2149.Registers) int
		want              []int
	}{
		{"volume 15 14*2 | 9 8", "a4:7", register(ym2149.RegVolumeA), []int{15, 14, 14, 9, 8, 9, 8, 0}},
		{"volume 15 10", "v12 a4 . . r a4", register(ym2149.RegVolumeA), []int{12, 7, 7, 0, 12}},
		{"volume 4\nrelease 2", "a4 r:7", register(ym2149.RegVolumeA), []int{4, 3, 3, 2, 2, 1, 1, 0}},
		{"arpeggio | 0 12 -12", "a4:4", periodA, []int{285, 142, 570, 285}},
		{"pitch 0 50 1200", "a4:4", periodA, []int{285, 277, 142, 142}},
		{"vibrato 2 100 4", "a4:7", periodA, []int{285, 285, 285, 269, 285, 302, 285}},
		{"noise 7 off\ntone off on", "a4:2", register(ym2149.RegMixer), []int{0xF7, 0xFE, 0xFF}},
		{"buzz saw", "a1 a2", (*ym2149.Registers).EnvelopePeriod, []int{142, 71}},
		{"buzz triangle", "a1", (*ym2149.Registers).EnvelopePeriod, []int{71}},
		{"buzz saw", "a1 r", register(ym2149.RegVolumeA), []int{16, 0}},
	} {
		l := listen(t, cartridge.Colour, "instrument i\n"+tt.instrument+"\npattern p\nA @i "+tt.notes+"\ntune t\nspeed 1\nplay p")
		if got := l.follow(len(tt.want), tt.figure); !slices.Equal(got, tt.want) {
			t.Errorf("%q: got %v, want %v", tt.instrument, got, tt.want)
		}
		if buzzes := strings.HasPrefix(tt.instrument, "buzz"); buzzes && l.restarts != strings.Count(tt.notes, "a") {
			t.Errorf("%q: the envelope restarted %d times", tt.instrument, l.restarts)
		}
	}
}

func TestOrderAndLoop(t *testing.T) {
	l := listen(t, cartridge.Colour, "pattern p\nA a4\npattern q\nA [a3]*2\ntune t\nspeed 1\nplay p*2\nloop q p+12")
	if got, want := l.follow(9, periodA), []int{285, 285, 570, 570, 142, 570, 570, 142, 570}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTempoIsTheScoresAtAnyFrameRate(t *testing.T) {
	for monitor, frames := range map[cartridge.Monitor]int{cartridge.Colour: 100, cartridge.Mono: 142} {
		l := listen(t, monitor, "pattern p\nA a4:10\ntune t\nspeed 10\nplay p") // two seconds
		if got := slices.Index(l.follow(200, register(ym2149.RegVolumeA)), 0); got != frames || l.Playing() {
			t.Errorf("the note lasted %d frames, want %d", got, frames)
		}
	}
}

const duet = `
pattern p
A a4 a3 a5
tune t
speed 2
loop p
effect small
channel A
priority 1
notes a2:3
effect big
channel A
priority 2
notes a6:2`

func TestEffectBorrowsAChannelByPriority(t *testing.T) {
	l := listen(t, cartridge.Colour, duet)
	var got []int
	for _, effect := range []string{"", "small", "big", "small", "", "", "small", ""} {
		l.PlayEffect(l.score.Effect(effect))
		got = append(got, l.follow(1, periodA)...)
	}
	if want := []int{285, 1139, 71, 71, 142, 142, 1139, 1139}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPauseSilencesAndHolds(t *testing.T) {
	l := listen(t, cartridge.Colour, duet)
	l.follow(3, periodA)
	l.PlayEffect(l.score.Effect("big"))
	l.SetPaused(true)
	if got := slices.Max(l.follow(5, register(ym2149.RegVolumeA))); got != 0 {
		t.Errorf("the volume reached %d in a pause", got)
	}
	l.SetPaused(false)
	if got, want := l.follow(4, periodA), []int{71, 71, 142, 285}; !slices.Equal(got, want) {
		t.Errorf("after the pause got %v, want %v", got, want)
	}
}

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestHeader(t *testing.T) {
	if s := parse(t, sample(t, "version1.score")); s.Title != "Song #1" || s.Author != "A. Model" || s.Effect("zap") == nil {
		t.Errorf("the score is %+v", s)
	}
}

func TestScoresLoadHoweverTheyAreSaved(t *testing.T) {
	for _, name := range []string{"version1.score", "voices.score"} {
		clean := listen(t, cartridge.Colour, sample(t, name))
		messy := listen(t, cartridge.Colour, "\uFEFF"+strings.NewReplacer("\n", "\r\n\r\n", " ", "\t").Replace(strings.ToUpper(sample(t, name))))
		for range 300 {
			clean.Run(1)
			messy.Run(1)
			if !slices.Equal(clean.SoundWrites(), messy.SoundWrites()) {
				t.Fatalf("%s: frame %d differs", name, clean.Frame())
			}
		}
	}
}

func TestMistakesNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "s:1:1: the score has no tune",
		"version 2":                           "s:1:9: this score is version 2",
		"tempo 3":                             `s:1:1: unknown word "tempo"; expected version`,
		"pattern p\n  A c4 h4":                `s:2:8: found "h4"; expected a note`,
		"pattern p\n\tA c4:0":                 `s:2:4: found "0"; expected a whole number from 1`,
		"pattern p\nA @lute c4":               `s:2:3: there is no instrument "lute"`,
		"pattern p\nA c4:4\nB c4:3":           "s:3:1: channel B has 3 steps and the longest has 4",
		"pattern p\nA [c4 d4":                 "s:2:3: this bracket is not closed",
		"pattern p\nA [c4:4000]*4000":         "s:2:3: a channel can have 4096 steps",
		"pattern p\nA c4\npattern P":          `s:3:9: the name "P" is taken`,
		"tune t\nplay q":                      `s:2:6: there is no pattern "q"`,
		"tune t":                              "s:1:6: the tune plays nothing",
		"instrument i\nvolume 16\nvolume 3 |": "from 0 to 15\ns:3:1: volume needs a value",
		"effect é\nchannel D":                 "s:2:1: channel takes A, B or C",
	} {
		if _, err := music.Parse("s", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f, "version1.score"))
	f.Add(sample(f, "voices.score"))
	f.Add(duet)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := music.Parse("s", text); err == nil {
			l := listen(t, cartridge.Colour, text)
			for _, e := range l.score.Effects {
				l.PlayEffect(e)
			}
			l.Run(30)
			sheet := l.score.Sheet(l.score.Names()[0])
			if played := sheet.Time(sheet.Len()); float64(played) < 10*ym2149.STClock {
				sheet.Row(sheet.Len() - 1)
				l.score.Record(l.score.Names()[0]).Play().Until(played)
			}
		}
	})
}
