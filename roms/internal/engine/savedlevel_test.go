package engine_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

// gameOf returns one with a level for each text: its attributes, a "|", and what follows the hero in its row.
func gameOf(t *testing.T, levels ...string) *Game {
	t.Helper()
	xml := `<game><entity name="hero" player="true"/><entity name="rock" tile="true"/><legend>@=hero #=rock</legend>`
	for _, l := range levels {
		attributes, row, _ := strings.Cut(l, "|")
		xml += fmt.Sprintf(`<level %s><rows>@%s</rows><win when="time > 9"/></level>`, attributes, row)
	}
	return mustLoad(t, xml+"</game>")
}

func TestASaveFindsItsLevelAfterAnEditOrSaysThatItCannot(t *testing.T) {
	const misfit = -1
	for _, tt := range []struct {
		name          string
		before, after []string
		want          int // The save was made in the second level.
	}{
		{"nothing changed", []string{"|#", "|.#"}, []string{"|#", "|.#"}, 1},
		{"one inserted before", []string{"|#", "|.#"}, []string{"|#", "|##", "|.#"}, 2},
		{"one removed before", []string{"|#", "|.#"}, []string{"|.#"}, 0},
		{"two swapped", []string{"|#", "|.#"}, []string{"|.#", "|#"}, 0},
		{"itself edited", []string{"|#", "|.#", "|##"}, []string{"|#", "|..#", "|##"}, 1},
		{"edited and moved, with a title", []string{"|#", `title="Cave"|.#`}, []string{"|##", "|#", `title="Cave"|..#`}, 2},
		{"given a name and moved", []string{"|#", "|.#"}, []string{"|##", "|#", `name="cave"|.#`}, 2},
		{"edited and moved", []string{"|#", "|.#"}, []string{"|##", "|#", "|..#"}, misfit},
		{"removed", []string{"|#", "|.#", "|##"}, []string{"|#", "|##"}, misfit},
		{"one of two alike, moved", []string{"|#", "|#"}, []string{"|##", "|#", "|#"}, misfit},
		{"named, edited and moved", []string{"|#", `name="cave"|.#`}, []string{"|##", "|#", `name="cave"|..#`}, 2},
	} {
		s := NewSession(gameOf(t, tt.before...), 1)
		s.Begin(1)
		got := misfit
		if restored, err := Restore(gameOf(t, tt.after...), s.Save()); !errors.Is(err, ErrMisfit) {
			got = restored.Level
		}
		check.Equal(t, tt.name, got, tt.want)
	}
}

func TestVersion2SaveFindsItsUnnamedLevel(t *testing.T) {
	data, err := os.ReadFile("testdata/version2.save")
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "level", mustRestore(t, gameOf(t, "|#", "|##", "|.#"), decoded(t, data)).Level, 2)
}

func TestUnevenIndentationIsPointedAt(t *testing.T) {
	for _, tt := range []struct{ name, rows, wantLines string }{
		{"even", "\n  @.#\n\n  ###\n", ""},
		{"a first row after the tag", "@.#\n    ###\n    ###", ""},
		{"a space for air", "\n  @.#\n   ##\n  ###\n", "3"},
		{"in the first row", "\n    @\n  ###\n", "2"},
		{"most rows start with air", "\n   @\n   #\n  ##\n", "4"},
		{"a tab among spaces", "\n  @.#\n\t###\n  ###\n", "3"},
		{"a space after the tag", " @#\n###\n###", "1"},
	} {
		g := mustLoad(t, `<game><entity name="hero" player="true"/><entity name="rock" tile="true"/><legend>@=hero #=rock</legend>`+
			`<level><rows>`+tt.rows+`</rows><win when="1"/></level></game>`)
		var lines []string
		for _, warning := range g.Warnings {
			lines = append(lines, strings.Split(warning.Error(), ":")[1])
		}
		check.Equal(t, tt.name, strings.Join(lines, " "), tt.wantLines)
	}
}
