package host

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole/internal/settings"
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
	x, y    float64
	buttons [settings.PadButtons]bool
}

var standardButtons = [settings.PadButtons]ebiten.StandardGamepadButton{
	settings.PadUp:    ebiten.StandardGamepadButtonLeftTop,
	settings.PadDown:  ebiten.StandardGamepadButtonLeftBottom,
	settings.PadLeft:  ebiten.StandardGamepadButtonLeftLeft,
	settings.PadRight: ebiten.StandardGamepadButtonLeftRight,
	settings.PadA:     ebiten.StandardGamepadButtonRightBottom,
	settings.PadB:     ebiten.StandardGamepadButtonRightRight,
	settings.PadX:     ebiten.StandardGamepadButtonRightLeft,
	settings.PadY:     ebiten.StandardGamepadButtonRightTop,
	settings.PadLB:    ebiten.StandardGamepadButtonFrontTopLeft,
	settings.PadRB:    ebiten.StandardGamepadButtonFrontTopRight,
	settings.PadLT:    ebiten.StandardGamepadButtonFrontBottomLeft,
	settings.PadRT:    ebiten.StandardGamepadButtonFrontBottomRight,
	settings.PadBack:  ebiten.StandardGamepadButtonCenterLeft,
	settings.PadStart: ebiten.StandardGamepadButtonCenterRight,
}

func readPad(id ebiten.GamepadID) (r padReading) {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		// An unknown pad's buttons count from A to Start.
		r.x, r.y = ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
		for b := settings.PadA; b < settings.PadButtons; b++ {
			r.buttons[b] = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b-settings.PadA))
		}
		return r
	}
	r.x = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	r.y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	for b, standard := range standardButtons {
		r.buttons[b] = ebiten.IsStandardGamepadButtonPressed(id, standard)
	}
	return r
}

// apply adds the reading to a state.
func (r padReading) apply(s *settings.Settings, port int, to *controlState) {
	const deadZone = 0.5
	tilted := [settings.PadButtons]bool{
		settings.PadUp: r.y < -deadZone, settings.PadDown: r.y > deadZone,
		settings.PadLeft: r.x < -deadZone, settings.PadRight: r.x > deadZone,
	}
	for b, action := range s.Pad {
		if r.buttons[b] || tilted[b] {
			to.hold(action, port)
		}
	}
}
