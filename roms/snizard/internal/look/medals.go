package look

import (
	"fmt"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

var medalPictures = sync.OnceValue(func() []*gfx.Sprite {
	return gfx.Must(gfx.LoadSprite(files, "art/medals.png", Palette)).Tiles(IconSize, IconSize)
})

// A Medal is one that a level offers.
type Medal struct {
	Terms   string // They say what earns it.
	Earned  bool
	picture int
}

// MedalsOf lists the medals that a par offers, and marks those that are earned.
func MedalsOf(par level.Par, earned rules.Medals) []Medal {
	medals := []Medal{{"Win", earned.Won, 0}}
	if par.Pieces > 0 {
		medals = append(medals, Medal{Counted(par.Pieces, "piece"), earned.Pieces, 1})
	}
	if par.Seconds > 0 {
		medals = append(medals, Medal{Counted(par.Seconds, "second"), earned.Time, 2})
	}
	return medals
}

// Sprite returns the medal's picture, or an empty ring if it is not earned.
func (m Medal) Sprite() *gfx.Sprite {
	if !m.Earned {
		return medalPictures()[len(medalPictures())-1]
	}
	return medalPictures()[m.picture]
}

// Ink returns the ink for the medal's terms.
func (m Medal) Ink() gfx.Ink {
	if m.Earned {
		return Light
	}
	return Grey
}

// Counted turns 2 and "piece" into "2 pieces".
func Counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
