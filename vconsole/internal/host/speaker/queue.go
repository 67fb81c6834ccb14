package speaker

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
	excessSlack = 20 * millisecond  // more than this over the target is dropped
	stalled     = 300 * millisecond // at this level the device is not listening
	watchWindow = 500 * millisecond
	maxBend     = 0.003
)

// The target is the sound's delay, and also how late a frame may be. So it is short until a frame
// nearly comes too late. Then it rises by a step, and takes half a minute to sink back.
const (
	minTarget  = 12 * millisecond
	maxTarget  = 42 * millisecond
	nearMiss   = 5 * millisecond
	targetRise = 6 * millisecond
	targetSink = millisecond / 10 // It sinks this much in each window with no near miss.
)

// A Queue carries samples from the guest to the device.
type Queue struct {
	mu       sync.Mutex
	bytes    []byte
	buffered func() int // It counts the bytes that the device has read but not played. It is nil without a device.

	watched, least int // These count samples in the present window.
	target         int
	drop           int
	bend           float64
	gain           float32
}

// NewQueue returns one at full volume, with no device.
func NewQueue() *Queue { return &Queue{target: minTarget, least: math.MaxInt, gain: 1} }

// SampleRate returns the rate that Push expects, in Hz.
func (q *Queue) SampleRate() int { return sampleRate }

// SetVolume takes a level from 0 to 1. The gain is its square, which is nearer to how loudness is heard.
func (q *Queue) SetVolume(level float32) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.gain = level * level
}

// attach tells the queue of a device, or with nil that there is none.
func (q *Queue) attach(buffered func() int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.buffered, q.bytes, q.bend = buffered, q.bytes[:0], 0
}

// Push adds a frame's samples.
func (q *Queue) Push(samples []float32) {
	q.mu.Lock()
	buffered := q.buffered
	q.mu.Unlock()
	if buffered == nil {
		return
	}
	slack := buffered() / sampleSize // not under our lock, since the device's reader takes that

	q.mu.Lock()
	defer q.mu.Unlock()
	slack += len(q.bytes) / sampleSize
	switch {
	case slack >= stalled:
		q.bend = 0
		return
	case slack == 0:
		if q.watched > 0 { // Otherwise the sound is only starting.
			q.least = 0
		}
		q.bytes, slack, q.drop = append(q.bytes, make([]byte, q.target*sampleSize)...), q.target, 0
	}

	q.least = min(q.least, slack)
	dropped := min(q.drop, len(samples))
	q.drop -= dropped
	q.watched += len(samples)
	if dropped > 0 {
		q.watched, q.least = 0, math.MaxInt
	} else if q.watched >= watchWindow {
		q.steer()
		q.watched, q.least = 0, math.MaxInt
	}

	for _, v := range samples[dropped:] {
		bits := uint64(math.Float32bits(v * q.gain))
		q.bytes = binary.LittleEndian.AppendUint64(q.bytes, bits<<32|bits)
	}
}

// steer sets the target and the speed from the least slack of the window that has ended.
func (q *Queue) steer() {
	if q.least < nearMiss {
		q.target = min(q.target+targetRise, maxTarget)
	} else {
		q.target = max(q.target-targetSink, minTarget)
	}
	excess := q.least - q.target
	q.bend = maxBend * max(-1, min(float64(-excess)/minTarget, 1))
	if excess > excessSlack {
		q.drop, q.bend = excess, 0
	}
}

// Speed returns how fast the guest should run; 1 is the clock's speed.
func (q *Queue) Speed() float64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return 1 + q.bend
}

// Read is for the device. It neither blocks nor pads, as either would add delay.
func (q *Queue) Read(p []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	n := copy(p[:len(p)/sampleSize*sampleSize], q.bytes)
	q.bytes = slices.Delete(q.bytes, 0, n)
	return n, nil
}
