package overlay

import (
	"fmt"
	"image"
	"strings"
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

func TestInspectorListsValues(t *testing.T) {
	console := golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		cartridge.Offer(bus, "scene", func() string { return "title" })
		cartridge.Offer(bus, "broken", func() int { panic("no hero") })
		for i := range 40 {
			cartridge.Offer(bus, fmt.Sprint("n", i), func() int { return i })
		}
		return func() {}
	}), vconsole.Options{})
	console.Run(1)
	lines := valueLines(console.Console)
	check.Equal(t, "the first", strings.Join(lines[:3], "; "), `scene = "title"; broken cannot be read; n0 = 0`)
	check.Equal(t, "the last", lines[len(lines)-1], "and 12 more")
	c := canvas.New(640, 400)
	State{Inspected: Inspected{Probe: NewProbe(console.Console)}}.Paint(c)
	check.Equal(t, "painted beside the inspector", c.RGBAAt(640-inspectorWidth-20, 200).A > 0, true)
}
