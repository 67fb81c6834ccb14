// Package video tells the kit's drivers what mode the shifter is in.
package video

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
)

// Mode describes the screen.
type Mode struct {
	Size   image.Point
	Planes int
	Hz     int // It is rounded down.
}

// Read asks the shifter's registers.
func Read(bus cartridge.Bus) Mode {
	res := bus.Read8(cartridge.Resolution)
	if res&cartridge.ResHigh != 0 {
		return Mode{image.Pt(640, 400), 1, 71}
	}
	mode := Mode{image.Pt(320, 200), 4, 60}
	if res&cartridge.ResMedium != 0 {
		mode.Size.X, mode.Planes = 640, 2
	}
	if bus.Read8(cartridge.SyncMode)&cartridge.Sync50Hz != 0 {
		mode.Hz = 50
	}
	return mode
}
