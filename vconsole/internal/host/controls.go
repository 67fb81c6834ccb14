package host

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
	"github.com/vconsole/vconsole/vconsole/script"
)

// controlState is all that the user holds at one moment.
type controlState struct {
	keys    [128]bool
	again   [128]bool // went up and down since the last reading
	buttons input.Buttons
	sticks  [2]input.Stick
	pointer image.Point
	menu    bool // a key or a button that asks for it
}

// hold adds what a key or a pad's button does. port is that of the pad's own joystick.
func (s *controlState) hold(a settings.Action, port int) {
	if a.Key != 0 {
		s.keys[a.Key] = true
	}
	if a.Second {
		port = 0
	}
	s.sticks[port] |= a.Stick
	s.menu = s.menu || a.Menu
}

// follow does to the state what an action does to a console.
func (s *controlState) follow(action script.Action) {
	switch a := action.(type) {
	case script.Key:
		s.keys[a.Key] = a.Down
	case script.Mouse:
		s.pointer = image.Pt(a.X, a.Y)
	case script.Button:
		if s.buttons &^= a.Button; a.Down {
			s.buttons |= a.Button
		}
	case script.Joystick:
		s.sticks[a.Port] = a.State
	case script.Reset:
		*s = controlState{}
	}
}

// changesTo yields the actions that lead from one state to another.
func (s *controlState) changesTo(next *controlState, add func(script.Action)) {
	if next.pointer != s.pointer {
		add(script.Mouse{X: next.pointer.X, Y: next.pointer.Y})
	}
	for _, k := range keyMap {
		if next.again[k.st] && s.keys[k.st] {
			s.keys[k.st], next.again[k.st] = false, false
			add(script.Key{Key: k.st})
		}
		if down := next.keys[k.st]; down != s.keys[k.st] {
			s.keys[k.st] = down
			add(script.Key{Key: k.st, Down: down})
		}
	}
	for _, b := range []input.Buttons{input.ButtonLeft, input.ButtonRight} {
		if (next.buttons^s.buttons)&b != 0 {
			add(script.Button{Button: b, Down: next.buttons&b != 0})
		}
	}
	for port, state := range next.sticks {
		if state != s.sticks[port] {
			add(script.Joystick{Port: port, State: state})
		}
	}
	*s = *next
}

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
