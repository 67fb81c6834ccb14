package snizard

import (
	"errors"
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// menu leads to every other screen.
type menu struct{ page }

func newMenu(s *snizard) *menu {
	m := &menu{newPage(s)}
	wizards := route{"Wizards", func() { s.show(newCharacters(s, s.showMenu)) }}
	store := route{"Store", func() { s.show(newStore(s, s.showMenu)) }}
	settings := route{"Settings", s.showSettings}
	entries := []route{
		wizards, store, {"Freeplay", m.startFreeplay}, {"Records", func() { s.show(newSheet(s)) }},
		{"Story", func() { s.show(newCutscene(s, s.showMenu)) }}, settings, {"Log out", s.showLogin},
	}
	if s.isGuest() {
		entries = []route{wizards, store, settings}
	}
	m.button(gfx.Box(4, panelTop+4, 60, 32), "Play ▶", m.start)
	slot := func(i int) image.Rectangle { return gfx.Box(67+i%4*63, panelTop+4+i/4*17, 60, 15) }
	for i, entry := range entries {
		m.button(slot(i), entry.label, entry.follow)
	}
	m.keyButton(slot(len(entries)), "Quit", input.KeyEsc, s.quit)
	return m
}

func (m *menu) start() {
	switch {
	case m.isGuest():
		m.begin(m.opened)
	case m.profile.SeenStory:
		m.showDirectory()
	default:
		m.change(func(p *profile.Profile) { p.SeenStory = true })
		m.show(newCutscene(m.snizard, m.showDirectory))
	}
}

func (m *menu) startFreeplay() {
	if m.profile.HasFreeplay() {
		m.showFreeplay()
	} else {
		m.refuse(errors.New("finish a campaign to build levels of your own"))
	}
}

func (m *menu) draw() {
	m.drawTitle("Welcome, " + m.profile.Name + ".   Return: choose   Esc: quit")
	m.Draw(m.screen)
	m.drawPointer()
}
