package host

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// controlState is all that the user holds at one moment.
type controlState struct {
	session.Controls
	menu bool // A key or a button asks for the menu.
}

// hold adds what a key or a pad's button does. port is that of the pad's own joystick.
func (s *controlState) hold(a settings.Action, port int) {
	if a.Key != 0 {
		s.Keys[a.Key] = true
	}
	if a.Second {
		port = 0
	}
	s.Sticks[port] |= a.Stick
	s.menu = s.menu || a.Menu
}

// controls reads the keyboard, the mouse and the gamepads.
type controls struct {
	settings *settings.Settings
	stale    controlState // This has been held since before the cartridge started.
	cursor   [2]float64
	hasMoved bool
	chorded  [128]bool // These keys were commands to the console, so the ST never sees them.
	pads     pads
}

// ignoreHeld hides all that is now held, until it is let go.
func (c *controls) ignoreHeld() {
	c.stale = controlState{menu: true}
	c.stale.Buttons, c.stale.Sticks = ^input.Buttons(0), [2]input.Stick{^input.Stick(0), ^input.Stick(0)}
	for key := range c.stale.Keys {
		c.stale.Keys[key] = true
	}
}

// fresh returns a state without what is stale.
func (c *controls) fresh(s controlState) controlState {
	for key, held := range s.Keys {
		c.stale.Keys[key] = c.stale.Keys[key] && held
		s.Keys[key] = held && !c.stale.Keys[key]
	}
	for port := range s.Sticks {
		c.stale.Sticks[port] &= s.Sticks[port]
		s.Sticks[port] &^= c.stale.Sticks[port]
	}
	c.stale.Buttons &= s.Buttons
	s.Buttons &^= c.stale.Buttons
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
// focus. The pointer stays at last unless it has moved.
func (c *controls) read(last image.Point, pointer func() image.Point) controlState {
	var next controlState
	next.Pointer = last
	if !ebiten.IsFocused() {
		return next
	}

	for _, k := range keyMap {
		action := c.keyAction(k.st)
		if inpututil.IsKeyJustPressed(k.host) {
			c.chorded[k.st] = ebiten.IsKeyPressed(hostKey) && isChord(k.host)
			next.Again[action.Key] = inpututil.IsKeyJustReleased(k.host)
		}
		if ebiten.IsKeyPressed(k.host) && !c.chorded[k.st] {
			next.hold(action, 1)
		}
		if k.host == menuKey && c.chorded[k.st] && ebiten.IsKeyPressed(menuKey) {
			next.menu = true
		}
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		next.Buttons |= input.ButtonLeft
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) {
		next.Buttons |= input.ButtonRight
	}
	// Where the pointer happens to rest when the window opens is not a move.
	x, y := ebiten.CursorPositionF()
	if cursor := [2]float64{x, y}; c.hasMoved && cursor != c.cursor || next.Buttons != 0 {
		next.Pointer = pointer()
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
