// Package hands works a console's controls for a test, as a player would.
package hands

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// A Player is at a console. Each act lasts until the cartridge has seen it.
type Player struct {
	*vconsole.Console
	t testing.TB
}

// Boot starts a cartridge.
func Boot(t testing.TB, cart cartridge.Cartridge, options vconsole.Options) Player {
	return Player{golden.Boot(t, cart, options), t}
}

// Run lets some frames pass.
func (p Player) Run(frames int) { golden.Step(p.t, p.Console, frames) }

// Tap presses and releases keys, one after another.
func (p Player) Tap(keys ...input.Key) {
	for _, k := range keys {
		p.Key(uint8(k), true)
		p.Key(uint8(k), false)
		p.Run(3)
	}
}

// Hold keeps a key down for some frames.
func (p Player) Hold(k input.Key, frames int) {
	p.Key(uint8(k), true)
	p.Run(frames)
	p.Key(uint8(k), false)
	p.Run(2)
}

// Click moves to a pixel, and clicks the left button.
func (p Player) Click(x, y int) {
	p.Mouse(x, y)
	p.Run(3)
	p.MouseButton(vconsole.ButtonLeft, true)
	p.Run(2)
	p.MouseButton(vconsole.ButtonLeft, false)
	p.Run(3)
}
