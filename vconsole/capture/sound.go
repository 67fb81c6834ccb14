package capture

import (
	"errors"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A Source is a *vconsole.Console, or a script playing on one.
type Source interface {
	Step() error
	Cycles() int64
	SoundWrites() []ym2149.Write
	Info() cartridge.Info
}

// Listen runs the first frame of a console that has run none, and returns a stream
// of its writes to the sound chip, which runs it further. The stream ends in
// vconsole.ErrPoweredOff if it is asked for a time after the console's last frame.
// The Info has no Length. Its Clock is the crystal that the chip has after the first frame,
// and a later change is a write to ym2149.RegCrystal.
func Listen(console Source) (tune.Info, tune.Stream, error) {
	stop := console.Step()
	if stop != nil && !errors.Is(stop, vconsole.ErrPoweredOff) {
		return tune.Info{}, nil, stop
	}
	info := tune.Info{
		Title: console.Info().Title, System: "vconsole", Loop: tune.NoLoop,
		Clock: ym2149.STClock, FrameRate: cartridge.ClockHz / float64(console.Cycles()),
	}
	const cyclesPerClock = int64(cartridge.ClockHz / ym2149.STClock)
	writes, returned := slices.Clone(console.SoundWrites()), 0

	stream := func(until int64) ([]ym2149.Write, error) {
		writes, returned = slices.Delete(writes, 0, returned), 0
		for console.Cycles()/cyclesPerClock < until {
			if stop != nil {
				return nil, stop
			}
			stop = console.Step()
			if stop != nil && !errors.Is(stop, vconsole.ErrPoweredOff) {
				return nil, stop
			}
			writes = append(writes, console.SoundWrites()...)
		}
		for returned < len(writes) && writes[returned].Time < until {
			returned++
		}
		return writes[:returned], nil
	}
	info, stream = inFirstCrystal(info, writes, stream)
	return info, stream, nil
}
