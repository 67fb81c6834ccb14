package expect

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// scorer gains ten points in each frame, and logs the first that it gains.
var scorer = check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
	score := 0
	cartridge.Offer(bus, "score", func() int { return score })
	cartridge.Offer(bus, "x", func() fixed.Num { return fixed.Ratio(score, 100) })
	cartridge.Offer(bus, "scene", func() string { return "title" })
	cartridge.Offer(bus, "alive", func() bool { return true })
	return func() {
		score += 10
		if score == 10 {
			cartridge.Logf(bus, "first points")
		}
	}
})

// judgeScorer plays a script in the working directory, and returns its failures and its text afterwards.
func judgeScorer(t *testing.T, j *Judge, text string) (failures, after string) {
	t.Helper()
	check.Must(t, os.WriteFile("s.play", []byte(text), 0o666))
	if err := errors.Join(j.Script(t.Context(), shelf.Shelf{scorer}, "s.play").Failures...); err != nil {
		failures = err.Error()
	}
	data, err := os.ReadFile("s.play")
	check.Must(t, err)
	return failures, string(data)
}

func TestConditions(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, tt := range []struct{ met, missed, says string }{
		{"score = 70", "score = 71", "s.play:1: in frame 7, score is 70, where 71 is expected"},
		{"score != 7", "score != 070", "anything but 070"},
		{"score < 100", "score < 70", "less than 70"},
		{"score <= 70", "score <= 69.9", "at most 69.9"},
		{"score > 8", "score > 70", "more than 70"},
		{"SCORE>=70", "score>=71", "at least 71"},
		{"x = .70", "x = 0.7001", "x is 0.7,"},
		{`scene = "title"`, `scene = "Title"`, `scene is "title", where "Title" is expected`},
		{`scene != ""`, `scene != "title"`, "anything but"},
		{"alive = true", "alive = false", "alive is true"},
		{"alive != false", `score != "70"`, `70, which is a number; it cannot be compared with "70", which is a text`},
		{`"score" == 70`, "scroe = 70", "did you mean score?"},
	} {
		failures, _ := judgeScorer(t, new(Judge), "7 expect "+tt.met)
		check.Equal(t, tt.met, failures, "")
		if failures, _ := judgeScorer(t, new(Judge), "7 expect "+tt.missed); !strings.Contains(failures, tt.says) {
			t.Errorf("%s: got %q, want %q", tt.missed, failures, tt.says)
		}
	}
}

func TestUpdateRevisesOnlyEquals(t *testing.T) {
	t.Chdir(t.TempDir())
	const before = "\uFEFF2  expect score=5 # 5\r\n\r3 expect scene == \"a # b\"\n4 expect score < 5\n4 expect x = true\n5 expect score = 050"
	const want = "\uFEFF2  expect score=20 # 5\r\n\r3 expect scene == \"title\"\n4 expect score < 5\n4 expect x = true\n5 expect score = 050"
	_, after := judgeScorer(t, new(Judge), before)
	check.Equal(t, "with no update", after, before)

	var logged []vconsole.LogLine
	j := &Judge{Update: true, Log: func(line vconsole.LogLine) { logged = append(logged, line) }}
	failures, after := judgeScorer(t, j, before)
	check.Equal(t, "the script", after, want)
	check.Equal(t, "revised", fmt.Sprint(j.Revised), `[s.play:1: score = 20 (was 5) s.play:3: scene = "title" (was "a # b")]`)
	check.Equal(t, "failures left", strings.Count(failures, "in frame 4"), 2)
	check.Equal(t, "logged", fmt.Sprint(logged), "[frame 1: first points]")

	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("2 expect score = 5 # é\r\n")
	check.Must(t, err)
	_, after = judgeScorer(t, &Judge{Update: true}, wide)
	check.Equal(t, "from UTF-16", after, "2 expect score = 20 # é\r\n")
}
