package overlay

import (
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
)

func painted(s State) string {
	c := canvas.New(640, 400)
	s.Paint(c)
	return string(c.Pix)
}

func TestATabShowsAsSpace(t *testing.T) {
	trouble := func(text string) string { return painted(State{Trouble: Trouble{Text: text}}) }
	check.Equal(t, "the same picture", trouble("too few\r\n\thave ()") == trouble("too few\n  have ()"), true)
}

func TestACrashShowsItsFileAndLine(t *testing.T) {
	crash := func(file string, line int) string {
		return painted(State{Fault: &vconsole.Fault{Cause: "oops", Place: vconsole.Place{File: file, Line: line}}})
	}
	check.Equal(t, "another line", crash("/a/game.go", 7) == crash("/a/game.go", 8), false)
	check.Equal(t, "another file", crash("/a/game.go", 7) == crash("/a/main.go", 7), false)
}
