package menus

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

type store struct {
	*shell.Form
	shell      *shell.Shell
	account    *account.Account
	wares      []profile.Item
	shelf, bag []ui.Widget
	training   ui.Widget
}

// Store returns the screen that sells objects, potions and training for the chosen wizard.
func Store(sh *shell.Shell, acct *account.Account, back func()) scene.Scene {
	const shelves = 3
	sh.PlayTune("store")
	s := &store{Form: sh.NewForm(ui.Menu), shell: sh, account: acct, wares: profile.Wares()}
	columns := (len(s.wares) + shelves - 1) / shelves
	pitch := 315 / columns
	for i, item := range s.wares {
		buy := func() { s.trade(func(p *profile.Profile) error { return p.Buy(item) }) }
		paint := func(b gfx.Bitmap, box image.Rectangle, _ bool) { s.drawWare(b, box.Inset(2), item) }
		s.shelf = append(s.shelf, s.AddCard(gfx.Box(161-columns*pitch/2+i%columns*pitch, 21+i/columns*33, pitch-2, 32), buy, paint))
	}
	for slot := range profile.MaxInventory {
		paint := func(b gfx.Bitmap, box image.Rectangle, _ bool) { s.drawSlot(b, box.Inset(2), slot) }
		s.bag = append(s.bag, s.AddCard(gfx.Box(26+23*slot, 163, 22, 22), func() { s.sell(slot) }, paint))
	}
	s.training = s.AddButton(gfx.Box(168, 163, 70, 22), "Train", func() {
		wizard := acct.Profile.Character
		s.trade(func(p *profile.Profile) error { return p.Train(wizard) })
	})
	s.AddKeyButton(gfx.Box(241, 163, 75, 22), "Back", input.KeyEsc, back)
	return s
}

func (s *store) sell(slot int) {
	if slot < len(s.account.Profile.Inventory) {
		item := s.account.Profile.Inventory[slot]
		s.trade(func(p *profile.Profile) error { return p.Sell(slot, item) })
	}
}

func (s *store) trade(deal func(*profile.Profile) error) {
	if _, refusal := s.account.Try(deal); refusal != nil {
		s.shell.Refuse(refusal)
		return
	}
	s.shell.PlayEffect("buy")
}

func (s *store) Draw(screen gfx.Bitmap) {
	drawPage(screen, s.shell, "Store", "buy or sell")
	drawPurse(screen, s.account.Profile)
	s.Form.Draw(screen)
	look.DrawOutlined(screen, 5, 168, look.Light, "Bag")
	drawOffer(screen, s.offer())
}

func (s *store) drawSlot(screen gfx.Bitmap, box image.Rectangle, slot int) {
	if bag := s.account.Profile.Inventory; slot < len(bag) {
		screen.Fill(box, look.Blue)
		screen.Draw(look.ItemPicture(bag[slot]), box.Min.X+1, box.Min.Y+1)
	}
}

// drawWare draws an item on a wooden shelf, with its price in gold if it can be paid.
func (s *store) drawWare(screen gfx.Bitmap, box image.Rectangle, item profile.Item) {
	ink := look.Gold
	if item.Price() > s.account.Profile.Coins {
		ink = look.Grey
	}
	screen.Fill(gfx.Box(box.Min.X, box.Min.Y, box.Dx(), 17), look.Blue)
	screen.Fill(gfx.Box(box.Min.X, box.Min.Y+17, box.Dx(), 2), look.Brown)
	screen.Draw(look.ItemPicture(item), gfx.Middle(box).X-8, box.Min.Y+1)
	screen.TextCentred(gfx.SlimFont(), gfx.Box(box.Min.X, box.Min.Y+19, box.Dx(), 11), ink, strconv.Itoa(item.Price()))
}

// An offer is what the store says about whatever has the focus.
type offer struct {
	picture            *gfx.Sprite
	name, about, terms string
}

var offerArea = gfx.Box(56, 137, 256, 22)

func drawOffer(screen gfx.Bitmap, o offer) {
	font := gfx.SlimFont()
	look.DrawFrame(screen, gfx.Box(4, 121, 312, 40), false)
	look.DrawStand(screen, gfx.Box(6, 123, 44, 36), 3)
	screen.Draw(o.picture, 12, 124)
	screen.Text(gfx.BoldFont(), 56, 125, look.Gold, o.name)
	screen.Text(font, 311-font.Width(o.terms), 124, look.Lime, o.terms)
	screen.Paragraph(font, offerArea, look.Light, o.about)
}

func (s *store) offer() offer {
	p := s.account.Profile
	if i := slices.Index(s.shelf, s.Focus); i >= 0 {
		return offerOf(s.wares[i], "Buy")
	}
	if slot := slices.Index(s.bag[:len(p.Inventory)], s.Focus); slot >= 0 {
		return offerOf(p.Inventory[slot], "Sell")
	}
	if s.Focus != s.training {
		const about = "Its six slots go with you from level to level. What you use is spent only if you win."
		return offer{picture: look.Doubled(rules.Icon(level.Chest)), name: "Your bag", about: about}
	}
	o := offer{
		picture: look.LargePortrait(p.Character, look.WalkingPose(s.shell.Ticks)),
		name:    look.SpelledOut(p.Character) + " " + strings.Repeat("★", p.Ability(p.Character)),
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

func offerOf(item profile.Item, deal string) offer {
	o := offer{look.Doubled(look.ItemPicture(item)), look.ItemName(item), potionHints[item.Potion], fmt.Sprintf("%s for %d coins", deal, item.Price())}
	if item.Object != "" {
		o.about = item.Object.Kind().Hint
	}
	return o
}
