package snizard

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestTextFitsItsBoxes(t *testing.T) {
	fits := func(text string, boxes ...image.Rectangle) {
		t.Helper()
		font := gfx.SlimFont()
		for _, box := range boxes {
			if len(font.Wrap(text, box.Dx()))*font.Height() > box.Dy() {
				t.Errorf("%q does not fit in %v", text, box)
			}
		}
	}
	for _, caption := range append(story[:], freeplayNews) {
		fits(caption, captionArea)
	}
	for _, o := range level.Objects() {
		fits(aboutObject(o, ""), adviceArea)
		fits(o.Kind().Hint, offerArea)
	}
	for _, c := range level.Characters() {
		fits(rules.Ability(c), abilityArea, offerArea, spellArea)
	}
	for _, c := range level.Campaigns() {
		fits(epilogues[c.Name], captionArea)
		for _, l := range c.Levels {
			fits(l.Hint, adviceArea, hintArea)
		}
	}
}
