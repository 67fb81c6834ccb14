//go:build !js

package speaker

import (
	"cmp"
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// deviceBuffer is as short as the system's driver allows.
func deviceBuffer() time.Duration {
	switch runtime.GOOS {
	case "darwin":
		return 0 // This asks for oto's own four buffers of 32 ms, which its authors found that a Mac needs.
	case "windows":
		return 30 * time.Millisecond // The mixer takes 10 ms at a time.
	}
	return 44 * time.Millisecond
}

type otoDevice struct {
	*oto.Player
	context *oto.Context
}

func (s otoDevice) Err() error { return cmp.Or(s.context.Err(), s.Player.Err()) }

// openOto returns once the device is playing from r.
func openOto(r io.Reader) (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer(),
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	player := context.NewPlayer(r)
	player.SetBufferSize(playerBuffer)
	player.Play()
	return otoDevice{player, context}, nil
}
