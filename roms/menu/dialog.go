package menu

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// A dialog takes over the window until it is closed.
type dialog struct {
	title    string
	drawBody func()
	form     ui.Form
}

// open gives the focus to the last button.
func (d *desktop) open(title string, drawBody func(), buttons ...ui.Widget) {
	form := ui.Form{Theme: d.play.Theme, Mode: ui.Menu, Widgets: buttons, Focus: buttons[len(buttons)-1]}
	d.dialog = &dialog{title, drawBody, form}
	d.leaveBar()
	d.playEffect("dialog")
}

func (d *desktop) closeDialog() {
	d.dialog = nil
	d.playEffect("select")
}

func (d *desktop) closeButton(label string) ui.Widget {
	return &ui.Button{Rect: okBox, Label: label, Key: input.KeyEsc, OnPress: d.closeDialog}
}

// workDialog lets a click outside the window close the dialog, and do what it would have done.
func (d *desktop) workDialog() {
	if d.in.Clicked() && !d.in.Pointer().In(windowBox) {
		d.closeDialog()
		d.workDesktop()
	} else {
		d.dialog.form.Update(d.in)
	}
}

func (d *desktop) showAbout() {
	d.open("About", func() {
		d.drawNotice(d.logo, "An Atari ST with Go where the 68000 was.", "Make a cartridge of your own:  vconsole new DIR")
	}, d.closeButton("OK"))
}

// askToQuit starts on "Stay", since Q is also how several cartridges are left.
func (d *desktop) askToQuit() {
	d.open("Quit", func() { d.drawNotice(d.plug, "Switch the console off?") },
		&ui.Button{Rect: cancelBox, Label: "Quit", OnPress: d.bus.PowerOff}, d.closeButton("Stay"))
}

var help = []cartridge.Control{
	{Keys: "Choose", Does: "a click, the arrows, Tab or the stick"},
	{Keys: "Play", Does: "a double click, Return, Space or fire"},
	{Keys: "Come back", Does: "right Alt + Q, or Back (Select) on a pad"},
	{Keys: "Open a file", Does: "drop a tune, a picture, a level or a game's"},
	{Does: "folder on the window"},
	{Keys: "More keys", Does: "hold the right Alt key"},
}

func (d *desktop) showHelp() {
	const margin, keysWidth, lineHeight = 5, 62, 12
	d.open("Help", func() {
		x, y := bodyBox.Min.X+margin, bodyBox.Min.Y+margin
		for _, line := range help {
			d.screen.Text(d.slim, x, y, inkBlue, line.Keys)
			d.screen.Text(d.slim, x+keysWidth, y, inkBlack, line.Does)
			y += lineHeight
		}
	}, d.closeButton("OK"))
}
