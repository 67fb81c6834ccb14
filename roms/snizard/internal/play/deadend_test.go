package play

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestADeadEndIsToldUnlessTheBagOrATrapMayHelp(t *testing.T) {
	deadEndOf := func(r *rig) string {
		r.start()
		r.Run(2 * rules.Second)
		return on[*attempt](r).deadEnd
	}
	check.Equal(t, "with salt in the bag", deadEndOf(prepare(t, yard(), spareSalt)), "")
	trapped := prepare(t, yard())
	trapped.placed = saltTrap
	check.Equal(t, "with salt placed", deadEndOf(trapped), "")

	r := prepare(t, yard())
	check.Equal(t, "with nothing", deadEndOf(r), "No trap can catch the ink snail.")
	r.Key(uint8(input.KeyB), true)
	r.Run(rules.Second)
	on[blueprint](r)
}
