package input

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/internal/video"
)

// pointerStep is how far Alt and an arrow move the pointer; with Shift it is 1.
const pointerStep = 8

var arrows = [...]struct {
	key       Key
	stick     Stick
	direction image.Point
}{
	{KeyUp, StickUp, image.Pt(0, -1)},
	{KeyDown, StickDown, image.Pt(0, 1)},
	{KeyLeft, StickLeft, image.Pt(-1, 0)},
	{KeyRight, StickRight, image.Pt(1, 0)},
}

// pointer goes to the controller's position whenever that changes, and is moved
// from there by the keys.
type pointer struct {
	at    image.Point
	moved bool

	reported, followed image.Point

	taken   [keyCount]bool // These keys work the pointer until they come up.
	taps    [len(arrows)]int
	heldFor [len(arrows)]int
}

// takes reports whether a key's change belongs to the pointer, and acts on it.
func (p *pointer) takes(d *Driver, k Key, down bool) bool {
	if !p.taken[k] && !(down && d.port0 == Mouse && d.live.down[KeyAlt] && !d.live.down[KeyControl]) {
		return false
	}
	for i, arrow := range arrows {
		if arrow.key == k {
			p.taken[k] = down
			if down {
				p.taps[i]++
			}
			return true
		}
	}
	var button Buttons
	switch k {
	case KeyInsert:
		button = ButtonLeft
	case KeyClrHome:
		button = ButtonRight
	default:
		return false
	}
	p.taken[k] = down
	if down {
		d.buttonsChanged(d.live.buttons | button)
	} else {
		d.buttonsChanged(d.live.buttons &^ button)
	}
	return true
}

func (p *pointer) update(d *Driver) {
	from := p.at
	if p.reported != p.followed {
		p.at, p.followed = p.reported, p.reported
	}
	step := pointerStep
	if d.Down(KeyLeftShift) || d.Down(KeyRightShift) {
		step = 1
	}
	for i, arrow := range arrows {
		moves := p.taps[i]
		p.heldFor[i]++
		if moves > 0 {
			p.heldFor[i], p.taps[i] = 0, 0
		} else if p.taken[arrow.key] && d.Down(KeyAlt) && d.PointerRepeat.due(p.heldFor[i]) {
			moves = 1
		}
		p.at = p.at.Add(arrow.direction.Mul(moves * step))
	}
	size := video.Read(d.bus).Size
	p.at = image.Pt(max(0, min(p.at.X, size.X-1)), max(0, min(p.at.Y, size.Y-1)))
	p.moved = p.at != from
}
