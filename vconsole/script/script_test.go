package script_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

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
	if s.Cartridge != "academia" || s.Seed != 7 || !s.HasSeed || s.End != 400 || len(s.Expects) != 1 || s.Expects[0].File != "lane-3.png" {
		t.Errorf("the script is %+v", s)
	}
	want := strings.Split("30 down Tab,32 up Tab,100 down Up,180 up Up,200 mouse 320 240,201 press left,203 release left,"+
		"205 press right,206 release right,210 joy 1 up+fire,211 joy 0 none,220 down LeftShift,220 down A,222 up LeftShift,222 up A,"+
		"224 down LeftShift,224 down 3,226 up LeftShift,226 up 3,228 down Return,230 up Return", ",")
	if diff := cmp.Diff(want, events(s)); diff != "" {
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
		"\n\n5 tpa A":           `s.play:3: found "tpa"; expected tap, down`,
		"5 tap Retrun":          "(perhaps Return)",
		"5 tap":                 "the line ends early; expected a key",
		"5 tap A B":             `found "B"; expected the end of the line`,
		"0 tap A":               "expected a frame from 1 to",
		"-3 tap A":              "expected a frame from 1 to",
		"99999999999 end":       "expected a frame from 1 to",
		"tap A":                 "expected a frame number",
		"9 tap A\n5 tap A":      "s.play:2: frame 5 comes after frame 9",
		"9 end\n10 tap A":       "after the end",
		"9 tap A\nseed 1":       "seed must come before",
		"seed x":                "expected a seed",
		"version 2":             "this script is version 2",
		"5 mouse 640 0":         "expected an x from 0 to 639",
		"5 click middle":        "expected left or right",
		"5 joy 2 up":            "expected a port",
		"5 joy 1 up+":           "joined by +",
		`5 type "abc`:           "ends with a quote",
		`5 type "é"`:            "no key types",
		"5 expect a.jpg":        "the name of a PNG",
		`9999999 type "abcdef"`: "too long",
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
		if diff := cmp.Diff(events(s), events(parse(t, strings.Join(events(s), "\n")))); diff != "" {
			t.Error(diff)
		}
	})
}
