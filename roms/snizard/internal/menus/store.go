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

// A store never trades at one press: a card is chosen, and then the button makes the deal.
type store struct {
	*shell.Form
	shell      *shell.Shell
	account    *account.Account
	wares      []profile.Item
	shelf, bag []ui.Widget
	training   ui.Widget
	chosen     ui.Widget // The offer is about this card.
	deal       *ui.Button
}

// Store returns the screen that sells objects, potions and training for the chosen wizard.
func Store(sh *shell.Shell, acct *account.Account, back func()) scene.Scene {
	const shelves = 3
	sh.PlayTune("store")
	s := &store{Form: sh.NewForm(ui.Menu), shell: sh, account: acct, wares: profile.Wares()}
	columns := (len(s.wares) + shelves - 1) / shelves
	pitch := 315 / columns
	for i, item := range s.wares {
		paint := func(b gfx.Bitmap, box image.Rectangle, _ bool) { s.drawWare(b, box.Inset(2), item) }
		s.shelf = append(s.shelf, s.AddCard(gfx.Box(161-columns*pitch/2+i%columns*pitch, 21+i/columns*33, pitch-2, 32), s.choose, paint))
	}
	for slot := range profile.MaxInventory {
		paint := func(b gfx.Bitmap, box image.Rectangle, _ bool) { s.drawSlot(b, box.Inset(2), slot) }
		s.bag = append(s.bag, s.AddCard(gfx.Box(24+22*slot, 163, 22, 22), s.choose, paint))
	}
	s.training = s.AddCard(gfx.Box(160, 163, 52, 22), s.choose, s.drawTraining)
	s.deal = s.AddButton(gfx.Box(216, 163, 52, 22), "Buy", s.makeDeal)
	s.AddKeyButton(gfx.Box(271, 163, 45, 22), "Back", input.KeyEsc, back)
	s.chosen = s.Focus
	return s
}

// Update lets the keys and the joystick choose by moving. A pointer must press, since it
// crosses other cards on its way to the button.
func (s *store) Update(in *input.Driver) {
	before := s.Focus
	s.Form.Update(in)
	if _, onCard := s.Focus.(*look.Card); onCard && s.Focus != before && !in.PointerMoved() {
		s.chosen = s.Focus
	}
}

func (s *store) choose() {
	s.chosen = s.Focus
	if s.offer().deal != nil {
		s.Focus = s.deal
	}
}

func (s *store) makeDeal() {
	if o := s.offer(); o.deal != nil {
		s.trade(o.deal)
	}
	s.Focus = s.chosen
}

func (s *store) trade(deal func(*profile.Profile) error) {
	if _, refusal := s.account.Try(deal); refusal != nil {
		s.shell.Refuse(refusal)
		return
	}
	s.shell.PlayEffect("buy")
}

func (s *store) Draw(screen gfx.Bitmap) {
	drawPage(screen, s.shell, "Store", "choose")
	drawPurse(screen, s.account.Profile)
	o := s.offer()
	s.deal.Label = o.verb
	s.Form.Draw(screen)
	if s.chosen != s.Focus {
		screen.Outline(s.chosen.Bounds(), look.Lime)
		screen.Outline(s.chosen.Bounds().Inset(1), look.Lime)
	}
	look.DrawOutlined(screen, 4, 168, look.Light, "Bag")
	drawOffer(screen, o)
}

func (s *store) drawTraining(screen gfx.Bitmap, box image.Rectangle, _ bool) {
	screen.Fill(gfx.Box(box.Min.X+2, box.Min.Y+2, 18, 18), look.Blue)
	screen.Draw(rules.Portrait(s.account.Profile.Character, rules.Idle), box.Min.X+3, box.Min.Y+3)
	screen.Text(gfx.SlimFont(), box.Min.X+23, box.Min.Y+6, look.Light, "Rank")
}

func (s *store) drawSlot(screen gfx.Bitmap, box image.Rectangle, slot int) {
	if bag := s.account.Profile.Inventory; slot < len(bag) {
		screen.Fill(box, look.Blue)
		screen.Draw(look.ItemPicture(bag[slot]), box.Min.X+1, box.Min.Y+1)
	}
}

// drawWare draws an item on a wooden shelf, with its price in gold if it can be paid.
func (s *store) drawWare(screen gfx.Bitmap, box image.Rectangle, item profile.Item) {
	ink, price := look.Gold, s.account.Profile.PriceOf(item)
	if price > s.account.Profile.Coins {
		ink = look.Grey
	}
	screen.Fill(gfx.Box(box.Min.X, box.Min.Y, box.Dx(), 17), look.Blue)
	screen.Fill(gfx.Box(box.Min.X, box.Min.Y+17, box.Dx(), 2), look.Brown)
	screen.Draw(look.ItemPicture(item), gfx.Middle(box).X-8, box.Min.Y+1)
	screen.TextCentred(gfx.SlimFont(), gfx.Box(box.Min.X, box.Min.Y+19, box.Dx(), 11), ink, strconv.Itoa(price))
	if price < item.Price() {
		look.DrawOutlined(screen, box.Min.X+1, box.Min.Y, look.Lime, "★")
	}
}

// An offer is what the store says about the chosen card.
type offer struct {
	picture            *gfx.Sprite
	name, about, terms string
	verb               string
	deal               func(*profile.Profile) error // It is nil if there is nothing to trade.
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
	if i := slices.Index(s.shelf, s.chosen); i >= 0 {
		item := s.wares[i]
		return s.offerOf(item, "Buy", func(p *profile.Profile) error { return p.Buy(item) })
	}
	if slot := slices.Index(s.bag[:len(p.Inventory)], s.chosen); slot >= 0 {
		item := p.Inventory[slot]
		return s.offerOf(item, "Sell", func(p *profile.Profile) error { return p.Sell(slot, item) })
	}
	if s.chosen != s.training {
		const about = "Its six slots go with you from level to level. What you use is spent only if you win."
		return offer{picture: look.Doubled(rules.Icon(level.Chest)), name: "Your bag", about: about, verb: "–"}
	}
	wizard := p.Character
	o := offer{
		picture: look.LargePortrait(p.Character, look.WalkingPose(s.shell.Ticks)),
		name:    look.SpelledOut(p.Character) + " " + strings.Repeat("★", p.Ability(p.Character)),
		about:   rules.Ability(p.Character),
		terms:   fmt.Sprintf("Train for %d coins", p.TrainingPrice(p.Character)),
		verb:    "Train",
		deal:    func(p *profile.Profile) error { return p.Train(wizard) },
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

func (s *store) offerOf(item profile.Item, verb string, deal func(*profile.Profile) error) offer {
	p := s.account.Profile
	o := offer{
		picture: look.Doubled(look.ItemPicture(item)), name: look.ItemName(item), about: potionHints[item.Potion],
		terms: fmt.Sprintf("%s for %d coins", verb, p.PriceOf(item)), verb: verb, deal: deal,
	}
	if item.Object != "" {
		o.about = item.Object.Kind().Hint
	}
	if p.PriceOf(item) < item.Price() {
		o.about += fmt.Sprintf("\nHalf price, since you are one of the %s.", p.Clan)
	}
	return o
}
