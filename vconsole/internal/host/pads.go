package host

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge/input"
)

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
