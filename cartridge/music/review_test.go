package music_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
)

func TestALaterSpeedHoldsFromItsPlace(t *testing.T) {
	const high, low = 285, 570
	for lines, want := range map[string][]int{
		"speed 3\nplay p\nspeed 1\nloop q p":         {high, high, high, low, high, low, high},
		"play p\nspeed 2\nplay q\nspeed 1\nloop p q": {high, high, low, low, high, low, high},
		"speed 2\nloop p\nspeed 1\nplay q":           {high, high, low, high, high, low},
		"loop p q\nspeed 2":                          {high, high, low, low, high},
	} {
		l := listen(t, cartridge.Colour, "pattern p\nA a4\npattern q\nA a3\ntune t\n"+lines)
		if got := l.follow(len(want), periodA); !slices.Equal(got, want) || l.score.Warnings != nil {
			t.Errorf("%q: got %v, want %v; warnings: %v", lines, got, want, l.score.Warnings)
		}
	}
}

func TestLengthsWithTwoSpeeds(t *testing.T) {
	const silence = 1 // the tick after the last note
	score := listen(t, cartridge.Colour, "pattern a\nA c4 d4 e4 f4\ntune t\nspeed 25\nplay a\nspeed 5\nplay a\n"+
		"effect e\nspeed 10\nnotes c4 d4\nspeed 1\nnotes . e4 f4").score
	for name, ticks := range map[string]int{"t": 100 + 20, "e": 20 + 3} {
		if got := len(score.Record(name).Frames()); got != ticks+silence {
			t.Errorf("%s lasts %d ticks, want %d", name, got, ticks+silence)
		}
	}
}

func TestWarningsPointAtTheWord(t *testing.T) {
	// Each text follows this line, and the instruments come after it.
	const before, after = "title x\n", "\ntune last\nplay p\ninstrument saw\nbuzz saw"
	for text, want := range map[string]string{
		"pattern p\nA @saw v15 c2:8 v4 c2:8 c2":                   "3:17: warning: the chip cannot set a buzzer's volume",
		"pattern p\nA v9 c4 @saw c2":                              "3:3: warning: the chip cannot set a buzzer's volume",
		"effect e\nnotes @saw v9 c2\npattern p\nA c4":             "3:12: warning: the chip cannot set a buzzer's volume",
		"instrument i\nvolume 15 9*2 0\nbuzz saw\npattern p\nA r": "3:11: warning: the chip cannot set a buzzer's volume",
		"instrument i\nrelease 2\nbuzz saw\npattern p\nA r":       "3:1: warning: the chip cannot fade a buzzer",
		"pattern p\nA @saw c2:4\nC r:2 @saw g2:2":                 "4:12: warning: the chip has one envelope, so at step 3 this and the note at 3:8",
		// At 554 Hz a ramp needs a period of 14.1, and at 2217 Hz one of 3.5, which is two semitones from either.
		"pattern p\nA @saw c#5 c#7":                                   "3:12: warning: the chip has no pitch within a quarter tone",
		"pattern p\nA c1\ntune t\nplay p+2 p-5":                       "5:10: warning: the chip has no pitch within a quarter tone of the note at 3:3",
		"pattern p\nA c4 v8":                                          "3:6: warning: no note follows this",
		"pattern p\nA c4 v8 . d4":                                     "3:6: warning: the note that is held keeps its volume",
		"pattern p\nA c4\ntune t\nspeed 3\nplay p\nspeed 4":           "7:1: warning: nothing plays at this speed",
		"pattern p\nA c4\ntune t\nplay\nplay p":                       "5:1: warning: this line names no pattern",
		"rate 60\nrate 50\npattern p\nA c4":                           "2:1: warning: this rate does nothing, as the one in line 3",
		"instrument i\nvolume 3\nVOLUME 4\npattern p\nA c4":           "3:1: warning: this volume does nothing",
		"effect e\nchannel A\nnotes c4\nchannel B\npattern p\nA c4":   "3:1: warning: this channel does nothing",
		"instrument i\nvolume 3 | 2 | 1\npattern p\nA c4":             "3:10: warning: this bar does nothing",
		"author \"Ada\" and Bob # both\npattern p\nA c4":              "2:14: warning: what follows the closing quote",
		"pattern p\nA @saw v0 c2 v15 c2 r:2\nB @saw r c2 r g2 # fine": "",
	} {
		score, err := music.Parse("s", before+text+after)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		got := strings.Join(score.Warnings, "\n")
		if want == "" && got != "" || want != "" && (len(score.Warnings) != 1 || !strings.HasPrefix(got, "s:"+want)) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
