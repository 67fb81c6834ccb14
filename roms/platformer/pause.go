package platformer

import (
	"errors"
	"image"
	"io/fs"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A pause is the menu that Esc opens within a game.
type pause struct {
	*play
	form   ui.Form
	behind *dimmed // It is nil until the pause is first drawn.
	news   []string
	warned bool // The player knows that saving would replace a save that does not load.
}

func newPause(p *play) *pause {
	m := &pause{play: p}
	answers := []*ui.Button{
		{Label: p.say("resume"), Key: input.KeyEsc, OnPress: p.unpause},
		{Label: p.say("save"), OnPress: m.save},
		{Label: p.say("load"), OnPress: func() { m.news, m.warned = []string{p.load(saveSuffix)}, false }},
		{Label: p.say(m.retryName()), Key: restartKey, OnPress: m.retry},
		{Label: p.say("exit"), OnPress: m.exit},
	}
	if p.game.Lives > 0 && p.isBound(restartKey) {
		answers[retryButton].Key = 0 // A key of play must not cost a life.
	}
	if s := p.session; s.Phase == engine.OnMap {
		answers = slices.Delete(answers, retryButton, retryButton+1)
	} else if s.CanGoToMap() {
		answers = slices.Insert(answers, retryButton+1, &ui.Button{Label: p.say("to-map"), OnPress: m.toMap})
	}
	pitch := min(20, buttonRoom/len(answers))
	m.form.Mode = ui.Menu
	m.form.Add(ui.Row(image.Rect(110, 48, 210, 45+pitch), image.Pt(0, pitch), answers...)...)
	p.Speaker.SetPaused(true)
	p.Input.UsePort0(input.Mouse)
	return m
}

const retryButton = 3

// buttonRoom is the height that the buttons share, so that they stay clear of the keys and the news.
const buttonRoom = 102

func (m *pause) retryName() string {
	switch m.game.Lives {
	case 0:
		return "retry"
	case 1:
		return "end-run"
	}
	return "give-up"
}

// offerRetry tries again at once if that is free. If it costs a life, it waits for a second press.
func (m *pause) offerRetry() {
	if m.game.Lives == 0 {
		m.retry()
		return
	}
	m.form.Focus = m.form.Widgets[retryButton]
}

func (m *pause) toMap() {
	m.unpause()
	m.session.ToMap()
	m.followPhase()
}

// retry is the way out for a player who is stuck.
func (m *pause) retry() {
	m.unpause()
	m.session.GiveUp()
	m.followPhase()
}

func (m *pause) save() {
	slot := m.slot(saveSuffix)
	if _, err := m.restore(slot); err != nil && !errors.Is(err, fs.ErrNotExist) && !m.warned {
		m.news, m.warned = []string{m.explain(err)}, true
		if m.explain(err) != m.say("save-unreadable") { // That one is never replaced.
			m.news = append(m.news, m.say("save-again"))
		}
		return
	}
	if slot.Replace(m.session.Save()) != nil {
		m.news = []string{m.say("save-failed")}
		return
	}
	m.forgetLeft() // So Continue comes here.
	m.news = []string{m.say("saved-level")}
	if m.game.SavesOnSpot {
		m.news = []string{m.say("saved-spot")}
	}
}

func (m *pause) exit() {
	m.breakOff()
	m.showMenu()
}
