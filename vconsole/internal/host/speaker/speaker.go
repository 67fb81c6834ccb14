// Package speaker carries the guest's sound to the sound device, and keeps their clocks in step.
// It is the only importer of the sound libraries.
package speaker

import (
	"context"
	"fmt"
	"io"
	"time"
)

// playerBuffer holds all that any driver may pull at once.
const playerBuffer = 128 * millisecond * sampleSize

// A device is oto's player, in either version, or a stream to PulseAudio.
type device interface {
	// BufferedSize counts the bytes that it has read, and that the sound card has yet to take.
	BufferedSize() int
	Err() error
}

// Play feeds the queue to the sound device until ctx ends. Without a device
// it warns once, and the game goes on.
func (q *Queue) Play(ctx context.Context, log io.Writer) {
	s, err := openDevice(q)
	if err == nil {
		q.attach(s.BufferedSize)
		defer q.attach(nil)
	}
	for ; err == nil; err = s.Err() {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
	fmt.Fprintln(log, "warning: no sound device answers, so playing without sound")
}
