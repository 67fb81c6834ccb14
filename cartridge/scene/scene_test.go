package scene_test

import (
	"fmt"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// A spy notes each call.
type spy struct {
	name  string
	calls *string
}

func (s spy) Update(*input.Driver) { *s.calls += " update " + s.name }
func (s spy) Draw(gfx.Bitmap)      { *s.calls += " draw " + s.name }

func TestTheTopSceneMovesAndAllAreDrawn(t *testing.T) {
	var scenes scene.Stack
	var calls string
	var in *input.Driver
	golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		in = input.New(bus)
		return in.Update
	}), vconsole.Options{})
	frame := func() string {
		calls = ""
		scenes.Update(in)
		scenes.Draw(gfx.NewBitmap(16, 4, 1))
		return calls
	}
	scenes.Pop()
	check.Equal(t, "with no scene", frame(), "")
	scenes.Show(spy{"game", &calls})
	scenes.Push(spy{"pause", &calls})
	check.Equal(t, "paused", frame(), " update pause draw game draw pause")
	scenes.Pop()
	scenes.Pop()
	check.Equal(t, "after one pop too many", frame(), " update game draw game")
	check.Equal(t, "the age", scenes.Age, 2)
	scenes.Push(spy{"pause", &calls})
	scenes.Show(spy{"title", &calls})
	check.Equal(t, "the age after Show", scenes.Age, 0)
	check.Equal(t, "Show from a pause", frame(), " update title draw title")
	scenes.Push(spy{"help", &calls})
	scenes.Replace(spy{"more", &calls})
	check.Equal(t, "the age after Replace", scenes.Age, 1)
	check.Equal(t, "after Replace", frame(), " update more draw title draw more")
}

func TestTransitionsHideLessAndLess(t *testing.T) {
	for name, transition := range map[string]scene.Transition{"dissolve": scene.Dissolve(1, 4), "wipe": scene.Wipe(1, 4)} {
		var hidden [6]int
		for age := range hidden {
			screen := gfx.NewBitmap(16, 4, 1)
			transition(screen, age)
			for i := range 64 {
				hidden[age] += int(screen.At(i%16, i/16))
			}
		}
		check.Equal(t, name, hidden, [6]int{64, 48, 32, 16, 0, 0})
	}
}

func TestFadeRaisesThePalette(t *testing.T) {
	var colours []uint16
	golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		scenes := scene.Stack{Transition: scene.Fade(bus, gfx.Palette{0x642}, 2)}
		return func() {
			scenes.Draw(gfx.Screen(bus))
			colours = append(colours, bus.Read16(cartridge.Palette)&0x777)
		}
	}), vconsole.Options{}).Run(4)
	check.Equal(t, "ink 0", fmt.Sprintf("%03X", colours), "[000 321 642 642]")
}

func TestEachSceneHasItsOwnAge(t *testing.T) {
	var scenes scene.Stack
	draw := func(frames int) {
		for range frames {
			scenes.Draw(gfx.Bitmap{})
		}
	}
	scenes.Show(spy{"play", new(string)})
	draw(5)
	scenes.Push(spy{"pause", new(string)})
	draw(2)
	check.Equal(t, "the pushed scene's, and the stack's", [2]int{scenes.TopAge(), scenes.Age}, [2]int{2, 7})
	scenes.Pop()
	check.Equal(t, "the one beneath", scenes.TopAge(), 7)
}
