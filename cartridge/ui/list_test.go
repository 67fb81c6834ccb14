package ui_test

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// A longList has 1,000 items, of which ten show.
type longList struct {
	golden.Rig
	ui.List
	in     *input.Driver
	chosen int
}

var rowHeight = gfx.SlimFont().Height()

func newLongList(t *testing.T) *longList {
	l := &longList{chosen: -1}
	l.List = ui.List{Rect: image.Rect(0, 0, 100, 10*rowHeight+4), Items: make([]string, 1000), OnChoose: func(i int) { l.chosen = i }}
	form := ui.Form{Mode: ui.Menu, Theme: ui.Theme{Font: gfx.SlimFont()}}
	form.Add(&l.List)
	l.Rig = golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		l.in = input.New(bus)
		return func() {
			l.in.Update()
			form.Update(l.in)
			form.Draw(gfx.Screen(bus))
		}
	}), vconsole.Options{})
	l.Run(3)
	return l
}

func (l *longList) drag(x, from, to int) {
	l.Mouse(x, from)
	l.MouseButton(input.ButtonLeft, true)
	l.Run(3)
	l.Mouse(x, to)
	l.Run(3)
	l.MouseButton(input.ButtonLeft, false)
	l.Run(3)
}

func TestAListGoesByPages(t *testing.T) {
	l := newLongList(t)
	l.Tap(input.KeyUndo, input.KeyUndo, input.KeyUndo, input.KeyHelp)
	check.Equal(t, "three down and one up", l.Selected, 20)
	l.Tap(input.KeyClrHome, input.KeyHelp)
	check.Equal(t, "the top", l.Selected, 0)
}

func TestAHeldJoystickRepeatsOnlyIfAsked(t *testing.T) {
	l := newLongList(t)
	l.HoldStick(input.StickDown, 35)
	check.Equal(t, "at first", l.Selected, 1)
	l.in.StickRepeat = input.Repeat{Delay: 10, Interval: 10}
	l.HoldStick(input.StickDown, 35)
	check.Equal(t, "a press and three repeats later", l.Selected, 5)
}

func TestTheBarFollowsADrag(t *testing.T) {
	l := newLongList(t)
	l.drag(96, 5, l.Rect.Dy()/2)
	check.Equal(t, "half way", l.Selected, 500)
	l.drag(96, 5, 199)
	check.Equal(t, "past the end", l.Selected, 999)
	check.Equal(t, "chosen", l.chosen, -1)
}

func TestAFingerScrollsOrChooses(t *testing.T) {
	l := newLongList(t)
	l.SetHands(input.Touch)
	l.drag(40, 8*rowHeight, 2*rowHeight)
	first, end := l.InView()
	check.Equal(t, "in view", [2]int{first, end}, [2]int{6, 16})
	check.Equal(t, "chosen by the swipe", l.chosen, -1)
	l.drag(40, rowHeight+5, rowHeight+8)
	check.Equal(t, "chosen by an unsteady tap", l.chosen, 7)
}
