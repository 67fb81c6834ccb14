package golden_test

import (
	"fmt"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// walker is a pixel that the right arrow moves.
type walker struct{}

func (walker) Info() cartridge.Info { return cartridge.Info{Name: "walker"} }

func (walker) Boot(bus cartridge.Bus) error {
	in, screen, x := input.New(bus), gfx.Screen(bus), 0
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		if in.Down(input.KeyRight) {
			x++
		}
		screen.Clear(0)
		screen.Set(x, 0, 15)
	})
	return nil
}

// printer stands in for a test's *testing.T, which an example does not have.
type printer struct{ testing.TB }

func (printer) Helper()           {}
func (printer) Log(args ...any)   {}
func (printer) Error(args ...any) { fmt.Println(args...) }

func ExampleRig() {
	var t printer
	rig := golden.Boot(t, walker{}, vconsole.Options{})
	rig.Hold(input.KeyRight, 10)
	rig.ExpectPicture("testdata/walked.png") // says nothing while the frame is as stored

	fmt.Println("frame", rig.Frame(), "has", rig.Picture().At(10, 0), "at x = 10")
	// Output: frame 12 has {0 0 0 255} at x = 10
}
