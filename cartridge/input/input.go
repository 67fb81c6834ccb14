// Package input is the driver for the ST's keyboard controller. It turns the
// controller's bytes into keys, text, a pointer and joysticks, and adds what TOS
// would: key repeat, and a pointer that Alt and the arrows move. It also serves the MIDI
// port, which shares the keyboard's interrupt.
//
// Make a [Driver] in Boot and call its Update at the start of each frame. The
// answers then hold still until the next Update, and a press shorter than a frame
// is never missed. A game for one player may need no more than [Driver.PlayerDown] and
// [Driver.PlayerPressed], which take the arrow keys, Space and the joystick alike. For other
// keys, or a second player, give each thing that can be done a [Control].
//
// A [Key] is a place on the keyboard, which suits steering. Text follows the player's layout:
// see [Driver.Strokes] and [Driver.PressedLetter]. [Driver.Help] names keys as the player knows them.
package input

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/internal/video"
)

// Stick is a set of what a joystick can hold, in the controller's own bits.
type Stick uint8

// A joystick's directions and its button.
const (
	StickUp    Stick = 0x01
	StickDown  Stick = 0x02
	StickLeft  Stick = 0x04
	StickRight Stick = 0x08
	StickFire  Stick = 0x80
)

// Buttons is a set of mouse buttons.
type Buttons uint8

// The mouse buttons.
const (
	ButtonRight Buttons = 1
	ButtonLeft  Buttons = 2
)

// Device is what port 0 is read as.
type Device uint8

// The mouse and joystick 0 share a port.
const (
	Mouse Device = iota
	Joystick
)

// A Repeat says when a held key acts again, in frames.
type Repeat struct{ Delay, Interval int }

func (r Repeat) due(heldFor int) bool {
	return heldFor > 0 && heldFor >= r.Delay && (heldFor-r.Delay)%max(r.Interval, 1) == 0
}

// Driver reads the keyboard, the mouse and the joysticks.
type Driver struct {
	KeyRepeat     Repeat // At first it is as in TOS: after 300 ms, and then every 40.
	PointerRepeat Repeat // This is for Alt and an arrow. At first it is the same.
	StickRepeat   Repeat // This is for [Driver.StickRepeated]. At first it is zero, and nothing repeats.

	bus   cartridge.Bus
	desk  desk
	port0 Device
	line  line
	midi  midiPort

	live  state // It changes as the bytes arrive.
	frame state // It holds still from one Update to the next.

	repeating Key // This is the last one pressed, while it is held.
	heldFor   int
	repeated  bool
	capsLock  bool

	stickHeldFor int

	pointer       pointer
	stickUsedLast bool
	updates       int

	helps     map[string]string
	helpsAsOf int
}

type state struct {
	down             [keyCount]bool
	presses          []press
	sticks           [2]Stick
	sticksPressed    [2]Stick
	buttons          Buttons
	clicks, releases Buttons
}

type press struct {
	key           Key
	char, byPlace rune
}

// maxPresses bounds what gathers if Update is not called.
const maxPresses = 32

// New installs the driver as the ACIA's handler, with the mouse on port 0.
func New(bus cartridge.Bus) *Driver {
	mode := video.Read(bus)
	repeat := Repeat{Delay: mode.Hz * 3 / 10, Interval: (mode.Hz + 12) / 25}
	d := &Driver{KeyRepeat: repeat, PointerRepeat: repeat, bus: bus, desk: noDesk{}}
	if desk, ok := bus.(desk); ok {
		d.desk = desk
	}
	d.live.presses, d.frame.presses = make([]press, 0, maxPresses), make([]press, 0, maxPresses)
	d.line.out = sender{control: cartridge.KeyboardControl, setup: cartridge.ACIAKeyboardSetup}
	d.midi.out = sender{control: cartridge.MIDIControl, setup: cartridge.ACIAMIDISetup}
	d.pointer.at = mode.Size.Div(2)

	bus.Handle(cartridge.ACIA, d.Poll)
	bus.Write8(cartridge.IERB, bus.Read8(cartridge.IERB)|cartridge.IntACIA)
	bus.Write8(cartridge.IMRB, bus.Read8(cartridge.IMRB)|cartridge.IntACIA)
	d.askForMouse()
	return d
}

// UsePort0 chooses between the mouse and a second joystick. While it is the mouse,
// joystick 1's fire and the right button are one and the same, as on an ST.
func (d *Driver) UsePort0(device Device) {
	if device == d.port0 {
		return
	}
	d.port0 = device
	d.live.sticks[0], d.live.buttons = 0, 0
	d.live.sticks[1] &^= StickFire
	if device == Mouse {
		d.askForMouse()
	} else {
		d.send(cmdStickEvents)
	}
}

// Update takes in what has happened since the last Update.
func (d *Driver) Update() {
	d.updates++
	spare := d.frame.presses[:0]
	d.frame = d.live
	d.live.presses, d.live.sticksPressed, d.live.clicks, d.live.releases = spare, [2]Stick{}, 0, 0

	d.midi.frame, d.midi.live = d.midi.live, d.midi.frame[:0]

	d.heldFor++
	for _, p := range d.frame.presses {
		if !p.key.IsModifier() {
			d.repeating, d.heldFor = p.key, 0
		}
	}
	if !d.frame.down[d.repeating] {
		d.repeating = 0
	}
	d.repeated = d.repeating != 0 && d.KeyRepeat.due(d.heldFor)

	d.stickHeldFor++
	if d.StickPressed(playerPort) != 0 {
		d.stickHeldFor = 0
	}

	d.pointer.update(d)
	d.noteWhatWasUsed()
	if d.port0 == Mouse && len(d.line.out.outgoing) == 0 {
		d.send(cmdAskPosition)
	}
}

// Updates counts the calls of Update, and so the frames.
func (d *Driver) Updates() int { return d.updates }

func (d *Driver) keyChanged(k Key, down bool) {
	if d.pointer.takes(d, k, down) {
		return
	}
	d.live.down[k] = down
	if down && k == KeyCapsLock {
		d.capsLock = !d.capsLock
	}
	if down && len(d.live.presses) < maxPresses {
		d.live.presses = append(d.live.presses, press{k, d.char(k), d.charOnUSKeyboard(k)})
	}
}

func (d *Driver) stickChanged(port int, now Stick) {
	d.live.sticksPressed[port] |= now &^ d.live.sticks[port]
	d.live.sticks[port] = now
}

func (d *Driver) buttonsChanged(now Buttons) {
	d.live.clicks |= now &^ d.live.buttons
	d.live.releases |= d.live.buttons &^ now
	d.live.buttons = now
}

// Down reports whether a key is held, or was tapped within the last frame.
func (d *Driver) Down(k Key) bool { return d.frame.down[k%keyCount] || d.Pressed(k) }

// Pressed reports whether a key went down in the last frame.
func (d *Driver) Pressed(k Key) bool {
	return slices.ContainsFunc(d.frame.presses, func(p press) bool { return p.key == k })
}

// Repeated is like Pressed, but is true again and again while the key is held.
func (d *Driver) Repeated(k Key) bool { return d.Pressed(k) || d.repeated && d.repeating == k }

// StopRepeat keeps the key that is held from acting again. Call it when that key has opened a text field.
func (d *Driver) StopRepeat() { d.repeating = 0 }

// Presses yields the keys that went down in the last frame, in order.
func (d *Driver) Presses(yield func(Key) bool) {
	for _, p := range d.frame.presses {
		if !yield(p.key) {
			return
		}
	}
}

// Strokes is like Presses, but adds a held key's repeats, and gives the character
// that each types on the player's keyboard, or 0.
func (d *Driver) Strokes(yield func(Key, rune) bool) {
	for _, p := range d.frame.presses {
		if !yield(p.key, p.char) {
			return
		}
	}
	if d.repeated {
		yield(d.repeating, d.char(d.repeating))
	}
}

// Stick returns what the joystick on port 0 or 1 holds, or tapped within the last
// frame. The first player's is on port 1.
func (d *Driver) Stick(port int) Stick {
	return d.frame.sticks[port] | sharedFire(port, d.frame.buttons) | d.StickPressed(port)
}

// StickPressed returns what a joystick began to hold in the last frame.
func (d *Driver) StickPressed(port int) Stick {
	return d.frame.sticksPressed[port] | sharedFire(port, d.frame.clicks)
}

// StickRepeated returns what joystick 1 began to hold in the last frame, and its directions
// again and again while they are held, as StickRepeat says.
func (d *Driver) StickRepeated() Stick {
	if d.StickRepeat != (Repeat{}) && d.StickRepeat.due(d.stickHeldFor) {
		return d.Stick(playerPort) &^ StickFire
	}
	return d.StickPressed(playerPort)
}

func sharedFire(port int, buttons Buttons) Stick {
	if port == 1 && buttons&ButtonRight != 0 {
		return StickFire
	}
	return 0
}

// Pointer returns the pixel that the mouse points at. It starts in the middle.
func (d *Driver) Pointer() image.Point { return d.pointer.at }

// SetPointer puts the pointer on a pixel, where it stays until the user moves it.
func (d *Driver) SetPointer(at image.Point) { d.pointer.at = at }

// PointerMoved reports whether the pointer moved in the last frame.
func (d *Driver) PointerMoved() bool { return d.pointer.moved }

// Buttons returns the mouse buttons that are held.
func (d *Driver) Buttons() Buttons { return d.frame.buttons }

// ButtonsPressed returns the mouse buttons that went down in the last frame.
func (d *Driver) ButtonsPressed() Buttons { return d.frame.clicks }

// Clicked reports whether the left button went down in the last frame.
func (d *Driver) Clicked() bool { return d.frame.clicks&ButtonLeft != 0 }

// ClickedIn reports whether it did so with the pointer in a box.
func (d *Driver) ClickedIn(box image.Rectangle) bool { return d.Clicked() && d.Pointer().In(box) }

// ButtonsReleased returns the mouse buttons that came up in the last frame.
func (d *Driver) ButtonsReleased() Buttons { return d.frame.releases }
