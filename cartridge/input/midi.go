package input

import "github.com/vconsole/vconsole/cartridge"

// midiBuffer bounds what waits in each direction: a few frames' worth.
const midiBuffer = 256

type midiPort struct {
	out         sender
	live, frame []byte // These hold the bytes received.
}

func (d *Driver) serveMIDI() {
	status := d.bus.Read8(cartridge.MIDIControl)
	if status&cartridge.ACIAReceived != 0 {
		if b := d.bus.Read8(cartridge.MIDIData); len(d.midi.live) < midiBuffer {
			d.midi.live = append(d.midi.live, b)
		}
	}
	d.midi.out.transmit(d.bus, status)
}

// MIDI returns the bytes that arrived on the link cable in the last frame.
func (d *Driver) MIDI() []byte { return d.midi.frame }

// SendMIDI queues bytes for the link cable, which carries about 3,000 a second. If
// they do not all fit behind those that still wait, it sends none and reports false.
func (d *Driver) SendMIDI(bytes []byte) bool {
	if len(d.midi.out.outgoing)+len(bytes) > midiBuffer {
		return false
	}
	if len(bytes) > 0 {
		d.midi.out.send(d.bus, bytes)
	}
	return true
}

// SendLastMIDI is for a function given to [cartridge.BeforeSwitchOff], after which no
// frame runs. It has the console send what still waits, and then these bytes, so that
// a game can tell its partner that the player has left.
func (d *Driver) SendLastMIDI(bytes []byte) {
	if bus, ok := d.bus.(interface{ SendLastMIDI([]byte) }); ok {
		bus.SendLastMIDI(append(d.midi.out.outgoing, bytes...))
		d.midi.out.outgoing = nil
	}
}

// HasCable reports whether a link cable is plugged in.
func (d *Driver) HasCable() bool { return d.bus.Read8(cartridge.GPIP)&cartridge.GPIPNoCable == 0 }

// CanHaveCable reports whether the player could plug one in. In a browser they cannot.
func (d *Driver) CanHaveCable() bool {
	bus, ok := d.bus.(interface{ CanHaveCable() bool })
	return !ok || bus.CanHaveCable()
}

// Connected reports whether another console is at the link cable's far end. False
// does not mean that the partner has left: a lost link may come back.
func (d *Driver) Connected() bool { return d.bus.Read8(cartridge.GPIP)&cartridge.GPIPNoPartner == 0 }
