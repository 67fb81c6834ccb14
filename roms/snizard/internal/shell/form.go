package shell

import (
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
)

// A Form is a screen's widgets, with the game's look and sound.
type Form struct {
	ui.Form
	shell *Shell
}

// NewForm returns an empty form.
func (s *Shell) NewForm(mode ui.Mode) *Form {
	theme := look.Theme()
	draw := theme.DrawButton
	theme.DrawButton = func(b gfx.Bitmap, button *ui.Button, focused bool) {
		named := *button
		if button.Key != 0 { // Only such a label names a key. Others may be a player's words.
			named.Label = s.Input.Help(button.Label, "", "")
		}
		draw(b, &named, focused)
	}
	return &Form{ui.Form{Theme: theme, Mode: mode}, s}
}

// AddButton adds a button.
func (f *Form) AddButton(box image.Rectangle, label string, press func()) *ui.Button {
	return f.AddKeyButton(box, label, 0, press)
}

// AddKeyButton adds a button that a key presses too.
func (f *Form) AddKeyButton(box image.Rectangle, label string, key input.Key, press func()) *ui.Button {
	button := &ui.Button{Rect: box, Label: label, Key: key, OnPress: press}
	f.Add(button)
	return button
}

// AddCard adds a button with a picture.
func (f *Form) AddCard(box image.Rectangle, press func(), paint func(gfx.Bitmap, image.Rectangle, bool)) ui.Widget {
	card := &look.Card{Button: ui.Button{Rect: box, OnPress: press}, Paint: paint}
	f.Add(card)
	return card
}

// Update serves a screen that is all menu.
func (f *Form) Update(*input.Driver) { f.shell.UpdateForm(&f.Form) }

// UpdateForm gives a form this frame's input, and reports whether that meant something to it.
// A menu ticks as its focus moves.
func (s *Shell) UpdateForm(f *ui.Form) (used bool) {
	if s.Notice.refusal && s.anyPress() {
		s.Notice = Notice{}
	}
	focus, showing := f.Focus, s.Showing()
	used = f.Update(s.Input)
	if f.Mode == ui.Menu && f.Focus != focus && s.Showing() == showing {
		s.PlayEffect("tick")
	}
	return used
}

func (s *Shell) anyPress() bool {
	for range s.Input.Presses {
		return true
	}
	return s.Input.Clicked() || s.Input.StickPressed(1) != 0
}

// MenuHelp returns a menu's line of help, for whatever the player is holding.
func (s *Shell) MenuHelp(verb string) string {
	return s.Input.Help("Arrows: move     {Return} or click: "+verb+"     {Esc}: back",
		"D-pad: move     {fire}: "+verb+"     {Esc}: back", "Tap to "+verb)
}

// Hint returns a level's hint for the player's hands. In it, {X} is whatever works the ability.
func (s *Shell) Hint(text string) string {
	return s.Input.Help(text, strings.ReplaceAll(text, "{X}", "{fire}"), "")
}
