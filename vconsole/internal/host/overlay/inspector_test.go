package overlay

import (
	"image"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
)

type blank struct{}

func (blank) Info() cartridge.Info     { return cartridge.Info{Name: "blank"} }
func (blank) Boot(cartridge.Bus) error { return nil }

func TestInspectorKeepsClearOfThePointer(t *testing.T) {
	console := golden.Boot(t, blank{}, vconsole.Options{})
	probe := NewProbe(console.Console)
	console.Run(1)
	probe.Follow(0, time.Millisecond)
	for _, x := range []int{-5, 10, 300} {
		c := canvas.New(640, 400)
		State{Inspected: Inspected{Probe: probe, Pixel: image.Pt(x, 5)}}.Paint(c)
		check.Equal(t, "covered at the left and the right", [2]bool{c.RGBAAt(20, 9).A > 0, c.RGBAAt(600, 9).A > 0}, [2]bool{x == 300, x != 300})
	}
}
