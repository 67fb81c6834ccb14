package music_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
)

// keysAndVolumes spells each tick of a channel as semitones from a4 and a volume, or "-" for silence.
func keysAndVolumes(t *testing.T, text string, channel, ticks int) string {
	t.Helper()
	l := listen(t, cartridge.Colour, text)
	var words []string
	for range ticks {
		volume := l.follow(1, register(ym2149.RegVolumeA+ym2149.Reg(channel)))[0]
		word := "-"
		if volume > 0 {
			word = fmt.Sprint(int(math.Round(cents(ym2149.STClock/16/float64(l.regs.TonePeriod(channel)), 440) / 100)))
		}
		if volume > 0 && volume != 15 {
			word += fmt.Sprint("v", volume)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestNotes(t *testing.T) {
	for _, tt := range []struct{ instrument, notes, speed, want string }{
		{"volume 15..10", "a4:2 ~b4:2 b4", "1", "0 0v14 2v13 2v12 2"},
		{"volume 15..10", "a4 /c#5:5", "1", "0 0v14 1v13 2v12 3v11 4v10"},
		{"", "c#5/a4:3 .", "1", "4 2 0 0"},
		{"glide 3", "a4 d#5:5 r a4", "1", "0 0 2 4 6 6 - 0"},
		{"", "a4+3+7:4 a4-5:3", "1", "0 3 7 0 0 -5 0"},
		{"chord 2", "a4+4:5", "1", "0 0 4 4 0"},
		{"", "(a4 b4 c5) d5", "3", "0 0 2 2 3 3 5 5 5 -"},
		{"", "[(a4:2 b4)]*2", "3", "0 0 0 0 2 2 0 0 0 0 2 2 -"},
		{"", "a4 b4>2 r>1 c5>9", "3", "0 0 0 0 0 2 2 - - - - 3 -"},
		{"echo 3 5", "a4 b4 r:9", "1", "0 2 - 0v10 2v10 - 0v5 2v5 - - -"},
		{"echo 2 5", "a4 r b4 r:2", "1", "0 - 2 - 2v10"},
		{"arpeggio 0..6*4 | 2..0", "a4:8", "1", "0 2 4 6 2 1 0 2"},
		{"", "a4 b4 c5 d5", "3 1", "0 0 0 2 3 3 3 5 -"},
	} {
		text := strings.Replace(solo(tt.instrument, tt.notes), "speed 1", "speed "+tt.speed, 1)
		check.Equal(t, tt.instrument+": "+tt.notes, keysAndVolumes(t, text, 0, len(strings.Fields(tt.want))), tt.want)
	}
}

func TestTunes(t *testing.T) {
	const patterns = "pattern one\nA a4\npattern two\nA b4 c5\npattern both\nA a3:2\nB a5:2\ntune t\nspeed 1\n"
	for lines, want := range map[string][2]string{
		"loop\nA two two+2\nB one one+1":            {"2 3 4 5 2", "0 1 0 1 0"},
		"play both*2\nB r:1 one\nB two":             {"-12 -12 -12 -12 -", "- 0 2 3 -"},
		"A two\nB both\nloop\nB one":                {"2 3 - -", "12 12 0 0"},
		"play one\nspeed 2 1\nplay one\nloop two":   {"0 0 0 2 3 3 2 3 3", "-"},
		"play one\ntempo 300\nplay two*2":           {"0 2 2 3 3 3 2 2 3 3 3 -", "-"},
		"play one\ntempo 250 swing 67\nloop two":    {"0 2 2 2 2 3 3 2", "-"},
		"fade 9\nplay one*4\nloop one":              {"0 0v13 0v11 0v9 0v9 0v9", "-"},
		"volume 0\nfade 15\nplay one*4\nloop one+1": {"- 0v5 0v10 0 1", "-"},
	} {
		for ch := range want {
			check.Equal(t, fmt.Sprintf("%q on %c", lines, 'A'+ch), keysAndVolumes(t, patterns+lines, ch, len(strings.Fields(want[ch]))), want[ch])
		}
	}
}

func TestTempoCountsQuarterNotes(t *testing.T) {
	for header, steps := range map[string]int{"": 4 * 133, "rate 60\nmetre 7/4 1/8": 2 * 133} {
		score := parse(t, fmt.Sprintf("%s\npattern p\nA a4:%d\ntune t\ntempo 133\nloop p", header, steps))
		near(t, header+": seconds of 133 beats", score.Tunes[0].Seconds(), 60, 1e-6)
	}
}

func TestAFadedBuzzerBecomesASquareWave(t *testing.T) {
	l := listen(t, cartridge.Colour, strings.Replace(solo("buzz saw", "a2:6"), "play", "fade 10\nplay", 1))
	check.Equal(t, "volumes", fmt.Sprint(l.follow(6, register(ym2149.RegVolumeA))), "[16 16 16 12 11 10]")
	check.Equal(t, "mixer", l.regs[ym2149.RegMixer], 0xFE)
}

func TestBarsAreChecked(t *testing.T) {
	for lines, want := range map[string]string{
		"A c4:12 | c4:11 | c4:12 |":            "s:3:17: bar 2 has 11 steps, but the metre gives it 12",
		"A c4:12 | c4:6\nA c4:7":               "s:4:3: bar 2 has 13 steps, but the metre gives it 12",
		"A c4:11":                              "s:3:3: bar 1 has 11 steps, but the metre gives it 12",
		"A r:24 | [c4:12 |]*3 c4:23 |":         "s:3:28: bars 6 to 7 have 23 steps, but the metre gives them 24",
		"A [c4:12 | c4:6]*3 c4:6":              "s:3:12: this repeat has a bar line in it, so it must be whole bars of 12 steps, but it has 18",
		"A c4:6 [c4:6 | c4:6]*2 c4:6 |":        "",
		"A | (c4:2 c4:2 c4:2) c4:8 |\nC c4:2":  "",
		"metre 1/4\nA c4:4 | c4:4":             "",
		"A c4:12\nmetre 2/4":                   "s:4:1: a pattern has one metre; put it before the notes",
		"A c4:12\neffect e\nnotes c4 | c4:2 |": "",
	} {
		got := ""
		if _, err := music.Parse("s", "metre 3/4\npattern p\n"+lines+"\ntune t\nplay p"); err != nil {
			got = err.Error()
		}
		check.Equal(t, lines, got, want)
	}
}

func TestMistakesOfNotationAndArrangement(t *testing.T) {
	const patterns = "\npattern two\nA c4:2\npattern three\nA c4:3\nB c4"
	for text, want := range map[string]string{
		"metre 4":                          "s:1:1: metre takes a time signature",
		"metre 7/8 1/4":                    "s:1:7: a bar of 7/8 is no whole number of steps",
		"instrument i\nbuzz saw\nsid":      "s:3:1: a channel cannot play both buzz and sid",
		"instrument i\nsid 8":              "s:2:5: sid stands alone",
		"instrument i\nsync square":        "s:2:1: sync takes saw or triangle",
		"instrument i\nsample kick.wav":    "s:2:8: this score comes from no folder",
		"instrument i\nwidth 50..100":      `s:2:7: found "100"`,
		"pattern p\nA c4 (d4 e4)":          "s:2:6: a triplet plays three steps in the time of two",
		"pattern p\nA (d4 e4 | f4)":        "s:2:3: this triplet is not closed",
		"pattern p\nA c4/h4":               `s:2:3: found "c4/h4"`,
		"pattern p\nA c4+m":                `s:2:3: found "+m"`,
		"tune t\ntempo 900\nplay two":      "s:2:7: at this tempo a step is shorter than a tick",
		"tune t\nplay two\nloop":           "s:3:1: the loop plays nothing",
		"tune t\nplay\nA three\nB two":     "s:4:1: channel B has 2 steps and the longest has 3",
		"tune t\nplay\nC three":            "s:3:3: this pattern has two lines and neither is C's",
		"tune t\nplay two*1000\nA two*100": "s:3:3: a tune can have 1024 patterns at most",
	} {
		if _, err := music.Parse("s", text+patterns); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestWhatTheChipCannotDoIsSaidAtTheWord(t *testing.T) {
	const after = "\npattern low\nA @saw c2:4\ninstrument saw\nbuzz saw\ninstrument sync\nsync"
	for text, want := range map[string]string{
		"tune t\nplay\nA low\nB low low+7":                          "6:8: warning: the chip has one envelope, so at step 5",
		"tune t\nplay\nA low\nB low":                                "",
		"pattern p\nA @saw c2:4\nB r @sync c2:3\ntune t\nplay p":    "3:11: warning: the chip has one envelope, so at step 2",
		"effect e\nnotes @sync v9 c3":                               "2:13: warning: the chip cannot set a buzzer's volume",
		"effect e\nnotes @sync g1 f#1":                              "2:16: warning: the chip has no pitch within a quarter tone of this note; play it higher",
		"effect e\nnotes @saw c#5+24":                               "2:12: warning: the chip has no pitch within a quarter tone",
		"tune t\nfade 0\nplay low":                                  "2:1: warning: the chip cannot set a buzzer's volume",
		"tune t\nplay low\nfade 0":                                  "3:1: warning: nothing plays with this fade",
		"effect e\nnotes c4 r ~d4":                                  "2:12: warning: a rest comes before this",
		"instrument i\nwidth 20\ntune t\nplay low":                  "2:1: warning: only a sid voice has a pulse width",
		"instrument i\ndetune 5\ntune t\nplay low":                  "2:1: warning: this tunes the second wave",
		"instrument i\nsid\ndetune 0\ntune t\nplay low":             "3:1: warning: with no detune",
		"instrument i\nsample hat\nnoise 3\ntune t\nplay low":       "3:1: warning: a sample has its channel to itself",
		"instrument i\nbuzz saw\necho 9 3\ntune t\nplay low":        "3:1: warning: the chip cannot set a buzzer's volume",
		"instrument i\nsid\ninterval 7\ntone off\ntune t\nplay low": "3:1: warning: this tunes the tone, which is off",
	} {
		warnings := parse(t, text+after).Warnings
		if want == "" && warnings != nil || want != "" && (len(warnings) != 1 || !strings.HasPrefix(warnings[0], "s:"+want)) {
			t.Errorf("%q: got %q, want %q", text, warnings, want)
		}
	}
}

func TestLengthsAreThoseOfTheRecording(t *testing.T) {
	score := parse(t, "rate 71\npattern p\nA c4 d4 e4\ntune t\nspeed 7 5\nplay p\ntempo 97\nloop p*3\neffect e\nnotes c4:9")
	theme, effect := score.Record("t"), score.Record("e")
	check.Equal(t, "the tune's seconds", score.Tunes[0].Seconds(), theme.Seconds(theme.Length))
	check.Equal(t, "the effect's seconds", score.Effects[0].Seconds(), effect.Seconds(effect.Length))
	want := fmt.Sprintf("t, %.3f s, loops to %.3f s", theme.Seconds(theme.Length), 19.0/71)
	if got, _ := (music.File{Score: score}).Describe("s"); !strings.Contains(got, want) {
		t.Errorf("got %q, want %q in it", got, want)
	}
}

func TestSheetFollowsTheRecording(t *testing.T) {
	score := parse(t, "pattern p\nA a4 b4 c5\npattern q\nA d5:2\ntune t\nspeed 3 2\nplay q\nloop\nA p*2 q+1 r:1\nB p")
	sheet := score.Sheet("t")
	var rows []string
	for i := range sheet.Len() {
		row := sheet.Row(i)
		a := row.Cells[0]
		rows = append(rows, fmt.Sprintf("%s %s %d-%d", a.Text, a.Pattern, a.From, a.To))
		check.Equal(t, "rows around a start", [2]int{sheet.RowAt(row.Time - 1), sheet.RowAt(row.Time)}, [2]int{max(i-1, 0), i})
	}
	want := []string{"d5 q 0-2", " q 0-2", "a4 p 2-5", "b4 p 2-5", "c5 p 2-5", "a4 p 5-8", "b4 p 5-8", "c5 p 5-8", "d#5 q+1 8-10", " q+1 8-10", "  10-11"}
	if !slices.Equal(rows, want) {
		t.Errorf("got %q, want %q", rows, want)
	}
	check.Equal(t, "B's third time round", sheet.Row(9).Cells[1], music.Cell{Text: "b4", Volume: 15, Pattern: "p", From: 8, To: 11})
	played := score.Record("t")
	check.Equal(t, "loop and end", [2]int64{sheet.Time(2), sheet.Time(sheet.Len())}, [2]int64{played.Loop, played.Length})
}

// BenchmarkCheck should take ten times as long for ten times the text, and no longer for longer music.
func BenchmarkCheck(b *testing.B) {
	for _, tt := range []struct {
		name, block string
		count       int
	}{
		{"short tunes", "tune t%d\nplay p*1\n", 2000}, {"long tunes", "tune t%d\nplay p*400\n", 2000},
		{"effects", "effect e%d\nnotes c4:9\n", 2000}, {"effects", "effect e%d\nnotes c4:9\n", 20000},
	} {
		text := []byte("pattern p\nA [c4 e4 g4 r]*16\n")
		for i := range tt.count {
			text = fmt.Appendf(text, tt.block, i)
		}
		b.Run(fmt.Sprint(tt.count, " ", tt.name), func(b *testing.B) {
			for b.Loop() {
				music.File{Score: parse(b, string(text))}.Describe("s")
			}
		})
	}
}

func TestASheetKnowsBarsAndBeats(t *testing.T) {
	for metre, want := range map[string][2]int{"": {}, "metre 3/4": {12, 4}, "metre 6/8": {12, 6}, "metre 6/8 1/8": {6, 3}, "metre 2/4 1/8": {4, 2}} {
		score, err := music.Parse("a.score", metre+"\npattern p\nA c4:12\ntune t\nplay p")
		check.Must(t, err)
		cells := score.Sheet("t").Row(5).Cells
		check.Equal(t, metre, [2]int{cells[0].StepsInBar, cells[0].StepsInBeat}, want)
		check.Equal(t, "B alone is left out", !cells[0].Silent && cells[1].Silent, true)
	}
}
