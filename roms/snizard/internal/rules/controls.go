package rules

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Keys are those that are held.
type Keys uint8

// The keys.
const (
	Left Keys = 1 << iota
	Right
	Up   // It climbs, or jumps where there is nothing to climb.
	Down // It climbs, pays, and aims a spell at the floor.
	Jump
	Act // It uses the ability.
)

// axis returns -1, 0 or 1. Both keys together are neither.
func (k Keys) axis(less, more Keys) int { return fixed.Sign(int(k&more)) - fixed.Sign(int(k&less)) }

// keyFor is the reverse of axis.
func keyFor(way int, less, more Keys) Keys { return [...]Keys{less, 0, more}[1+fixed.Sign(way)] }

// Controls are what the player does in one frame. The inventory is the caller's to keep.
type Controls struct {
	Held  Keys         `json:",omitzero"`
	Drink level.Potion `json:",omitzero"`
	Place level.Row    `json:",omitzero"` // It is ignored if [Run.CanPlace] refuses it.
	Cheat Cheat        `json:",omitzero"`
}

// A Cheat marks the run as [Run.Cheated].
type Cheat uint8

// The cheats.
const (
	NoCheat       Cheat = iota
	CheatShield         // It lasts a minute.
	CheatRivals         // It beats them all.
	CheatRecharge       // It readies the ability.
	CheatWin
)

func (r *Run) cheat(c Cheat) {
	r.cheated = true
	switch c {
	case CheatShield:
		r.hero().Potions[shieldPotion] = 60 * Second
	case CheatRecharge:
		r.hero().Recharge = 0
	case CheatRivals, CheatWin:
		for i := range r.rivals() {
			r.defeat(&r.rivals()[i], "a cheat")
		}
		if c == CheatWin {
			r.reachFlag(r.hero())
		}
	}
}
