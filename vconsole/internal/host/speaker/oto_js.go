package speaker

import (
	"bytes"
	"cmp"
	"io"
	"time"

	"github.com/hajimehoshi/oto/v2"
)

// deviceBuffer is a power of two in samples, which a browser needs. It is filled on
// the thread that runs the guest and draws it, so it must outlast a slow frame.
const deviceBuffer = 2048*time.Second/sampleRate + 1

type otoDevice struct {
	oto.Player
	context *oto.Context
}

func (s otoDevice) Err() error        { return cmp.Or(s.context.Err(), s.Player.Err()) }
func (s otoDevice) BufferedSize() int { return s.UnplayedBufferSize() }

// openOto returns once the device is playing from r, which is after the first key, click or touch.
func openOto(r io.Reader) (device, error) {
	context, ready, err := oto.NewContextWithOptions(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	// This version's Play spins until its buffer is full, so the buffer starts at
	// one sample, which is there at once.
	player := context.NewPlayer(io.MultiReader(bytes.NewReader(make([]byte, sampleSize)), r))
	sizer := player.(oto.BufferSizeSetter)
	sizer.SetBufferSize(sampleSize)
	player.Play()
	time.Sleep(10 * time.Millisecond) // Play does its work on another goroutine.
	sizer.SetBufferSize(playerBuffer)
	return otoDevice{player, context}, nil
}
