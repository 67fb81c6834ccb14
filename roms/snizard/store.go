package snizard

import (
	"fmt"
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// store sells objects, potions and training for the chosen wizard.
type store struct {
	page
	wares    []profile.Item
	shelf    []*ui.Button // one for each of wares
	bag      []*ui.Button
	training *ui.Button
}

func newStore(s *snizard, back func()) *store {
	const shelves = 3
	s.play("store")
	t := &store{page: newPage(s, back), wares: profile.Wares()}
	columns := (len(t.wares) + shelves - 1) / shelves
	pitch := 312 / columns
	for i, item := range t.wares {
		box := boxAt(161-columns*pitch/2+i%columns*pitch, 22+i/columns*31, pitch-2, 30)
		t.shelf = append(t.shelf, t.button(box, "", func() { t.settle(s.profile.Buy(item)) }))
	}
	for slot := range profile.MaxInventory {
		t.bag = append(t.bag, t.button(boxAt(4+24*slot, 163, 22, 22), "", func() {
			if slot < len(s.profile.Inventory) {
				s.profile.Sell(slot)
				t.settle(nil)
			}
		}))
	}
	t.training = t.button(boxAt(162, 163, 75, 22), "", func() { t.settle(s.profile.Train(s.profile.Character)) })
	t.button(boxAt(241, 163, 75, 22), "Back", back)
	return t
}

func (t *store) settle(refusal error) {
	if refusal != nil {
		t.refuse(refusal)
		return
	}
	t.effect("buy")
	t.save()
}

func (t *store) draw() {
	t.drawPage("Store", "Arrows: look     Return: buy or sell     Esc: back")
	t.drawPurse()
	t.drawForm()
	font := gfx.SlimFont()
	for i, b := range t.shelf {
		item, ink := t.wares[i], inkGold
		if item.Price() > t.profile.Coins {
			ink = inkGrey
		}
		t.screen.Fill(boxAt(b.Rect.Min.X+2, b.Rect.Min.Y+2, b.Rect.Dx()-4, 16), inkSlate)
		t.screen.Draw(iconOf(item), b.Rect.Min.X+b.Rect.Dx()/2-8, b.Rect.Min.Y+2)
		t.screen.TextIn(font, boxAt(b.Rect.Min.X, b.Rect.Min.Y+18, b.Rect.Dx(), 11), ink, fmt.Sprint(item.Price()))
	}
	for slot, item := range t.profile.Inventory {
		box := t.bag[slot].Rect
		t.screen.Fill(box.Inset(2), inkSlate)
		t.screen.Draw(iconOf(item), box.Min.X+3, box.Min.Y+3)
	}
	at := t.training.Rect.Min
	t.drawWizard(t.profile.Character, at.Add(image.Pt(4, 3)), t.focused(t.training))
	t.screen.Text(font, at.X+28, at.Y+6, inkSand, "Train")

	drawFrame(t.screen, boxAt(4, 117, 312, 43), false)
	name, about := t.patter()
	t.screen.TextIn(gfx.BoldFont(), boxAt(8, 121, 304, 10), inkGold, name)
	drawParagraph(t.screen, boxAt(8, 134, 304, 22), inkLight, about)
	t.drawPointer()
}

// patter describes what has the focus.
func (t *store) patter() (name, about string) {
	p := t.profile
	for i, item := range t.wares {
		if t.focused(t.shelf[i]) {
			return describeWare(item)
		}
	}
	for slot, item := range p.Inventory {
		if t.focused(t.bag[slot]) {
			name, _ = describeWare(item)
			return name, fmt.Sprintf("Yours. Sell it back for %d coins?", item.Price())
		}
	}
	if !t.focused(t.training) {
		return "Your inventory", "Its six slots, below, go with you from level to level."
	}
	name = spelledOut(p.Character) + " " + strings.Repeat("★", p.Ability(p.Character))
	if p.Ability(p.Character) == profile.MaxRank {
		return name, "Fully trained."
	}
	return name, fmt.Sprintf("A stronger ability costs %d coins.", p.TrainingPrice(p.Character))
}

var potionHints = map[level.Potion]string{
	level.Speed:    "Run faster for a while.",
	level.HighJump: "Jump higher for a while.",
	level.SlowFall: "Drift down like a feather for a while.",
	level.Shield:   "Keeps harm off for a while.",
}

func describeWare(item profile.Item) (name, about string) {
	if item.Potion != "" {
		return spelledOut(item.Potion) + " potion", potionHints[item.Potion]
	}
	kind := item.Object.Kind()
	return kind.Title, kind.Hint
}
