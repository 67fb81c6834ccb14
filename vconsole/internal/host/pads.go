package host

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// pads gives joystick 1 to the first gamepad that someone uses, and joystick 0 to the second.
// Each keeps its seat while it stays plugged in. Tablets, tilt sensors and pedals count as
// gamepads too, so being there is not enough.
type pads struct {
	last    map[ebiten.GamepadID]padReading
	seats   [2]seat
	pointer padPointer
}

type seat struct {
	id    ebiten.GamepadID
	taken bool
}

// follow takes a reading of each that is plugged in, and reports whether one was used.
func (p *pads) follow(readings map[ebiten.GamepadID]padReading) (used bool) {
	for i, s := range p.seats {
		if _, plugged := readings[s.id]; !plugged {
			p.seats[i] = seat{}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(readings)) {
		// A browser shows a pad only once a button has been pressed.
		before, known := p.last[id]
		if !known && !inBrowser || !readings[id].pressesMoreThan(before) {
			continue
		}
		used = true
		if free := slices.Index(p.seats[:], seat{}); free >= 0 && !slices.Contains(p.seats[:], seat{id, true}) {
			p.seats[free] = seat{id, true}
		}
	}
	p.last = readings
	return used
}

// apply adds what the seated pads hold to a state.
func (p *pads) apply(s *settings.Settings, to *controlState) {
	for i, seat := range p.seats {
		if seat.taken {
			p.last[seat.id].apply(s, 1-i, to)
		}
	}
}

// padReading is what a gamepad holds, whatever its layout.
type padReading struct {
	buttons [settings.PadButtons]bool
	aim     [2]float64 // This is the right stick.
	panel   bool       // A pad with too few buttons for Back and Start has one for the console's panel.
}

func (r padReading) pressesMoreThan(before padReading) bool {
	for b, held := range r.buttons {
		if held && !before.buttons[b] {
			return true
		}
	}
	return r.panel && !before.panel
}

// tilt adds the stick to the directions.
func (r *padReading) tilt(x, y float64) {
	const deadZone = 0.5
	for b, tilted := range [...]bool{
		settings.PadUp: y < -deadZone, settings.PadDown: y > deadZone, settings.PadLeft: x < -deadZone, settings.PadRight: x > deadZone,
	} {
		r.buttons[b] = r.buttons[b] || tilted
	}
}

func (r padReading) apply(s *settings.Settings, port int, to *controlState) {
	for b, action := range s.Pad {
		if r.buttons[b] {
			to.hold(action, port)
		}
	}
	to.panel = to.panel || r.panel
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

func readPads() map[ebiten.GamepadID]padReading {
	readings := map[ebiten.GamepadID]padReading{}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		readings[id] = readPad(id)
	}
	return readings
}

func readPad(id ebiten.GamepadID) (r padReading) {
	buttons := make([]bool, ebiten.GamepadButtonCount(id))
	if len(buttons) == 0 {
		return r // It is a sensor.
	}
	if ebiten.IsStandardGamepadLayoutAvailable(id) {
		for b, standard := range standardButtons {
			r.buttons[b] = ebiten.IsStandardGamepadButtonPressed(id, standard)
		}
		r.tilt(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
		r.aim[0] = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickHorizontal)
		r.aim[1] = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickVertical)
		return r
	}
	for i := range buttons {
		buttons[i] = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i))
	}
	r = unknownPad(buttons, inBrowser)
	r.tilt(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
	return r
}

// hatOrder is that in which Ebitengine adds a hat's directions to the end of a pad's buttons.
var hatOrder = [...]settings.PadButton{settings.PadUp, settings.PadRight, settings.PadDown, settings.PadLeft}

// unknownPad reads the buttons of a pad with no standard layout. They count from A to Start.
// Ebitengine does not say whether the last four are a hat's, so those are never Back or Start.
// A browser may add a hat in any order, so there they do nothing.
func unknownPad(buttons []bool, inBrowser bool) (r padReading) {
	const fewestWithAHat = 2 + len(hatOrder)
	if len(buttons) >= fewestWithAHat {
		hat := buttons[len(buttons)-len(hatOrder):]
		buttons = buttons[:len(buttons)-len(hatOrder)]
		for i, direction := range hatOrder {
			r.buttons[direction] = hat[i] && !inBrowser
		}
	}
	if len(buttons) > 2 && len(buttons) < len(r.buttons[settings.PadA:]) {
		r.panel, buttons = buttons[len(buttons)-1], buttons[:len(buttons)-1]
	}
	copy(r.buttons[settings.PadA:], buttons)
	return r
}
