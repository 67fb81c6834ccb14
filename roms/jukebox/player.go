package jukebox

import (
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

const (
	seekSeconds = 5
	holdFrames  = 20 // Fire opens the browser when it is held for so long.
)

var channelLetters = [...]input.Key{input.KeyA, input.KeyB, input.KeyC}

// A player is the scene that shows the tune and its channels. Its drawing is in face.go.
type player struct {
	*machine
	buttons     ui.Form
	fireHeldFor int // It is 0 unless fire went down in this scene.
}

func newPlayer(m *machine) *player {
	p := &player{machine: m}
	p.buttons = ui.Form{Mode: ui.Toolbar, Theme: ui.Theme{DrawButton: p.drawButton}}
	row := []*ui.Button{
		{Label: "Previous", OnPress: func() { m.step(-1) }},
		{Label: "Back", OnPress: func() { m.deck.seekBy(-seekSeconds) }},
		{Label: "Pause", Key: input.KeySpace, OnPress: m.togglePause},
		{Label: "Forward", OnPress: func() { m.deck.seekBy(seekSeconds) }},
		{Label: "Next", OnPress: func() { m.step(1) }},
		{Label: "Browse", Key: input.KeyReturn, OnPress: m.browse},
		{Label: "Leave", Key: input.KeyEsc, OnPress: m.bus.PowerOff},
	}
	for i, button := range row {
		button.Rect = buttonBox(i)
		p.buttons.Add(button)
	}
	p.buttons.Add(
		&ui.Button{Rect: shuffleLamp, Key: input.KeyS, OnPress: m.queue.toggleShuffle},
		&ui.Button{Rect: repeatLamp, Key: input.KeyR, OnPress: m.cycleRepeat},
		&ui.Button{Rect: trackerLamp, Key: input.KeyTab, OnPress: m.showTracker},
	)
	return p
}

// Update works the deck by the controls.
func (p *player) Update(in *input.Driver) {
	in.KeyRepeat.Interval = 6
	in.StickRepeat = in.KeyRepeat
	p.buttons.Update(in)
	p.followFire(in)
	switch step := ui.Direction(in); {
	case step.X > 0 && p.fireHeldFor > 0 && p.album.score != nil:
		p.fireHeldFor = 0
		p.showTracker()
	case step.Y != 0:
		p.step(step.Y)
	case step.X != 0:
		p.deck.seekBy(int64(step.X) * seekSeconds)
	case in.Repeated(input.KeyHelp):
		p.stepFile(-1)
	case in.Repeated(input.KeyUndo):
		p.stepFile(1)
	case in.Pressed(input.KeyEnter):
		p.browse()
	case in.PressedLetter(input.KeyF):
		p.search.show()
	case in.PressedLetter(input.KeyQ):
		p.bus.PowerOff()
	}
	for ch, letter := range channelLetters {
		if in.PressedLetter(letter) || in.Pressed(input.Key1+input.Key(ch)) || in.ClickedIn(stripBox(ch)) {
			p.deck.toggleMute(ch)
		}
	}
	if d := &p.deck; d.tune != nil && in.ClickedIn(timeBar(d)) {
		bar := timeBar(d)
		d.seekTo(d.tune.Length * int64(in.Pointer().X-bar.Min.X) / int64(bar.Dx()))
	}
}

// followFire gives a joystick's one button two jobs: a tap pauses, and a hold browses.
func (p *player) followFire(in *input.Driver) {
	switch {
	case in.StickPressed(1)&input.StickFire != 0:
		p.fireHeldFor = 1
	case p.fireHeldFor == 0:
	case in.Stick(1)&input.StickFire == 0:
		p.fireHeldFor = 0
		p.togglePause()
	case p.fireHeldFor == holdFrames:
		p.fireHeldFor = 0
		p.browse()
	default:
		p.fireHeldFor++
	}
}
