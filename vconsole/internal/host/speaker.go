package host

import (
	"context"
	"fmt"
	"io"
	"time"
)

// playerBuffer holds the largest pull of any driver.
const playerBuffer = 64 * millisecond * sampleSize

// A speaker is oto's player, in either version.
type speaker interface {
	BufferedSize() int
	Err() error
}

// playSound feeds the queue to the sound device until ctx ends. Without a device
// it warns once, and the game goes on.
func playSound(ctx context.Context, q *soundQueue, log io.Writer) {
	restore := hushDrivers()
	s, err := openSpeaker(q)
	restore()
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
