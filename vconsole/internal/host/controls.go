package host

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// controls reads the keyboard, the mouse and the gamepads.
type controls struct {
	settings *settings.Settings
	stale    controlState // has been held since before the cartridge started
	cursor   [2]float64
	hasMoved bool
	chorded  [128]bool // were commands to the console, so the ST never sees them
	pads     pads
}

// ignoreHeld hides all that is now held, until it is let go.
func (c *controls) ignoreHeld() {
	c.stale = controlState{buttons: ^input.Buttons(0), sticks: [2]input.Stick{^input.Stick(0), ^input.Stick(0)}, menu: true}
	for key := range c.stale.keys {
		c.stale.keys[key] = true
	}
}

// fresh returns a state without what is stale.
func (c *controls) fresh(s controlState) controlState {
	for key, held := range s.keys {
		c.stale.keys[key] = c.stale.keys[key] && held
		s.keys[key] = held && !c.stale.keys[key]
	}
	for port := range s.sticks {
		c.stale.sticks[port] &= s.sticks[port]
		s.sticks[port] &^= c.stale.sticks[port]
	}
	c.stale.buttons &= s.buttons
	s.buttons &^= c.stale.buttons
	c.stale.menu = c.stale.menu && s.menu
	s.menu = s.menu && !c.stale.menu
	return s
}

// keyAction returns what the key in the place of one of the ST's does.
func (c *controls) keyAction(key input.Key) settings.Action {
	if action, mapped := c.settings.Keys[key]; mapped {
		return action
	}
	return settings.Action{Key: key}
}

// read returns what the user holds now, which is nothing if the window has lost the
// focus. The pointer stays as in last unless it has moved.
func (c *controls) read(last *controlState, pointer func() image.Point) controlState {
	next := controlState{pointer: last.pointer}
	if !ebiten.IsFocused() {
		return next
	}

	for _, k := range keyMap {
		action := c.keyAction(k.st)
		if inpututil.IsKeyJustPressed(k.host) {
			c.chorded[k.st] = ebiten.IsKeyPressed(hostKey) && isChord(k.host)
			next.again[action.Key] = inpututil.IsKeyJustReleased(k.host)
		}
		if ebiten.IsKeyPressed(k.host) && !c.chorded[k.st] {
			next.hold(action, 1)
		}
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		next.buttons |= input.ButtonLeft
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) {
		next.buttons |= input.ButtonRight
	}
	// Where the pointer happens to rest when the window opens is not a move.
	x, y := ebiten.CursorPositionF()
	if cursor := [2]float64{x, y}; c.hasMoved && cursor != c.cursor || next.buttons != 0 {
		next.pointer = pointer()
	}
	c.cursor, c.hasMoved = [2]float64{x, y}, true

	c.pads.seat(ebiten.AppendGamepadIDs(c.pads.connected[:0]))
	for i, seat := range c.pads.seats {
		if seat.taken {
			readPad(seat.id).apply(c.settings, 1-i, &next)
		}
	}
	readTouch(&next)
	return c.fresh(next)
}
