package jukebox

import (
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

const (
	seekSeconds   = 5
	pointerFrames = 150 // The pointer shows for so long after it was used.
)

var channelLetters = [...]input.Key{input.KeyA, input.KeyB, input.KeyC}

// newButtons returns the row along the bottom. Each label is what it does, then its key.
func (p *player) newButtons() ui.Form {
	buttons := []*ui.Button{
		{Label: "Previous\n↑", OnPress: func() { p.choose(p.current - 1) }},
		{Label: "Back\n←", OnPress: func() { p.seekBy(-seekSeconds) }},
		{Label: "Pause\n{Space}", Key: input.KeySpace, OnPress: p.togglePause},
		{Label: "Forward\n→", OnPress: func() { p.seekBy(seekSeconds) }},
		{Label: "Next\n↓", OnPress: func() { p.choose(p.current + 1) }},
		{Label: "Leave\n{Esc}", Key: input.KeyEsc, OnPress: p.bus.PowerOff},
	}
	form := ui.Form{Mode: ui.Toolbar, Theme: ui.Theme{DrawButton: p.drawButton}}
	for i, button := range buttons {
		button.Rect = buttonBox(i, len(buttons))
		form.Widgets = append(form.Widgets, button)
	}
	return form
}

func (p *player) togglePause() { p.paused = !p.paused }

func (p *player) obey() {
	p.obeyMouse()
	p.buttons.Update(p.in)
	switch step := ui.Direction(p.in); {
	case step.Y != 0:
		p.choose(p.current + step.Y)
	case step.X != 0:
		p.seekBy(int64(step.X) * seekSeconds)
	}
	if p.in.StickPressed(1)&input.StickFire != 0 {
		p.togglePause()
	}
	for ch, letter := range channelLetters {
		if p.in.PressedLetter(letter) || p.in.Pressed(input.Key1+input.Key(ch)) || p.in.ClickedIn(stripBox(ch)) {
			p.muted[ch] = !p.muted[ch]
		}
	}
	if p.in.PressedLetter(input.KeyQ) {
		p.bus.PowerOff()
	}
}

func (p *player) obeyMouse() {
	p.pointerFramesLeft = max(p.pointerFramesLeft-1, 0)
	if p.in.PointerMoved() || p.in.Buttons()&input.ButtonLeft != 0 {
		p.pointerFramesLeft = pointerFrames
	}
	if p.tune == nil {
		return
	}
	if bar := timeBar(&p.deck); p.in.ClickedIn(bar) {
		p.seekTo(p.tune.Length * int64(p.in.Pointer().X-bar.Min.X) / int64(bar.Dx()))
	}
}
