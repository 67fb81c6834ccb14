// Witness is an author's program for the browser tests. It shows stripes one pixel wide,
// and adds all that reaches it to a file on its disk. F1 crashes it past the console's guard.
// F2 shows two text fields, and F3 powers off.
package main

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/vconsole/app"
)

type witness struct{}

func (witness) Info() cartridge.Info {
	return cartridge.Info{Name: "witness", Title: "<b>Witness</b> & Co"}
}

func (witness) Boot(bus cartridge.Bus) error {
	gfx.Palette{0x700, 0x007}.Show(bus)
	for x := range 320 {
		gfx.Screen(bus).Fill(image.Rect(x, 0, x+1, 200), gfx.Ink(x%2))
	}
	log, _ := bus.Disk().Read("log") // there is none at first
	note := func(format string, args ...any) {
		log = fmt.Appendf(log, format+";", args...)
		if err := bus.Disk().Write("log", log); err != nil {
			panic(err)
		}
	}
	note("boot")

	in := input.New(bus)
	var stick input.Stick
	var buttons input.Buttons
	var form ui.Form
	name, secret := &ui.Field{Rect: gfx.Box(100, 20, 120, 20)}, &ui.Field{Rect: gfx.Box(100, 170, 120, 20), Secret: true}
	name.OnEnter = func() {
		note("name %s", name.Text)
		form.Focus = secret
	}
	secret.OnEnter = func() {
		note("secret %s", secret.Text)
		form = ui.Form{}
	}
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		for key := range in.Presses {
			note("key %v", key)
		}
		if now := in.Stick(1); now != stick {
			stick = now
			note("stick %02X", uint8(stick))
		}
		if now := in.Buttons(); now != buttons {
			buttons = now
			note("buttons %d at %v", buttons, in.Pointer())
		}
		form.Update(in)
		if in.Pressed(input.KeyF2) {
			form.Add(name, secret)
			form.Focus = name
		}
		if in.Pressed(input.KeyF3) {
			note("a cable is possible: %v", in.CanHaveCable())
			bus.PowerOff()
		}
		if in.Pressed(input.KeyF1) {
			go panic("the witness has fainted")
		}
	})
	return nil
}

func main() { app.Main(witness{}) }
