package ikbd

import "slices"

// queueSize is how many bytes can wait for the line.
const queueSize = 20

// output sends packets a byte at a time, and never in part.
type output struct {
	deliver func(byte)
	queue   []queued
	paused  bool
	busy    bool // A byte is on the wire.
	wire    byte
	next    int64 // At this time the byte on the wire ends, or the next may start.

	recent       [8]packet // The newest is last.
	lastAbsolute packet
}

type packet struct {
	bytes [8]byte
	size  int
}

type queued struct {
	value        byte
	startsPacket bool
	earliest     int64
}

func newOutput(deliver func(byte)) output {
	return output{deliver: deliver, queue: make([]queued, 0, queueSize), next: never}
}

// add queues a packet to start no sooner than earliest, if all of it fits.
func (o *output) add(earliest int64, bytes []byte) bool {
	if len(o.queue)+len(bytes) > queueSize {
		return false
	}
	for i, b := range bytes {
		o.queue = append(o.queue, queued{b, i == 0, earliest})
	}
	o.remember(bytes)
	o.wake(earliest)
	return true
}

// remember passes over a position that has not changed, as drivers ask in every frame.
func (o *output) remember(bytes []byte) {
	var p packet
	p.size = copy(p.bytes[:], bytes)
	if bytes[0] == reportAbsolute {
		if p == o.lastAbsolute {
			return
		}
		o.lastAbsolute = p
	}
	copy(o.recent[:], o.recent[1:])
	o.recent[len(o.recent)-1] = p
}

// Recent returns the last few packets, oldest first.
func (c *Controller) Recent() (packets [][]byte) {
	for _, p := range c.out.recent {
		if p.size > 0 {
			packets = append(packets, p.bytes[:p.size])
		}
	}
	return packets
}

func (o *output) wake(at int64) {
	if o.next == never {
		o.next = at
	}
}

func (o *output) idle() bool { return len(o.queue) == 0 && !o.busy && !o.paused }

// discard forgets all but the byte on the wire.
func (o *output) discard() { o.queue, o.paused = o.queue[:0], false }

// step acts at the time o.next.
func (o *output) step() {
	if o.busy {
		o.busy = false
		o.deliver(o.wire)
	}
	switch {
	case len(o.queue) == 0, o.paused && o.queue[0].startsPacket:
		o.next = never
	case o.queue[0].earliest > o.next:
		o.next = o.queue[0].earliest
	default:
		o.busy, o.wire = true, o.queue[0].value
		o.queue = slices.Delete(o.queue, 0, 1)
		o.next += byteCycles
	}
}
