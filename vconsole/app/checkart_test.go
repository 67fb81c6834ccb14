package app

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

func TestAGamesOwnCheckSaysHowFarItsColoursMoved(t *testing.T) {
	for report, want := range map[string]string{"they moved": ": they moved\n", "": "no art whose colours had to move\n"} {
		set := &art.Set{Report: report}
		game := check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
			set.Show(bus)
			return func() { set.Show(bus) }
		})
		var out strings.Builder
		p := &program{name: "game", cartridges: shelf.Shelf{game}, stdout: &out, stderr: &out}
		check.Equal(t, "the exit code", p.main(t.Context(), []string{"check"}), exitOK)
		check.Equal(t, "how often "+out.String()+" has "+want, strings.Count(out.String(), want), 1)
	}
}
