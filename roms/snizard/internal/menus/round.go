package menus

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A round is the screen on which an own level gets its name, its bank and its rivals.
type round struct {
	*shell.Form
	shell   *shell.Shell
	account *account.Account
	level   *level.Level
	stored  profile.OwnLevel // This is the level as the profile has it, or zero for a new one.
	stock   []level.Piece    // A bank is filled from these.
	seats   [roundRivals]seat

	name          *ui.Field
	offered, bank *ui.List
}

const roundRivals = 4

// A seat is a place for a rival, empty if it has no character.
type seat struct {
	rival     level.Rival
	who, mind *ui.Button
}

// Round returns the screen that sets a level up. It calls build once that is saved.
func Round(sh *shell.Shell, acct *account.Account, l *level.Level, build, back func()) scene.Scene {
	r := &round{Form: sh.NewForm(ui.Menu), shell: sh, account: acct, level: l, stock: freeplayStock()}
	for _, own := range acct.Profile.OwnLevels {
		if own.Name == l.Title {
			r.stored = own
		}
	}
	r.name = &ui.Field{Rect: image.Rect(40, 23, 200, 38), Text: l.Title, MaxLength: level.MaxTitle}
	r.offered = &ui.List{Rect: image.Rect(4, 54, 100, 166), OnChoose: r.addToBank}
	r.bank = &ui.List{Rect: image.Rect(104, 54, 200, 146), OnChoose: r.removeFromBank}
	for _, p := range r.stock {
		r.offered.Items = append(r.offered.Items, pieceLabel(p))
	}
	r.Add(r.name, r.offered, r.bank)
	r.AddButton(image.Rect(104, 149, 200, 166), "Deal by chance", r.deal)
	for i := range r.seats {
		r.addSeat(i)
	}
	r.Focus = r.AddButton(footSlot(2), "Build ▶", func() {
		if err := r.save(); err != nil {
			sh.Refuse(err)
			return
		}
		build()
	})
	addBack(r.Form, back)

	if len(l.Bank) == 0 {
		r.deal()
	}
	if len(l.Rivals) == 0 {
		r.seats[0].rival.Character = acct.Profile.Character.Clan().Other().Characters()[0]
	}
	return r
}

// addSeat seats rivals two tiles apart, behind the player.
func (r *round) addSeat(i int) {
	s, start := &r.seats[i], r.level.Spawn()
	s.rival = level.Rival{Mind: level.Follower, X: start.X - 3 - 2*i, Y: start.Y}
	for _, rival := range r.level.Rivals {
		if rival.X == s.rival.X {
			s.rival = rival
		}
	}
	y := 54 + 28*i
	s.who = r.AddButton(gfx.Box(228, y, 88, 13), "", func() {
		choices := append([]level.Character{""}, r.account.Profile.Character.Clan().Other().Characters()...)
		s.rival.Character = following(choices, s.rival.Character)
	})
	s.mind = r.AddButton(gfx.Box(228, y+13, 88, 13), "", func() { s.rival.Mind = following(level.Minds(), s.rival.Mind) })
}

// following returns the choice after one, going round.
func following[T comparable](choices []T, now T) T {
	return choices[(slices.Index(choices, now)+1)%len(choices)]
}

// freeplayStock has a piece of every object that a player may build with.
func freeplayStock() (stock []level.Piece) {
	for _, kind := range level.Catalogue() {
		switch {
		case kind.Wards: // A start, a flag or a rune stone is the level's own.
		case kind.Floor || kind.Upright:
			stock = append(stock, level.Piece{Object: kind.Name, Length: 3})
		default:
			stock = append(stock, level.Piece{Object: kind.Name, Length: 1})
		}
	}
	return stock
}

func pieceLabel(p level.Piece) string {
	if p.Length == 1 {
		return p.Object.Kind().Title
	}
	return fmt.Sprintf("%s ×%d", p.Object.Kind().Title, p.Length)
}

// deal fills the bank by chance, after enough to cross the water and beat a follower.
func (r *round) deal() {
	dice := rand.New(rand.NewPCG(r.shell.Seed, uint64(r.shell.Ticks)))
	r.level.Bank = []level.Piece{{Object: level.Plank, Length: 3}, {Object: level.Plank, Length: 3}, {Object: level.Spike, Length: 1}}
	for len(r.level.Bank) < level.MaxBank {
		r.level.Bank = append(r.level.Bank, r.stock[dice.IntN(len(r.stock))])
	}
}

func (r *round) addToBank(i int) {
	if len(r.level.Bank) == level.MaxBank {
		r.shell.Refuse(errors.New("the bank is full: choose a piece in it to take that out"))
		return
	}
	r.level.Bank = append(r.level.Bank, r.stock[i])
	r.shell.PlayEffect("place")
}

func (r *round) removeFromBank(i int) {
	if i < len(r.level.Bank) {
		r.level.Bank = slices.Delete(r.level.Bank, i, i+1)
		r.bank.Selected = max(0, min(i, len(r.level.Bank)-1))
		r.shell.PlayEffect("tick")
	}
}

// save gives the level its name and its rivals, and stores it if it is sound.
func (r *round) save() error {
	l := r.level
	l.Title, l.Rivals = strings.TrimSpace(r.name.Text), nil
	for _, s := range r.seats {
		if s.rival.Character != "" {
			l.Rivals = append(l.Rivals, s.rival)
		}
	}
	if l.Title == "" {
		return errors.New("the level needs a name")
	}
	if err := l.Check(); err != nil {
		return err
	}
	return r.store()
}

// store replaces the level as it was, whose records no longer count. Its layouts stay,
// less what has become part of the level.
func (r *round) store() error {
	l := r.level.Clone()
	old, next := r.stored, profile.OwnLevel{Name: l.Title, Data: string(l.Encode())}
	_, refusal := r.account.Try(func(p *profile.Profile) error {
		if slices.Contains(p.OwnLevels, next) {
			return nil
		}
		// If the old level has been changed elsewhere meanwhile, it stays beside this one.
		replaces := slices.Contains(p.OwnLevels, old)
		if p.OwnsLevel(next.Name) && !(replaces && next.Name == old.Name) {
			return errors.New("another of your levels has that name")
		}
		layouts := p.Levels[profile.OwnID(old.Name)].Layouts
		if replaces {
			p.DropLevel(old.Name)
		}
		p.KeepLevel(next.Name, []byte(next.Data))
		for slot, rows := range layouts {
			p.KeepLayout(account.LevelID(l), slot, slices.DeleteFunc(slices.Clone(rows), func(row level.Row) bool { return slices.Contains(l.Rows, row) }))
		}
		return nil
	})
	return refusal
}

func (r *round) Draw(screen gfx.Bitmap) {
	r.bank.Items = r.bank.Items[:0]
	for _, p := range r.level.Bank {
		r.bank.Items = append(r.bank.Items, pieceLabel(p))
	}
	drawPage(screen, r.shell, "Set up the round", "change")
	look.DrawOutlined(screen, 4, 25, look.Light, "Name")
	look.DrawOutlined(screen, 4, 42, look.Light, "Objects to add")
	look.DrawOutlined(screen, 104, 42, look.Light, fmt.Sprintf("Bank: %d of %d", len(r.level.Bank), level.MaxBank))
	look.DrawOutlined(screen, 206, 42, look.Light, "Rivals")
	for _, s := range r.seats {
		s.draw(screen)
	}
	r.Form.Draw(screen)
}

func (s seat) draw(screen gfx.Bitmap) {
	box := image.Rect(205, s.who.Rect.Min.Y, 227, s.mind.Rect.Max.Y)
	look.DrawFrame(screen, box, false)
	s.who.Label, s.mind.Label = "Nobody", "–"
	if c := s.rival.Character; c != "" {
		s.who.Label, s.mind.Label = look.SpelledOut(c), look.SpelledOut(s.rival.Mind)
		look.DrawStand(screen, box.Inset(1), 4)
		screen.Draw(rules.Portrait(c, rules.Idle), box.Min.X+3, box.Min.Y+5)
	}
}
