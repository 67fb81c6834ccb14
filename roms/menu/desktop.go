package menu

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// Times, in frames.
const (
	tourDelay         = 750 // before the tour's first step: time to read the first card
	tourFrames        = 250 // at each later icon
	reactionFrames    = 25  // a key this soon after a step was meant for the icon before
	doubleClickFrames = 25
	leaveFrames       = 18 // long enough for the start effect
)

// A desktop is the running menu. This file has what it does, and view.go how it looks.
type desktop struct {
	*assets
	bus     cartridge.Bus
	in      *input.Driver
	sound   *music.Player
	screen  gfx.Bitmap
	rasters gfx.Rasters

	items    []item
	selected int
	choose   func(cartridge.Cartridge)
	bookmark bookmark

	bar    ui.Form // It is a ui.Menu while the arrows and the stick are in it, and else a ui.Toolbar.
	play   ui.Form
	dialog *ui.Alert // Unless it is nil, it takes the place of the selection in the window.

	clock            int
	selectedAt       int
	doubleClickUntil int
	touring          bool // On a first visit, the selection moves by itself until there is input.
	mouseUsedLast    bool
	framesSinceStart int // It is 0 until a cartridge is started.
}

func newDesktop(bus cartridge.Bus, items []item, choose func(cartridge.Cartridge)) *desktop {
	d := &desktop{
		assets: sharedAssets(), bus: bus, in: input.New(bus), sound: music.NewPlayer(bus), screen: gfx.Screen(bus),
		items: items, choose: choose, bookmark: readBookmark(bus.Disk()),
	}
	d.sound.UseTimers(cartridge.TimerA, cartridge.TimerC, cartridge.TimerD)
	d.in.KeyRepeat = input.Repeat{Delay: 18, Interval: 7} // slow enough to see each picture
	marked := slices.IndexFunc(items, d.bookmark.marks)
	d.selected, d.touring = max(marked, 0), marked < 0 && len(items) > 1

	d.bar = ui.Form{Theme: ui.Theme{DrawButton: d.drawBarButton}, Mode: ui.Toolbar, Widgets: d.barButtons()}
	d.play = ui.Form{Theme: ui.Theme{DrawButton: d.drawButton}, Mode: ui.Toolbar}
	if len(items) > 0 {
		d.play.Widgets = []ui.Widget{&ui.Button{Rect: okBox, Label: "▶ Play", OnPress: d.start}}
	}
	return d
}

func (d *desktop) barButtons() []ui.Widget {
	button := func(left, right int, label string, key input.Key, press func()) ui.Widget {
		return &ui.Button{Rect: image.Rect(left, barBox.Min.Y, right, barBox.Max.Y), Label: label, Key: key, OnPress: press}
	}
	buttons := []ui.Widget{
		button(88, 126, "About", input.KeyA, d.showAbout),
		button(126, 158, "Help", input.KeyH, d.showHelp),
		button(158, 190, "Quit", input.KeyQ, d.askToQuit),
	}
	if d.pages() > 1 {
		const width = 16
		buttons = append(buttons,
			button(pageBox.Min.X-width, pageBox.Min.X, "←", 0, func() { d.turnPage(-1) }),
			button(pageBox.Max.X, pageBox.Max.X+width, "→", 0, func() { d.turnPage(1) }))
	}
	return buttons
}

func (d *desktop) frame() {
	d.clock++
	d.in.Update()
	d.noticeInput()
	switch {
	case d.framesSinceStart == leaveFrames:
		d.choose(d.items[d.selected].cart)
		d.bus.PowerOff()
	case d.framesSinceStart > 0:
		d.framesSinceStart++
	case d.dialog != nil:
		d.workDialog()
	case d.touring && d.clock >= tourDelay && (d.clock-tourDelay)%tourFrames == 0:
		d.selected, d.selectedAt = (d.selected+1)%len(d.items), d.clock
	default:
		d.workDesktop()
	}
	d.sound.Update()
	d.draw()
}

func (d *desktop) noticeInput() {
	if d.in.PointerMoved() || d.in.Clicked() {
		d.touring, d.mouseUsedLast = false, true
	}
	used := d.in.StickPressed(1) != 0
	for key := range d.in.Presses {
		used = used || !key.IsModifier()
	}
	if used {
		d.takeBackLateStep()
		d.touring, d.mouseUsedLast = false, false
	}
}

// takeBackLateStep undoes a step of the tour that the player had no time to see.
func (d *desktop) takeBackLateStep() {
	if d.touring && d.selectedAt > 0 && d.clock-d.selectedAt < reactionFrames {
		d.selected = (d.selected + len(d.items) - 1) % len(d.items)
	}
}

func (d *desktop) workDesktop() {
	step := ui.Direction(d.in)
	if d.inBar() && (step.Y > 0 || d.in.Pressed(input.KeyEsc) || d.in.Clicked()) {
		d.leaveBar()
		step = image.Point{}
	}
	if d.inBar() && step.Y < 0 || d.bar.Update(d.in) || d.inBar() || d.play.Update(d.in) {
		return
	}
	switch {
	case d.in.Pressed(input.KeyF1), d.in.Pressed(input.KeyHelp):
		d.showHelp()
	case step.Y < 0 && d.selected < columns:
		d.bar.Mode, d.bar.Focus = ui.Menu, d.bar.Widgets[0]
		d.playEffect("select")
	case len(d.items) > 0:
		d.workIcons(step)
	}
}

func (d *desktop) inBar() bool { return d.bar.Mode == ui.Menu }
func (d *desktop) leaveBar()   { d.bar.Mode, d.bar.Focus = ui.Toolbar, nil }

func (d *desktop) workIcons(step image.Point) {
	count := len(d.items)
	if d.in.Repeated(input.KeyTab) {
		step = image.Pt(1, 0)
		if d.in.Down(input.KeyLeftShift) || d.in.Down(input.KeyRightShift) {
			step.X = -1
		}
	}
	onLastRow := d.selected/columns == (count-1)/columns
	switch {
	case step.X != 0:
		d.selectItem((d.selected + step.X + count) % count)
	case step.Y < 0, step.Y > 0 && !onLastRow:
		d.selectItem(min(d.selected+step.Y*columns, count-1))
	case d.in.Clicked():
		d.click(d.in.Pointer())
	}
	if d.in.Confirmed() {
		d.start()
	}
}

func (d *desktop) click(at image.Point) {
	if at.In(pictureBox) {
		d.start()
	}
	first, end := d.page()
	for i := first; i < end; i++ {
		switch {
		case !at.In(cellOf(i)):
		case i == d.selected && d.clock < d.doubleClickUntil:
			d.start()
		default:
			d.selectItem(i)
			d.doubleClickUntil = d.clock + doubleClickFrames
		}
	}
}

func (d *desktop) selectItem(index int) {
	if index != d.selected {
		d.selected, d.selectedAt, d.doubleClickUntil = index, d.clock, 0
		d.playEffect("select")
	}
}

func (d *desktop) pages() int { return (len(d.items) + perPage - 1) / perPage }

// page returns the span of the items that show, which is the one with the selection.
func (d *desktop) page() (first, end int) {
	first = d.selected / perPage * perPage
	return first, min(first+perPage, len(d.items))
}

func (d *desktop) turnPage(step int) {
	d.selectItem((d.selected/perPage + step + d.pages()) % d.pages() * perPage)
}

func (d *desktop) start() {
	d.bookmark.moveTo(d.items[d.selected])
	d.framesSinceStart = 1
	d.playEffect("start")
}

func (d *desktop) playEffect(name string) { d.sound.PlayEffect(sharedScore().Effect(name)) }
