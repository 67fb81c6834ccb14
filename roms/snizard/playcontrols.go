package snizard

import (
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

var playKeys = [...]struct {
	key   input.Key
	stick input.Stick
	means rules.Keys
}{
	{input.KeyLeft, input.StickLeft, rules.Left},
	{input.KeyRight, input.StickRight, rules.Right},
	{input.KeyUp, input.StickUp, rules.Up},
	{input.KeyDown, input.StickDown, rules.Down},
	{input.KeySpace, 0, rules.Jump},
	{input.KeyX, input.StickFire, rules.Act},
}

var cheatKeys = [...]struct {
	key   input.Key
	cheat rules.Cheat
}{
	{input.KeyF1, rules.CheatShield},
	{input.KeyF2, rules.CheatRecharge},
	{input.KeyF3, rules.CheatRivals},
	{input.KeyF4, rules.CheatWin},
}

func heldKeys(in *input.Driver) (held rules.Keys) {
	for _, k := range playKeys {
		if in.Down(k.key) || in.Stick(1)&k.stick != 0 {
			held |= k.means
		}
	}
	return held
}

func (t *try) controls() rules.Controls {
	c := rules.Controls{Held: heldKeys(t.in)}
	for _, k := range cheatKeys {
		if t.in.Pressed(k.key) {
			c.Cheat = k.cheat
		}
	}
	for slot := range t.bag {
		if t.in.Pressed(input.Key1+input.Key(slot)) || t.clicked() && t.in.Pointer().In(bagBox(slot)) {
			t.wanted = slot
		}
	}
	if t.wanted != noSlot {
		c.Drink, c.Place = t.use(t.wanted)
		t.wanted = noSlot
	}
	return c
}

// A calm keeps the screen after a try deaf until the controls of play have been let go
// for a moment, so that a player who is still running and jumping presses nothing.
type calm struct{ frames int }

const calmFrames = rules.Second / 2

// allows reports whether the screen may take this frame's input. Ask in every frame.
func (c *calm) allows(in *input.Driver) bool {
	if c.frames < calmFrames && heldKeys(in) != 0 {
		c.frames = 0
		return false
	}
	c.frames++
	return true
}
