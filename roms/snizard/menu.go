package snizard

import "errors"

// menu leads to every other screen.
type menu struct{ page }

func newMenu(s *snizard) *menu {
	m := &menu{newPage(s, nil)}
	entry := func(label string, press func()) { m.button(panelSlot(len(m.form.Widgets)), label, press) }
	entry("Play", m.start)
	entry("Wizards", func() { s.show(newCharacters(s, s.showMenu)) })
	entry("Store", func() { s.show(newStore(s, s.showMenu)) })
	entry("Settings", func() { s.show(newSettings(s)) })
	if s.opened == nil {
		entry("Freeplay", m.startFreeplay)
		entry("Records", func() { s.show(newSheet(s)) })
		entry("Story", func() { s.show(newCutscene(s, s.showMenu)) })
		entry("Log out", s.showLogin)
	}
	return m
}

func (m *menu) start() {
	switch {
	case m.opened != nil:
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
		m.show(newFreeplay(m.snizard))
	} else {
		m.refuse(errors.New("finish a campaign to build levels of your own"))
	}
}

func (m *menu) draw() {
	m.drawPicture(titlePicture(), "Welcome, "+m.profile.Name+".   Arrows and Return, or click")
	m.drawForm()
	m.drawPointer()
}
