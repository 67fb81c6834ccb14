package platformer

import (
	"encoding/json"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// The place file names the level under way in a game that was opened by its path, so
// that an edit comes back to it. Version 1 had the level's name alone.
func placeFormat() save.Format[engine.Place] {
	encode := func(p engine.Place) []byte {
		text, _ := json.Marshal(p) // Numbers and strings always can be.
		return text
	}
	decode := func(text []byte) (p engine.Place, err error) {
		err = json.Unmarshal(text, &p)
		return p, err
	}
	fromName := func(name []byte) ([]byte, error) { return encode(engine.Place{Level: string(name)}), nil }
	return save.Binary("platformer place", encode, decode, fromName)
}

func (p *play) placeFile() *save.File[engine.Place] {
	return save.Open(p.bus.Disk(), p.id+placeSuffix, placeFormat())
}

func (p *play) notePlace() {
	if p.opened && p.start.id == p.id && p.session.Phase == engine.Card {
		_ = p.placeFile().Replace(p.game.PlaceOf(p.session.Level)) // Without it, an edit goes to the cover.
	}
}

func (p *play) resume() {
	if level, found := p.game.Find(p.placeFile().Value); found {
		p.session.Begin(level)
		p.session.Age = engine.CardFrames
		p.followPhase()
	}
}

// forgetPlace is for a fresh start, after which an edit must not go to an old level.
func (p *play) forgetPlace() { _ = p.placeFile().Remove() }
