package snizard

import "errors"

// menu leads to every other screen.
type menu struct{ page }

func newMenu(s *snizard) *menu {
	m := &menu{newPage(s)}
	wizards := route{"Wizards", func() { s.show(newCharacters(s, s.showMenu)) }}
	store := route{"Store", func() { s.show(newStore(s, s.showMenu)) }}
	settings, quit := route{"Settings", s.showSettings}, route{"Quit", s.quit}
	entries := []route{
		wizards, store, {"Freeplay", m.startFreeplay}, {"Records", func() { s.show(newSheet(s)) }},
		{"Story", func() { s.show(newCutscene(s, s.showMenu)) }}, settings, {"Log out", s.showLogin}, quit,
	}
	if s.isGuest() {
		entries = []route{wizards, store, settings, quit}
	}
	m.button(boxAt(4, panelTop+4, 60, 32), "Play ▶", m.start)
	for i, entry := range entries {
		m.button(boxAt(67+i%4*63, panelTop+4+i/4*17, 60, 15), entry.label, entry.follow)
	}
	return m
}

func (m *menu) start() {
	switch {
	case m.isGuest():
		m.begin(m.opened)
	case m.profile.SeenStory:
		m.showDirectory()
	default:
		m.profile.SeenStory = true
		m.save()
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
	m.drawTitle("Welcome, " + m.profile.Name + ".   Arrows and Return, or click")
	m.Draw(m.screen)
	m.drawPointer()
}
