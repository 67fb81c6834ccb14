package jukebox

import (
	"cmp"
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/ym2149/tune"
)

const (
	gapFrames   = 50  // of silence after a tune that does not loop
	errorFrames = 200 // for which a bad file's error shows
)

// A player works the deck by the controls and the playlist.
type player struct {
	deck
	in   *input.Driver
	face *face

	buttons           ui.Form
	pointerFramesLeft int

	tracks      []track
	autoAdvance bool
	current     int
	label       label
	idleFrames  int
}

// A label is the text about a track.
type label struct {
	title, author, detail, count string
	warning                      bool
}

func newPlayer(bus cartridge.Bus, tracks []track, goesOn bool) *player {
	p := &player{deck: deck{bus: bus, beam: gfx.NewBeam(bus)}, in: input.New(bus), face: newFace(bus), tracks: tracks, autoAdvance: goesOn && len(tracks) > 1}
	p.buttons = p.newButtons()
	p.in.KeyRepeat.Interval = 6
	p.choose(0)
	return p
}

func (p *player) choose(n int) {
	p.current, p.idleFrames = (n+len(p.tracks))%len(p.tracks), 0
	chosen := p.tracks[p.current]
	t, err := chosen.load()
	p.load(t)
	if err != nil {
		p.label = label{title: chosen.name, author: "This file cannot be played:", detail: err.Error(), warning: true}
	} else {
		p.label = label{title: cmp.Or(t.Title, chosen.name), author: cmp.Or(t.Author, "Author unknown"), detail: summary(t), warning: t.Warnings != nil}
	}
	p.label.count = fmt.Sprintf("%d/%d", p.current+1, len(p.tracks))
	p.face.trackFrames = 0
}

func (p *player) frame() {
	p.in.Update()
	p.obey()
	switch t := p.tune; {
	case p.paused:
	case t == nil:
		p.idleFrames++
		if p.idleFrames == errorFrames && p.autoAdvance {
			p.choose(p.current + 1)
		}
	case p.time < t.Length:
	case t.Loop == tune.NoLoop && p.idleFrames < gapFrames:
		p.idleFrames++
	case p.autoAdvance:
		p.choose(p.current + 1)
	case t.Loop == tune.NoLoop:
		p.choose(p.current)
	}
	p.face.draw(&p.deck, &p.label)
	p.buttons.Draw(p.face.screen)
	if p.pointerFramesLeft > 0 {
		ui.DrawPointer(p.face.screen, p.in.Pointer(), white, glass)
	}
	p.play()
}
