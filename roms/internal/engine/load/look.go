package load

import (
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

func (r *reader) readLook() {
	for i, l := range r.each("look") {
		if i > 0 {
			l.mistake(l.line, "a game has one <look>; move these attributes to the first")
		}
		r.game.Look = engine.Look{
			Paper: l.optionalColour("paper"), Ink: l.optionalColour("ink"), Accent: l.optionalColour("accent"),
			Options: l.screenPicture("options"), Over: l.screenPicture("over"), Finished: l.screenPicture("finished"),
		}
	}
}

func (r *reader) optionalColour(name string) *gfx.Colour {
	if !r.Has(name) {
		return nil
	}
	return new(r.Colour(name, 0))
}
