package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/internal/asetest"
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

// The ledger is what --watch follows, and what web and bundle pack.
func TestAnAsepriteSheetIsAmongAGamesFiles(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"g/hero.aseprite": string(asetest.Header{Width: 8, Height: 8}.File(asetest.Frame(0))),
		"g/game.xml": `<game><sheet name="s" file="hero.aseprite"/><entity name="h" player="true"><anim sheet="s"/></entity>
			<legend>h=h</legend><level><rows>h</rows><win when="0"/></level></game>`,
	})
	ledger := new(shelf.Ledger)
	_, err := shelf.Shelf(testCartridges).Open("g", ledger)
	check.Must(t, err)
	inputs := slices.Collect(ledger.Inputs())
	check.Equal(t, fmt.Sprint(inputs, " has the sheet"), slices.Contains(inputs, "g/hero.aseprite"), true)
}
