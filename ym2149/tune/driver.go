package tune

import (
	"math"
	"math/bits"

	"github.com/vconsole/vconsole/ym2149"
)

// What a YM6 file has room for.
const (
	EffectSlots = len(slots) // So many effects can start or go on in a frame.
	MaxDrums    = 32
)

// SetEffect puts one effect into a slot of a YM6 frame. The value is a SID voice's volume, a
// drum's number, or 16 plus a sync-buzzer's shape. The mode and the count are an MFP timer's.
func (f *Frame) SetEffect(slot int, kind Effects, channel int, value, mode, count uint8) {
	s, volume := slots[slot], int(ym2149.RegVolumeA)+channel
	f[volume] = f[volume]&^31 | value
	f[s.code] |= uint8(bits.TrailingZeros8(uint8(kind))<<6 | (channel+1)<<4)
	f[s.prescaler] |= mode << 5
	f[s.count] = count
}

// A Step adds at least one of a tune's next writes to a list, and reports whether more will follow.
type Step func(writes []ym2149.Write) (_ []ym2149.Write, more bool)

// A Driver is a program that plays music, with the nearest that a YM6 file can come to it.
type Driver struct {
	// Start plays from the beginning, and round the loop for ever. If it is nil, the frames are played.
	// It may leave out its timers' writes before a time.
	Start func(timersFrom int64) Step

	Frames []Frame
	Loop   int      // Loop is a frame's number, or NoLoop.
	Drums  [][]byte // Each holds volumes from 0 to 15.
	Lossy  int      // So many frames leave out something that the driver does.
}

// FromDriver is like [FromFrames] for a tune that a program plays. Its frames are what [Tune.WriteYM] writes.
func FromDriver(info Info, d Driver) (*Tune, error) {
	y := &ymData{
		version: '6', clock: int64(math.Round(info.Clock)), rate: int64(math.Round(info.FrameRate)),
		stored: d.Frames, loop: d.Loop, drums: d.Drums, drums4Bit: len(d.Drums) > 0,
	}
	return y.finish(&Tune{Info: info, Format: "YM6", driver: d})
}
