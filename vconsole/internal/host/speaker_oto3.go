//go:build !windows && !js

package host

import (
	"cmp"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

// deviceBuffer lets PulseAudio outlast the delays of a busy machine; 20 ms does not.
const deviceBuffer = 44 * time.Millisecond

type otoSpeaker struct {
	*oto.Player
	device *oto.Context
}

func (s otoSpeaker) Err() error { return cmp.Or(s.device.Err(), s.Player.Err()) }

// openSpeaker returns once the device is playing from r.
func openSpeaker(r io.Reader) (speaker, error) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := device.Err(); err != nil {
		return nil, err
	}
	player := device.NewPlayer(r)
	player.SetBufferSize(playerBuffer)
	player.Play()
	return otoSpeaker{player, device}, nil
}
