package vconsole

import (
	"slices"

	"github.com/vconsole/vconsole/vconsole/internal/acia"
)

// Cable is the state of the link cable in the MIDI port. MIDI itself cannot tell, so
// the console shows it on two pins of the MFP that an ST has for RS-232.
type Cable uint8

// The states of the cable.
const (
	NoCable         Cable = iota
	CablePlugged          // The cable has nothing at its far end.
	CableConnected        // The cable leads to another console.
	CableImpossible       // There is none, and none can be had, as in a browser.
)

// MIDIQueue is how many bytes can be on their way in. More are lost.
const MIDIQueue = 1024

const midiByteCycles = 2560

type midiCable struct {
	state         Cable
	incoming      []byte
	arrival       int64 // The first incoming byte arrives at this time.
	sending, sent []byte
	last          []byte
}

func (m *midiCable) next() int64 {
	if len(m.incoming) == 0 {
		return never
	}
	return m.arrival
}

func (m *midiCable) run(now int64, port *acia.Chip) {
	for ; m.next() <= now; m.arrival += midiByteCycles {
		port.Receive(m.incoming[0])
		m.incoming = m.incoming[:copy(m.incoming, m.incoming[1:])]
	}
}

func (m *midiCable) send(b byte) { m.sending = append(m.sending, b) }
func (m *midiCable) endFrame()   { m.sent, m.sending = m.sending, m.sent[:0] }

// Cable returns the state of the link cable.
func (c *Console) Cable() Cable { return c.cable.state }

// SetCable changes what the cartridge sees of the link cable. Bytes pass in any state.
func (c *Console) SetCable(state Cable) {
	c.cable.state = min(state, CableImpossible)
	c.replan()
}

// MIDIIn puts bytes on the cable. They reach the cartridge at 31,250 baud, about 60 a frame.
//
// To join two consoles, give each the other's MIDIOut after every frame.
func (c *Console) MIDIIn(bytes []byte) {
	m := &c.cable
	if len(m.incoming) == 0 {
		m.arrival = c.now + midiByteCycles
	}
	m.incoming = append(m.incoming, bytes[:min(len(bytes), c.MIDIRoom())]...)
	c.replan()
}

// MIDIRoom returns how many more bytes MIDIIn can take now.
func (c *Console) MIDIRoom() int { return MIDIQueue - len(c.cable.incoming) }

// MIDIOut returns the bytes that the cartridge sent in the last frame. They are valid
// until the next Step.
func (c *Console) MIDIOut() []byte { return c.cable.sent }

// LastMIDI returns the bytes that the cartridge sent as it was switched off. They follow
// those of its last frame.
func (c *Console) LastMIDI() []byte { return c.cable.last }

// CanHaveCable is an optional part of the contract: see input.Driver.CanHaveCable.
func (b bus) CanHaveCable() bool { return b.c.cable.state != CableImpossible }

// SendLastMIDI is an optional part of the contract: see input.Driver.SendLastMIDI.
func (b bus) SendLastMIDI(bytes []byte) {
	c := b.c
	if c.stopped == nil {
		panic("SendLastMIDI: call it from a function given to BeforeSwitchOff; use SendMIDI elsewhere")
	}
	c.wait(3 * midiByteCycles) // The ACIA may hold two bytes, which come first.
	c.cable.last, c.cable.sending = slices.Concat(c.cable.last, c.cable.sending, bytes), nil
}
