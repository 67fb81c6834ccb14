//go:build !windows && !js

package speaker

import (
	"cmp"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

// deviceBuffer lets PulseAudio outlast the delays of a busy machine; 20 ms does not.
const deviceBuffer = 44 * time.Millisecond

type otoDevice struct {
	*oto.Player
	context *oto.Context
}

func (s otoDevice) Err() error { return cmp.Or(s.context.Err(), s.Player.Err()) }

// openDevice returns once the device is playing from r.
func openDevice(r io.Reader) (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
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
