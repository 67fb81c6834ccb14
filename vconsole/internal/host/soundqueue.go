package host

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	sampleRate  = 48000
	millisecond = sampleRate / 1000 // samples
	sampleSize  = 8                 // bytes: two channels of float32
)

// The guest's clock and the sound card's differ a little, so any fixed ratio ends
// in gaps or in growing delay. The queue watches its slack, which is what is left
// just before each frame is added, and keeps the least slack near a target by
// bending the guest's speed. So nothing is resampled.
const (
	targetSlack = 12 * millisecond
	excessSlack = 20 * millisecond  // more than this over the target is dropped
	stalled     = 300 * millisecond // at this level the device is not listening
	watchWindow = 500 * millisecond
	maxBend     = 0.003
)

// A soundQueue carries samples from the guest to the device.
type soundQueue struct {
	mu       sync.Mutex
	bytes    []byte
	buffered func() int // bytes that the device has read but not played; nil without one

	watched, least int // in this window
	drop           int
	bend           float64
}

func newSoundQueue() *soundQueue { return &soundQueue{least: math.MaxInt} }

// attach tells the queue of a device, or with nil that there is none.
func (q *soundQueue) attach(buffered func() int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.buffered, q.bytes, q.bend = buffered, q.bytes[:0], 0
}

// push adds a frame's samples.
func (q *soundQueue) push(samples []float32, gain float32) {
	q.mu.Lock()
	buffered := q.buffered
	q.mu.Unlock()
	if buffered == nil {
		return
	}
	slack := buffered() / sampleSize // not under our lock, since the device's reader takes that

	q.mu.Lock()
	defer q.mu.Unlock()
	switch slack += len(q.bytes) / sampleSize; {
	case slack >= stalled:
		q.bend = 0
		return
	case slack == 0:
		q.bytes, slack, q.drop = append(q.bytes, make([]byte, targetSlack*sampleSize)...), targetSlack, 0
	}

	q.least = min(q.least, slack)
	dropped := min(q.drop, len(samples))
	if q.drop -= dropped; dropped > 0 {
		q.watched, q.least = 0, math.MaxInt
	} else if q.watched += len(samples); q.watched >= watchWindow {
		excess := q.least - targetSlack
		q.bend = maxBend * max(-1, min(float64(-excess)/targetSlack, 1))
		if excess > excessSlack {
			q.drop, q.bend = excess, 0
		}
		q.watched, q.least = 0, math.MaxInt
	}

	for _, v := range samples[dropped:] {
		bits := uint64(math.Float32bits(v * gain))
		q.bytes = binary.LittleEndian.AppendUint64(q.bytes, bits<<32|bits)
	}
}

// speed returns how fast the guest should run; 1 is the clock's speed.
func (q *soundQueue) speed() float64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return 1 + q.bend
}

// Read is for the device. It neither blocks nor pads, as either would add delay.
func (q *soundQueue) Read(p []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	n := copy(p[:len(p)/sampleSize*sampleSize], q.bytes)
	q.bytes = slices.Delete(q.bytes, 0, n)
	return n, nil
}
