package platformer

import (
	"slices"
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// The place file names the level under way in a game that was opened by its path, so
// that an edit comes back to it.
const placeHeader = "platformer place 1\n"

func (p *play) placeFile() string { return p.id + ".place" }

func (p *play) notePlace() {
	if p.opened && p.start.id == p.id && p.session.Phase == engine.Card {
		_ = p.bus.Disk().Write(p.placeFile(), []byte(placeHeader+p.session.World.Level.Name)) // without it, an edit goes to the cover
	}
}

func (p *play) resume() {
	data, _ := p.bus.Disk().Read(p.placeFile())
	name, ok := strings.CutPrefix(string(data), placeHeader)
	if level := slices.IndexFunc(p.game.Levels, func(l *engine.Level) bool { return l.Name == name }); ok && level >= 0 {
		p.session.Begin(level)
		p.session.Age = engine.CardFrames
		p.followPhase()
	}
}

// forgetPlace is for a fresh start, after which an edit must not go to an old level.
func (p *play) forgetPlace() { _ = p.bus.Disk().Remove(p.placeFile()) } // there may be none
