package load

import (
	"cmp"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

const maxZones = 64 // This is for each level.

// readZones comes once the level has its palette. A zone keeps what it does not give from the one before.
func (r *reader) readZones(l *engine.Level) {
	before := engine.Zone{Mood: engine.Mood{Tune: l.Tune, Palette: l.Palette, Sky: l.Sky}}
	for i, e := range r.each("zone") {
		e.needed("from")
		z := engine.Zone{Mood: before.Mood, From: e.Number("from", before.From+1, 1, engine.MaxCount)}
		z.Fade = min(e.Number("fade", 12, 0, 1000), z.From-before.From)
		z.Tune = cmp.Or(e.music("tune", "tune", r.tunes), z.Tune)
		if sky := e.colours("sky", maxSkyColours); sky != nil {
			z.Sky = sky
		}
		if e.find("recolour") != nil {
			z.Palette = e.recoloured(r.game.Palette)
		}
		switch {
		case z.From <= before.From:
			e.reject(e.find("from"), "expected more than %d, where the zone before it begins; put the zones in order", before.From)
		case i == maxZones:
			e.mistake(e.line, "a level can have %d zones at most", maxZones)
		}
		l.Zones, before = append(l.Zones, z), z
	}
}
