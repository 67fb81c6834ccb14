package scene

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
)

// A Loop is the drivers that most games need. It works them in the right order in each frame.
type Loop struct {
	Scenes  Stack
	Input   *input.Driver
	Speaker *music.Player
	Rasters gfx.Rasters // A scene's Draw may fill this.
	Shake   gfx.Shake
	Frames  int // So many have passed since power-on.

	Bus  cartridge.Bus // A scene may need its Disk or its PowerOff.
	Dice fixed.Rand    // It starts from the bus's seed.
}

// NewLoop makes the drivers, and offers [Stack.Name] as the value "scene". Set the resolution first.
func NewLoop(bus cartridge.Bus) *Loop {
	l := &Loop{Input: input.New(bus), Speaker: music.NewPlayer(bus), Bus: bus, Dice: fixed.NewRand(bus.Seed(), 0)}
	cartridge.Offer(bus, "scene", l.Scenes.Name)
	return l
}

// Frame is the VBL handler.
func (l *Loop) Frame() {
	l.Input.Update()
	l.Scenes.Update(l.Input)
	screen := gfx.Screen(l.Bus)
	l.Scenes.Draw(screen)
	l.Shake.Apply(screen)
	l.Frames++
	l.Speaker.Update()
	l.Rasters.Show(l.Bus) // It waits for the beam, so it comes last.
}
