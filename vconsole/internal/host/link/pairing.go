package link

import (
	"errors"
	"slices"

	"github.com/vconsole/vconsole/vconsole"
)

// maxBacklog is the most that a packet or an inbox holds. A guest is held back at half
// of it, which is ten seconds at MIDI's rate.
const maxBacklog = 1<<16 - 1

// A pairing is the two streams of bytes between two consoles. It outlives a connection:
// what a guest has sent is kept until the other has been given it, and is sent again
// on the next connection.
type pairing struct {
	id     pairingID
	secret secret // Only the host fills this in.
	line   *line  // It is nil while the partner is lost.

	backlog   []byte // These were sent, and the partner's guest may not have them yet.
	delivered uint64 // This counts those before the backlog.
	inbox     []byte
	taken     uint64 // This counts those before the inbox.

	// allowance is how much more the guest may send. It outlasts being connected, since
	// a move can be on its way out just then.
	allowance int
}

var errOutOfStep = errors.New("the partner's counts make no sense")

// take gives the guest its next bytes, and tells it whether to send. It should not while
// the partner is lost, or while the partner's guest is far behind.
func (p *pairing) take(most int) (bytes string, connected bool) {
	connected = (p.line != nil || len(p.inbox) > 0) && len(p.backlog) < maxBacklog/2
	if connected {
		p.allowance = vconsole.MIDIQueue
	}
	bytes = string(p.inbox[:min(len(p.inbox), most)])
	p.inbox = p.inbox[len(bytes):]
	p.taken += uint64(len(bytes))
	return bytes, connected
}

func (p *pairing) send(bytes []byte) {
	bytes = bytes[:min(len(bytes), p.allowance)]
	p.backlog = append(p.backlog, bytes...)
	p.allowance -= len(bytes)
	if p.line != nil {
		p.line.wakeWriter()
	}
}

// packetFrom returns all that there is to say to a partner that has had so many bytes.
func (p *pairing) packetFrom(offset uint64) packet {
	offset = max(offset, p.delivered)
	return packet{header{Offset: offset, Taken: p.taken}, slices.Clone(p.backlog[offset-p.delivered:])}
}

// receive takes in a packet, less any bytes that an earlier connection brought.
func (p *pairing) receive(in packet) error {
	received := p.taken + uint64(len(p.inbox))
	if in.Offset > received || in.Taken < p.delivered || in.Taken-p.delivered > uint64(len(p.backlog)) {
		return errOutOfStep
	}
	fresh := in.bytes[min(received-in.Offset, uint64(len(in.bytes))):]
	if len(p.inbox)+len(fresh) > maxBacklog {
		return errOutOfStep
	}
	p.inbox = append(p.inbox, fresh...)
	p.backlog, p.delivered = p.backlog[in.Taken-p.delivered:], in.Taken
	return nil
}
