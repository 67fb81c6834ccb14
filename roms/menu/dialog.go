package menu

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// open has a dialog take over the window until it is closed.
func (d *desktop) open(title string, drawBody func(), answers ...*ui.Button) {
	d.dialog = ui.NewAlert(d.play.Theme, func(screen gfx.Bitmap) {
		d.drawWindow(title)
		drawBody()
		screen.Text(d.slim, hintBox.Min.X, hintBox.Min.Y+2, inkBlue, d.in.Help("{Esc} closes this.", "", ""))
	}, answers...)
	d.leaveBar()
	d.playEffect("dialog")
}

func (d *desktop) closeDialog() {
	d.dialog = nil
	d.sound.Play(nil)
	d.playEffect("select")
}

func (d *desktop) closeButton(label string) *ui.Button {
	return &ui.Button{Rect: okBox, Label: label, OnPress: d.closeDialog}
}

// workDialog lets a click outside the window close the dialog, and do what it would have done.
func (d *desktop) workDialog() {
	if d.in.Clicked() && !d.in.Pointer().In(windowBox) {
		d.closeDialog()
		d.workDesktop()
	} else {
		d.dialog.Update(d.in)
	}
}

func (d *desktop) showAbout() {
	d.open("About", func() {
		d.drawNotice(d.logo, "An Atari ST with Go where the 68000 was.", "Make a cartridge of your own:  vconsole new DIR")
	}, d.closeButton("OK"))
	d.sound.Play(sharedScore().Tune("about"))
}

// askToQuit starts on "Stay", since Q is also how several cartridges are left.
func (d *desktop) askToQuit() {
	d.open("Quit", func() { d.drawNotice(d.plug, "Switch the console off?") },
		d.closeButton("Stay"), &ui.Button{Rect: cancelBox, Label: "Quit", OnPress: d.bus.PowerOff})
}

var help = [...][]cartridge.Control{
	input.Keyboard: {
		{Keys: "Choose", Does: "a click, the arrows, Tab or the stick"},
		{Keys: "Play", Does: "a double click, {Return}, {Space} or fire"},
		{Keys: "Come back", Does: "hold right Alt + Q, or a pad's Back"},
		{Keys: "Open a file", Does: "drop a tune, a picture, a level or a game's"},
		{Does: "folder on the window"},
		{Keys: "Commands", Does: "tap the right Alt key"},
	},
	input.Pad: {
		{Keys: "Choose", Does: "the D-pad or the left stick"},
		{Keys: "Play", Does: "{fire}"},
		{Keys: "Pause", Does: "{Esc}, which also goes back a screen"},
		{Keys: "Come back", Does: "hold Back (Select)"},
		{Keys: "Point", Does: "the right stick, and RT to click"},
		{Keys: "Commands", Does: "tap Back"},
	},
	input.Touch: {
		{Keys: "Choose", Does: "tap a game"},
		{Keys: "Play", Does: "tap Play, or the picture"},
		{Keys: "Pause", Does: "Esc, which also goes back a screen"},
		{Keys: "Come back", Does: "hold the button in the corner"},
		{Keys: "Open a file", Does: "tap Open"},
		{Keys: "Commands", Does: "tap the button in the corner"},
	},
}

func (d *desktop) showHelp() {
	const margin, keysWidth, lineHeight = 5, 62, 12
	d.open("Help", func() {
		x, y := bodyBox.Min.X+margin, bodyBox.Min.Y+margin
		for _, line := range help[d.in.Hands()] {
			d.screen.Text(d.slim, x, y, inkBlue, line.Keys)
			d.screen.Text(d.slim, x+keysWidth, y, inkBlack, d.in.Help(line.Does, "", ""))
			y += lineHeight
		}
	}, d.closeButton("OK"))
}
