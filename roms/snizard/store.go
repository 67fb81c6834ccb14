package snizard

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// store sells objects, potions and training for the chosen wizard.
type store struct {
	page
	wares    []profile.Item
	pictures map[profile.Item]*gfx.Sprite // large
	shelf    []*ui.Button                 // one for each of wares
	bag      []*ui.Button
	training *ui.Button
}

func newStore(s *snizard, back func()) *store {
	const shelves = 3
	s.play("store")
	t := &store{page: newPage(s), wares: profile.Wares(), pictures: map[profile.Item]*gfx.Sprite{}}
	columns := (len(t.wares) + shelves - 1) / shelves
	pitch := 315 / columns
	for i, item := range t.wares {
		box := gfx.Box(161-columns*pitch/2+i%columns*pitch, 21+i/columns*33, pitch-2, 32)
		t.shelf = append(t.shelf, t.button(box, "", func() { t.trade(func(p *profile.Profile) error { return p.Buy(item) }) }))
	}
	for slot := range profile.MaxInventory {
		t.bag = append(t.bag, t.button(gfx.Box(26+23*slot, 163, 22, 22), "", func() { t.sell(slot) }))
	}
	t.training = t.button(gfx.Box(168, 163, 70, 22), "Train", func() {
		wizard := s.profile.Character
		t.trade(func(p *profile.Profile) error { return p.Train(wizard) })
	})
	t.keyButton(gfx.Box(241, 163, 75, 22), "Back", input.KeyEsc, back)
	return t
}

func (t *store) sell(slot int) {
	if slot < len(t.profile.Inventory) {
		item := t.profile.Inventory[slot]
		t.trade(func(p *profile.Profile) error { return p.Sell(slot, item) })
	}
}

func (t *store) trade(deal func(*profile.Profile) error) {
	if _, refusal := t.attempt(deal); refusal != nil {
		t.refuse(refusal)
		return
	}
	t.effect("buy")
}

func (t *store) draw() {
	t.drawPage("Store", t.menuHelp("buy or sell"))
	t.drawPurse()
	t.Draw(t.screen)
	for i, b := range t.shelf {
		t.drawWare(b.Rect.Inset(2), t.wares[i])
	}
	outlined(t.screen, 5, 168, inkLight, "Bag")
	for slot, item := range t.profile.Inventory {
		box := t.bag[slot].Rect.Inset(2)
		t.screen.Fill(box, inkBlue)
		t.screen.Draw(pictureOf(item), box.Min.X+1, box.Min.Y+1)
	}
	t.drawOffer(t.offer())
	t.drawPointer()
}

// drawWare draws an item on a wooden shelf, with its price in gold if it can be paid.
func (t *store) drawWare(box image.Rectangle, item profile.Item) {
	ink := inkGold
	if item.Price() > t.profile.Coins {
		ink = inkGrey
	}
	t.screen.Fill(gfx.Box(box.Min.X, box.Min.Y, box.Dx(), 17), inkBlue)
	t.screen.Fill(gfx.Box(box.Min.X, box.Min.Y+17, box.Dx(), 2), inkBrown)
	t.screen.Draw(pictureOf(item), gfx.Middle(box).X-8, box.Min.Y+1)
	t.screen.TextCentred(gfx.SlimFont(), gfx.Box(box.Min.X, box.Min.Y+19, box.Dx(), 11), ink, strconv.Itoa(item.Price()))
}

// An offer is what the store says about whatever has the focus.
type offer struct {
	picture            *gfx.Sprite
	name, about, terms string
}

var offerArea = gfx.Box(56, 137, 256, 22)

func (t *store) drawOffer(o offer) {
	font := gfx.SlimFont()
	drawFrame(t.screen, gfx.Box(4, 121, 312, 40), false)
	drawStand(t.screen, gfx.Box(6, 123, 44, 36), 3)
	t.screen.Draw(o.picture, 12, 124)
	t.screen.Text(gfx.BoldFont(), 56, 125, inkGold, o.name)
	t.screen.Text(font, 311-font.Width(o.terms), 124, inkLime, o.terms)
	drawFlushLeft(t.screen, offerArea, inkLight, o.about)
}

func (t *store) offer() offer {
	p := t.profile
	for i, item := range t.wares {
		if t.focused(t.shelf[i]) {
			return t.offerOf(item, "Buy")
		}
	}
	for slot, item := range p.Inventory {
		if t.focused(t.bag[slot]) {
			return t.offerOf(item, "Sell")
		}
	}
	if !t.focused(t.training) {
		const about = "Its six slots go with you from level to level. What you use is spent only if you win."
		return offer{picture: t.large(profile.Item{Object: level.Chest}), name: "Your bag", about: about}
	}
	o := offer{
		picture: largePortrait(p.Character, walking(t.ticks)),
		name:    spelledOut(p.Character) + " " + strings.Repeat("★", p.Ability(p.Character)),
		about:   rules.Ability(p.Character),
		terms:   fmt.Sprintf("Train for %d coins", p.TrainingPrice(p.Character)),
	}
	if p.Ability(p.Character) == profile.MaxRank {
		o.terms = "Fully trained"
	}
	return o
}

var potionHints = map[level.Potion]string{
	level.Speed:    "Run faster for a while.",
	level.HighJump: "Jump higher for a while.",
	level.SlowFall: "Drift down like a feather for a while.",
	level.Shield:   "Keeps harm off for a while.",
}

func (t *store) offerOf(item profile.Item, deal string) offer {
	o := offer{t.large(item), nameOf(item), potionHints[item.Potion], fmt.Sprintf("%s for %d coins", deal, item.Price())}
	if item.Object != "" {
		o.about = item.Object.Kind().Hint
	}
	return o
}

func nameOf(item profile.Item) string {
	if item.Potion != "" {
		return spelledOut(item.Potion) + " potion"
	}
	return item.Object.Kind().Title
}

func (t *store) large(item profile.Item) *gfx.Sprite {
	if t.pictures[item] == nil {
		t.pictures[item] = doubled(pictureOf(item))
	}
	return t.pictures[item]
}
