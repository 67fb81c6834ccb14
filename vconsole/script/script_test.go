package script_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

func events(s *script.Script) (lines []string) {
	for _, e := range s.Events {
		lines = append(lines, fmt.Sprint(e.Frame, " ", e.Action))
	}
	return lines
}

func parse(t testing.TB, text string) *script.Script {
	t.Helper()
	s, err := script.Parse("s.play", text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func sample(t testing.TB) string {
	text, err := os.ReadFile("testdata/version1.play")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestVersion1(t *testing.T) {
	s := parse(t, sample(t))
	if s.Cartridge != "academia" || s.Seed != 7 || !s.HasSeed || s.End != 400 || !s.Border || s.Files[0].Name != "tunes/a b.ym" || s.Files[0].Sum[1] != 0x23 {
		t.Errorf("the script is %+v", s)
	}
	if diff := cmp.Diff(map[string][]byte{"scores.txt": []byte("version 1\n200\n"), "raw data": {0, 0xFF}}, s.Saves); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]script.Expect{{Frame: 300, File: "lane-3.png", Line: 22}, {Frame: 310, From: 290, File: "sounds/hop.sound", Line: 23}}, s.Expects); diff != "" {
		t.Error(diff)
	}
	want := strings.Split("30 down Tab,32 up Tab,100 down Up,180 up Up,200 mouse 320 240,201 press left,203 release left,"+
		"205 press right,206 release right,210 joy 1 up+fire,211 joy 0 none,220 down LeftShift,220 down A,222 up LeftShift,222 up A,"+
		"224 down LeftShift,224 down 3,226 up LeftShift,226 up 3,228 down Return,230 up Return,320 reset,330 cable connected,331 midi F07D41F7", ",")
	if diff := cmp.Diff(want, events(s)); diff != "" {
		t.Error(diff)
	}
}

func TestVersion2(t *testing.T) {
	s, err := script.Load("testdata/version2.play")
	if err != nil {
		t.Fatal(err)
	}
	want := []script.Event{
		{Frame: 0, Action: script.Fail{Op: "list", Reason: "the folder is gone"}},
		{Frame: 0, Action: script.Answer{Text: "true"}},
		{Frame: 5, Action: script.Save{Name: "scores.txt", Data: "300\n"}},
		{Frame: 6, Action: script.Erase{Name: "my level.json"}},
		{Frame: 7, Action: script.Fail{Op: "write", Name: "scores.txt", Reason: "the disk is full", After: 1}},
		{Frame: 8, Action: script.Hands{Hands: input.Pad}},
		{Frame: 8, Action: script.Label{Name: "Esc", Text: "Start"}},
		{Frame: 8, Action: script.Label{Name: "fire", Text: "A"}},
		{Frame: 9, Action: script.Typed{Key: input.KeyEquals}},
		{Frame: 9, Action: script.Typed{Key: input.KeyY, Char: 'z'}},
		{Frame: 11, Action: script.Key{Key: input.KeyY}},
		{Frame: 12, Action: script.Typed{Key: input.KeyISO, Char: 'é'}},
		{Frame: 14, Action: script.Key{Key: input.KeyISO}},
	}
	if diff := cmp.Diff(want, s.Events); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(want, parse(t, "disk\n"+strings.Join(events(s), "\n")).Events); diff != "" {
		t.Error("written out again:", diff)
	}
	var conditions []string
	for _, e := range s.Expects {
		conditions = append(conditions, e.Value.String())
	}
	if diff := cmp.Diff([]string{"score = 70", "hero.x >= -1.5", `scene != "game over"`, `"door open" = true`}, conditions); diff != "" {
		t.Error(diff)
	}
}

func TestAMessyFileMeansTheSame(t *testing.T) {
	clean := "seed 7\n30 tap Tab\n31 joy 1 up+fire\n40 click right\n50 end"
	messy := "\uFEFFSEED\t7\r\n\r\n  030\tTAP\ttab \r\n31 Joy 1 Up+FIRE # go\r\n40 Click RIGHT\r50 End\r\n"
	if diff := cmp.Diff(parse(t, clean), parse(t, messy)); diff != "" {
		t.Error(diff)
	}
}

func TestQuickTapsAllCount(t *testing.T) {
	want := []string{"1 down A", "2 up A", "2 down A", "3 up A", "3 down A"}
	if diff := cmp.Diff(want, events(parse(t, "1 tap A\n2 tap A\n3 down A"))); diff != "" {
		t.Error(diff)
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"\n\n5 tpa A":             `s.play:3: found "tpa"; expected tap, down`,
		"5 tap Retrun":            "(perhaps Return)",
		"5 tap":                   "the line ends early; expected a key",
		"5 tap A B":               `found "B"; expected the end of the line`,
		"0 tap A":                 "expected a frame from 1 to",
		"-3 tap A":                "expected a frame from 1 to",
		"99999999999 end":         "expected a frame from 1 to",
		"tap A":                   "expected a frame number",
		"9 tap A\n5 tap A":        "s.play:2: frame 5 comes after frame 9",
		"9 end\n10 tap A":         "after the end",
		"9 tap A\nseed 1":         "seed must come before",
		"seed x":                  "expected a seed",
		"version 3":               "this script is version 3",
		"5 mouse 640 0":           "expected an x from 0 to 639",
		"5 click middle":          "expected left or right",
		"5 joy 2 up":              "expected a port",
		"5 joy 1 up+":             "joined by +",
		`5 type "abc`:             "ends with a quote",
		`5 tap A "ab"`:            "one character in quotes",
		"5 hands mouse":           "keyboard, pad or touch",
		`5 label Escc "x"`:        "a key or fire",
		`5 type "\a"`:             "no key types",
		"5 expect a.jpg":          "the name of a .png",
		"5 expect score":          `a comparison such as "score = 70"`,
		"5 expect score =":        "the line ends early; expected a number",
		"5 expect = 7":            "expected the name of a value",
		"5 expect score => 7":     `found "=>"; expected =, !=`,
		"5 expect score = 1e9":    `found "1e9"; expected a number`,
		"5 expect scene = title":  "a text in quotes",
		`5 expect scene < "a"`:    "< is for numbers",
		"5 expect ../a.png":       "in the script's folder",
		"5 expect a.sound from 6": "a first frame from 1 to 5",
		"save ../x y":             "disk name",
		"5 erase a":               `add the line "disk"`,
		"disk\n5 save ../x y":     "disk name",
		"disk\n5 fail jump":       "expected read, write",
		"disk\n5 fail lock x y":   "expected after",
		"5 midi F":                "bytes in hexadecimal",
		"5 midi":                  "bytes in hexadecimal",
		"5 cable on":              "none, plugged, connected or impossible",
		"file a 12":               "SHA-256",
		`9999999 type "abcdef"`:   "too long",
	} {
		if _, err := script.Parse("s.play", text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %v, want one line with %q", text, err, want)
		}
	}
}

// What parses must mean the same when its events are written out again.
func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, text string) {
		s, err := script.Parse("s.play", text)
		if err != nil || len(s.Events) > 0 && s.Events[len(s.Events)-1].Frame > script.MaxFrame {
			return
		}
		if diff := cmp.Diff(events(s), events(parse(t, "disk\n"+strings.Join(events(s), "\n")))); diff != "" {
			t.Error(diff)
		}
	})
}

func TestRecordingIsAWholeScriptAtEveryMoment(t *testing.T) {
	want, path := parse(t, sample(t)), filepath.Join(t.TempDir(), "a.play")
	want.Cartridge, want.Saves["empty"] = "a \"b\"\n#.ym", nil
	want.Saves["long"] = bytes.Repeat([]byte("é\x00\n"), 100)
	r, err := script.Record(path, want)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	for _, frame := range []int{31, 205, 400, 100, 400} { // with a step back
		if err := r.Reach(frame); err != nil {
			t.Fatal(err)
		}
		got, err := script.Load(path)
		if err != nil || got.End != frame || !slices.Equal(events(got), events(want)[:len(got.Events)]) || got.Events[len(got.Events)-1].Frame > frame {
			t.Fatalf("at frame %d the file is %+v, %v", frame, got, err)
		}
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(script.Script{}, "Name"), cmpopts.IgnoreFields(script.Expect{}, "Line")); diff != "" && frame == 400 {
			t.Error(diff)
		}
	}
}

func TestLimits(t *testing.T) {
	for want, text := range map[string]string{
		"64 MiB":         strings.Repeat("\n", script.MaxSize+1),
		"4000000 events": `1 type "` + strings.Repeat("a", script.MaxEvents/2+1) + `"`,
	} {
		if _, err := script.Parse("s.play", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkParse shows that time and memory for each line do not grow with the size.
func BenchmarkParse(b *testing.B) {
	for _, lines := range []int{10_000, 1_000_000} {
		b.Run(fmt.Sprint(lines, "-lines"), func(b *testing.B) {
			var text strings.Builder
			for i := range lines {
				fmt.Fprintln(&text, i+1, []string{"tap Left", "mouse 320 240", "joy 1 up+fire", "up Space"}[i%4])
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				parse(b, text.String())
			}
			runtime.ReadMemStats(&after)
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*lines), "ns/line")
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*lines), "B/line")
		})
	}
}

func TestAMIDILineHoldsAsMuchAsTheCable(t *testing.T) {
	full := "1 midi " + strings.Repeat("F8", vconsole.MIDIQueue)
	if _, err := script.Parse("full", full); err != nil {
		t.Error(err)
	}
	if _, err := script.Parse("too long", full+"F8"); err == nil {
		t.Error("a byte more than the cable holds is accepted")
	}
}
