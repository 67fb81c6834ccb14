package play

import (
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// playControls are in the order of the bits of rules.Keys.
var playControls = input.Controls{
	input.Bind(input.StickLeft, input.KeyLeft),
	input.Bind(input.StickRight, input.KeyRight),
	input.Bind(input.StickUp, input.KeyUp),
	input.Bind(input.StickDown, input.KeyDown),
	input.Bind(0, input.KeySpace),
	input.Bind(input.StickFire, input.KeyX),
}

// cheats are on F4 and the keys after it, since F1 to F3 are the blueprint's layouts.
var cheats = [...]rules.Cheat{rules.CheatWin, rules.CheatShield, rules.CheatRecharge, rules.CheatRivals}

func (a *attempt) controls(in *input.Driver) rules.Controls {
	c := rules.Controls{Held: rules.Keys(playControls.Down(in))}
	for i, cheat := range cheats {
		if in.Pressed(input.KeyF4 + input.Key(i)) {
			c.Cheat = cheat
		}
	}
	for slot := range a.bag {
		if in.Pressed(input.Key1+input.Key(slot)) || in.ClickedIn(bagBox(slot)) {
			a.slotToUse = slot
		}
	}
	if a.slotToUse != noSlot {
		c.Drink, c.Place = a.use(a.slotToUse)
		a.slotToUse = noSlot
	}
	return c
}

// use takes an item out of the bag: a potion to drink, or an object to put just ahead.
func (a *attempt) use(slot int) (level.Potion, level.Row) {
	item := a.bag[slot]
	if item == (profile.Item{}) {
		return "", level.Row{}
	}
	var row level.Row
	if item.Object != "" {
		row = a.rowAhead(item.Object)
		if err := a.run.CanPlace(row); err != nil {
			a.shell.Refuse(err)
			return "", level.Row{}
		}
	}
	a.spent, a.bag[slot] = append(a.spent, item), profile.Item{}
	return item.Potion, row
}

// rowAhead puts a floor level with the ground if there is a gap to bridge.
func (a *attempt) rowAhead(o level.Object) level.Row {
	x, y := a.run.Ahead()
	row := level.Row{Object: o, X: x, Y: y, Length: 1}
	if p := a.run.World().Player(0); p != nil && p.Facing < 0 {
		row.Facing = level.Left
	}
	bridge := row
	bridge.Y++
	if o.Kind().Floor && a.run.CanPlace(bridge) == nil {
		return bridge
	}
	return row
}

// An inputGuard keeps the screen after an attempt deaf until the controls of play have been
// let go for a moment, so that a player who is still running and jumping presses nothing.
type inputGuard struct{ idleFrames int }

const guardFrames = rules.Second / 2

// allows reports whether the screen may take this frame's input. Ask in every frame.
func (g *inputGuard) allows(in *input.Driver) bool {
	if g.idleFrames < guardFrames && playControls.Down(in) != 0 {
		g.idleFrames = 0
		return false
	}
	g.idleFrames++
	return true
}
