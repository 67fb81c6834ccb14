package input

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
)

// The controller's commands and reports that the driver uses.
const (
	cmdMouseAbsolute = 0x09
	cmdAskPosition   = 0x0D
	cmdStickEvents   = 0x14

	keyUp          = 0x80
	firstReport    = 0xF6
	reportAbsolute = 0xF7
	reportRelative = 0xF8 // plus the buttons
	reportStick    = 0xFE // plus the port
)

// reportSizes gives the length of each report, from firstReport on.
var reportSizes = [...]int{8, 6, 3, 3, 3, 3, 7, 3, 2, 2}

// line is the state of the serial line to the controller.
type line struct {
	report   [8]byte
	received int
	out      sender
}

// askForMouse sets absolute mode, in which the pointer needs no capture, over the
// largest of the screens.
func (d *Driver) askForMouse() {
	const right, bottom = 639, 399
	d.send(cmdMouseAbsolute, right>>8, right&0xFF, bottom>>8, bottom&0xFF)
}

func (d *Driver) send(command ...byte) { d.line.out.send(d.bus, command) }

// A sender never waits: what its ACIA cannot take now goes out from its interrupt.
type sender struct {
	control  uint32 // The data register follows this one.
	setup    uint8
	outgoing []byte
	asking   bool // The ACIA interrupts when it has room.
}

func (s *sender) send(bus cartridge.Bus, bytes []byte) {
	s.outgoing = append(s.outgoing, bytes...)
	s.transmit(bus, bus.Read8(s.control))
}

func (s *sender) transmit(bus cartridge.Bus, status uint8) {
	if len(s.outgoing) > 0 && status&cartridge.ACIACanSend != 0 {
		bus.Write8(s.control+2, s.outgoing[0])
		s.outgoing = slices.Delete(s.outgoing, 0, 1)
	}
	if more := len(s.outgoing) > 0; more != s.asking {
		control := s.setup
		s.asking = more
		if more {
			control |= cartridge.ACIASendInterrupt
		}
		bus.Write8(s.control, control)
	}
}

// Poll serves the ACIAs. It is their interrupt handler; only code that keeps
// interrupts out for more than 20 scan lines need call it. With nothing to do it
// takes 4 cycles, and with a byte from the keyboard about 24.
func (d *Driver) Poll() {
	served := false
	// The two share one edge-triggered pin, so both must be quiet before leaving.
	for d.bus.Read8(cartridge.GPIP)&cartridge.GPIPACIAIdle == 0 {
		served = true
		status := d.bus.Read8(cartridge.KeyboardControl)
		if status&cartridge.ACIARequest == 0 {
			d.serveMIDI()
			continue
		}
		if status&cartridge.ACIAReceived != 0 {
			d.receive(d.bus.Read8(cartridge.KeyboardData))
		}
		d.line.out.transmit(d.bus, status)
	}
	if served {
		d.bus.Write8(cartridge.ISRB, ^uint8(cartridge.IntACIA))
	}
}

func (d *Driver) receive(b byte) {
	l := &d.line
	if l.received == 0 && b < firstReport {
		d.keyChanged(Key(b&^keyUp), b&keyUp == 0)
		return
	}
	l.report[l.received] = b
	l.received++
	if l.received < reportSizes[l.report[0]-firstReport] {
		return
	}
	l.received = 0

	switch r := &l.report; {
	case r[0] >= reportStick:
		d.stickChanged(int(r[0]-reportStick), Stick(r[1]))
	case d.port0 != Mouse:
	case r[0] == reportAbsolute:
		d.pointer.reported = image.Pt(int(r[2])<<8|int(r[3]), int(r[4])<<8|int(r[5]))
		d.replay(ButtonRight, r[1]&3)
		d.replay(ButtonLeft, r[1]>>2&3)
	case r[0]&^3 == reportRelative:
		d.buttonsChanged(Buttons(r[0] & 3))
	}
}

// replay acts on a button's events since the last absolute report.
func (d *Driver) replay(button Buttons, events byte) {
	const pressed, released = 1, 2
	switch held := d.live.buttons; events {
	case pressed:
		d.buttonsChanged(held | button)
	case released:
		d.buttonsChanged(held &^ button)
	case pressed | released:
		d.buttonsChanged(held ^ button)
		d.buttonsChanged(held)
	}
}
