package ikbd

import "slices"

// queueSize is how many bytes can wait for the line.
const queueSize = 20

// output sends packets a byte at a time, and never in part.
type output struct {
	deliver func(byte)
	queue   []queued
	paused  bool
	busy    bool // a byte is on the wire
	wire    byte
	next    int64 // when that one ends, or the next may start
}

type queued struct {
	value    byte
	first    bool // of its packet
	earliest int64
}

func newOutput(deliver func(byte)) output {
	return output{deliver: deliver, queue: make([]queued, 0, queueSize), next: never}
}

// add queues a packet to start no sooner than earliest, if all of it fits.
func (o *output) add(earliest int64, packet []byte) bool {
	if len(o.queue)+len(packet) > queueSize {
		return false
	}
	for i, b := range packet {
		o.queue = append(o.queue, queued{b, i == 0, earliest})
	}
	o.wake(earliest)
	return true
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
	case len(o.queue) == 0, o.paused && o.queue[0].first:
		o.next = never
	case o.queue[0].earliest > o.next:
		o.next = o.queue[0].earliest
	default:
		o.busy, o.wire = true, o.queue[0].value
		o.queue = slices.Delete(o.queue, 0, 1)
		o.next += byteCycles
	}
}
