package ui_test

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/vconsole"
)

// A slider is a widget of an author's own. The arrows or a click set its value, from 0 to 10.
type slider struct {
	box   image.Rectangle
	value int
}

func (s *slider) Bounds() image.Rectangle      { return s.box }
func (s *slider) Activate()                    {}
func (s *slider) Hover(image.Point, *ui.Theme) {}

func (s *slider) Click(at image.Point, _ *ui.Theme) { s.value = (at.X - s.box.Min.X) * 11 / s.box.Dx() }

func (s *slider) TakeKey(key input.Key, _ rune) bool {
	step := map[input.Key]int{input.KeyLeft: -1, input.KeyRight: 1}[key]
	s.value = fixed.Clamp(s.value+step, 0, 10)
	return step != 0
}

func (s *slider) Draw(b gfx.Bitmap, t *ui.Theme, focused bool) {
	ink, paper := t.Inks(focused)
	b.Clear(paper)
	b.Fill(gfx.Box(s.box.Min.X, s.box.Min.Y, s.box.Dx()*s.value/10, s.box.Dy()), ink)
}

// A page is a cartridge that shows one form.
type page struct{ ui.Form }

func (*page) Info() cartridge.Info { return cartridge.Info{Name: "page"} }

func (p *page) Boot(bus cartridge.Bus) error {
	in := input.New(bus)
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		p.Update(in)
		p.Draw(gfx.Screen(bus))
	})
	return nil
}

func ExampleWidget() {
	volume := &slider{box: gfx.Box(0, 0, 110, 10)}
	settings := &page{ui.Form{Mode: ui.Menu}}
	settings.Add(volume)

	console, _ := vconsole.New(settings, vconsole.Options{})
	report := func(after string) {
		for range 5 {
			console.Step()
		}
		fmt.Println(after, volume.value)
	}
	report("at first:")
	console.Joystick(1, input.StickRight)
	report("after the joystick:")
	console.Mouse(75, 5)
	console.MouseButton(input.ButtonLeft, true)
	report("after a click:")
	// Output:
	// at first: 0
	// after the joystick: 1
	// after a click: 7
}
