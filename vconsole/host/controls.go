package host

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// controlState is all that the user holds at one moment.
type controlState struct {
	keys    [128]bool
	buttons vconsole.MouseButton
	sticks  [2]input.Stick
	pointer image.Point
}

// changesTo yields the actions that lead from one state to another.
func (s *controlState) changesTo(next *controlState, add func(script.Action)) {
	if next.pointer != s.pointer {
		add(script.Mouse{X: next.pointer.X, Y: next.pointer.Y})
	}
	for _, k := range keyMap {
		if down := next.keys[k.st]; down != s.keys[k.st] {
			s.keys[k.st] = down
			add(script.Key{Key: k.st, Down: down})
		}
	}
	for _, b := range []vconsole.MouseButton{vconsole.ButtonLeft, vconsole.ButtonRight} {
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
	state    controlState
	cursor   [2]float64
	hasMoved bool
	chorded  [128]bool // went down with the host key, so the ST never sees them
	pads     pads
}

// poll reports what has changed. toScreen maps the window's pixels to the ST's.
func (c *controls) poll(toScreen func(x, y float64) image.Point, add func(script.Action)) {
	next := controlState{pointer: c.state.pointer}
	if !ebiten.IsFocused() {
		c.state.changesTo(&next, add)
		return
	}

	for _, k := range keyMap {
		if inpututil.IsKeyJustPressed(k.host) {
			c.chorded[k.st] = ebiten.IsKeyPressed(hostKey)
			if c.state.keys[k.st] && inpututil.IsKeyJustReleased(k.host) { // up and down again since the last poll
				c.state.keys[k.st] = false
				add(script.Key{Key: k.st})
			}
		}
		next.keys[k.st] = next.keys[k.st] || ebiten.IsKeyPressed(k.host) && !c.chorded[k.st]
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		next.buttons |= vconsole.ButtonLeft
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) {
		next.buttons |= vconsole.ButtonRight
	}
	// Where the pointer happens to rest when the window opens is not a move.
	x, y := ebiten.CursorPositionF()
	if cursor := [2]float64{x, y}; c.hasMoved && cursor != c.cursor || next.buttons != 0 {
		next.pointer = toScreen(x, y)
	}
	c.cursor, c.hasMoved = [2]float64{x, y}, true

	c.pads.seat(ebiten.AppendGamepadIDs(c.pads.connected[:0]))
	for i, seat := range c.pads.seats {
		if seat.taken {
			readPad(seat.id).apply(1-i, &next)
		}
	}
	c.state.changesTo(&next, add)
}

// pads gives the first gamepad joystick 1 and the second joystick 0. Each keeps its
// seat while it stays plugged in.
type pads struct {
	connected []ebiten.GamepadID
	seats     [2]seat
}

type seat struct {
	id    ebiten.GamepadID
	taken bool
}

func (p *pads) seat(connected []ebiten.GamepadID) {
	p.connected = connected
	for i, s := range p.seats {
		if !slices.Contains(connected, s.id) {
			p.seats[i] = seat{}
		}
	}
	for _, id := range connected {
		if free := slices.Index(p.seats[:], seat{}); free >= 0 && !slices.Contains(p.seats[:], seat{id, true}) {
			p.seats[free] = seat{id, true}
		}
	}
}

// padReading is what a gamepad holds, whatever its layout.
type padReading struct {
	x, y        float64
	fire, start bool
}

func readPad(id ebiten.GamepadID) padReading {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		r := padReading{x: ebiten.GamepadAxisValue(id, 0), y: ebiten.GamepadAxisValue(id, 1)}
		for b := range ebiten.GamepadButton(4) {
			r.fire = r.fire || ebiten.IsGamepadButtonPressed(id, b)
		}
		return r
	}
	value := func(b ebiten.StandardGamepadButton) float64 { return ebiten.StandardGamepadButtonValue(id, b) }
	return padReading{
		x: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal) +
			value(ebiten.StandardGamepadButtonLeftRight) - value(ebiten.StandardGamepadButtonLeftLeft),
		y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical) +
			value(ebiten.StandardGamepadButtonLeftBottom) - value(ebiten.StandardGamepadButtonLeftTop),
		fire: value(ebiten.StandardGamepadButtonRightBottom)+value(ebiten.StandardGamepadButtonRightRight)+
			value(ebiten.StandardGamepadButtonRightLeft) > 0.5,
		start: value(ebiten.StandardGamepadButtonCenterRight) > 0.5,
	}
}

// apply adds the reading to a state. Start is Esc, which pauses our games.
func (r padReading) apply(port int, to *controlState) {
	const deadZone = 0.5
	for bit, held := range [...]bool{r.y < -deadZone, r.y > deadZone, r.x < -deadZone, r.x > deadZone, 7: r.fire} {
		if held {
			to.sticks[port] |= 1 << bit
		}
	}
	to.keys[input.KeyEsc] = to.keys[input.KeyEsc] || r.start
}
