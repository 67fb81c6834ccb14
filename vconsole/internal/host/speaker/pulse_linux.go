package speaker

import (
	"io"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

// These are sizes in bytes.
const (
	// serverBlock is what the sound card is asked to take at a time.
	serverBlock = 256 * sampleSize
	// serverRoom is room, not delay, as the server holds only what the guest has made.
	serverRoom = 128 * millisecond * sampleSize
)

// A pulseDevice plays through PulseAudio, or PipeWire in its place.
//
// Oto would keep the server's buffer full, with silence if need be, so that buffer's delay would be added
// to the queue's. Here each frame goes to the server at once, and the queue's slack is the only buffer.
type pulseDevice struct {
	source io.Reader
	stream *pulse.PlaybackStream
	held   atomic.Int64 // The server has this many bytes to play.
}

func openPulse(source io.Reader) (*pulseDevice, error) {
	client, err := pulse.NewClient()
	if err != nil {
		return nil, err
	}
	d := &pulseDevice{source: source}
	d.stream, err = client.NewPlayback(pulse.NewReader(d, proto.FormatFloat32LE),
		pulse.PlaybackStereo, pulse.PlaybackSampleRate(sampleRate), pulse.PlaybackMediaName("vconsole"),
		pulse.PlaybackRawOption(func(stream *proto.CreatePlaybackStream) {
			stream.BufferTargetLength, stream.BufferMaxLength = serverRoom, 4*serverRoom
			stream.BufferMinimumRequest, stream.BufferPrebufferLength = serverBlock, serverBlock
			stream.EarlyRequests = true // So the card's own buffer follows the block, not the room.
		}))
	if err != nil {
		client.Close()
		return nil, err
	}
	go d.stream.Start() // It returns only once there is sound to play.
	return d, nil
}

// Read is given all the room that the server has left, which tells how much it holds.
func (d *pulseDevice) Read(room []byte) (int, error) {
	n, err := d.source.Read(room)
	d.held.Store(int64(max(d.stream.BufferSizeBytes()-len(room), 0) + n))
	if n == 0 {
		time.Sleep(time.Millisecond) // The stream asks again at once.
	}
	return n, err
}

func (d *pulseDevice) BufferedSize() int { return int(d.held.Load()) }

func (d *pulseDevice) Err() error {
	if d.stream.Closed() {
		return pulse.ErrConnectionClosed
	}
	return nil
}
