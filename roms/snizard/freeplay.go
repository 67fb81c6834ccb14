package snizard

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// freeplay lists the player's own levels. One grows round by round: what was placed in
// a round that is won becomes part of the level, and a new bank and rivals are chosen.
type freeplay struct {
	page
	list    *ui.List
	own     []profile.OwnLevel
	levels  []*level.Level // for the picture; nil where one does not parse
	picture thumbnail
}

func (s *snizard) showFreeplay() {
	f := &freeplay{page: newPage(s), own: slices.Clone(s.profile.OwnLevels)}
	f.picture.area = gfx.Box(8, 104, 196, 60)
	f.list = &ui.List{Rect: image.Rect(6, 26, 206, 98), OnChoose: func(int) { f.withLevel(f.playOwn) }}
	for _, own := range f.own {
		l, _ := level.Parse(own.Name, []byte(own.Data)) // withLevel reports the error
		f.list.Items, f.levels = append(f.list.Items, own.Name), append(f.levels, l)
	}
	entries := []route{{"New level", func() { s.show(newGrounds(s)) }}}
	if len(f.levels) > 0 {
		f.add(f.list)
		entries = append(entries,
			route{"Play", func() { f.withLevel(f.playOwn) }},
			route{"Bank and rivals", func() { f.withLevel(func(l *level.Level) { s.show(newRound(s, l)) }) }},
			route{"Write a file", f.export},
			route{"Delete…", f.confirmDeletion},
		)
	}
	for i, entry := range entries {
		f.button(gfx.Box(214, 26+21*i, 102, 17), entry.label, entry.follow)
	}
	f.addBack(s.showMenu)
	s.play("title")
	s.show(f)
}

// playOwn shows an own level's blueprint, from which a win leads to the next round.
func (s *snizard) playOwn(l *level.Level) {
	newBlueprint(s, l, s.showFreeplay, sequel{"Next round", func(placed []level.Row) {
		grown := l.Clone()
		grown.Rows, grown.Bank = append(grown.Rows, placed...), nil
		s.show(newRound(s, grown))
	}}).enter()
}

func (f *freeplay) reload() { f.showFreeplay() }

func (f *freeplay) chosen() profile.OwnLevel { return f.own[f.list.Selected] }

func (f *freeplay) withLevel(do func(*level.Level)) {
	if l, err := level.Parse(f.chosen().Name, []byte(f.chosen().Data)); err != nil {
		f.refuse(err)
	} else {
		do(l)
	}
}

func (f *freeplay) export() {
	name, err := f.chosen().Export(f.bus.Disk())
	if err != nil {
		f.refuse(errors.New("not written: " + reasonOf(err)))
		return
	}
	const where = "The level is now the file\n%s\n\nin Snizard's save folder: vconsole/saves/snizard in your " +
		"configuration folder, unless you gave --disk.\n\nPass it on. Anyone can play it with\nvconsole run %[1]s"
	f.ask("Written", fmt.Sprintf(where, name), route{"Go on", f.showFreeplay})
}

func (f *freeplay) confirmDeletion() {
	name := f.chosen().Name
	f.ask("Delete this level?", fmt.Sprintf("Delete %s for good, with its layouts and records?", name),
		route{"Keep it", f.showFreeplay},
		route{"Delete", func() {
			f.change(func(p *profile.Profile) { p.DropLevel(name) })
			f.showFreeplay()
		}})
}

func (f *freeplay) draw() {
	f.drawPage("Freeplay", f.menuHelp("choose"))
	if len(f.levels) == 0 {
		about := image.Rect(6, 26, 206, 103)
		drawFrame(f.screen, about, false)
		drawParagraph(f.screen, about.Inset(11), inkLight, "Build a level of your own, round by round. "+
			"Choose a ground, a bank and rivals, then build and win. What you placed stays in the level, "+
			"and the next round builds on it.")
	} else if l := f.levels[f.list.Selected]; l != nil {
		drawFrame(f.screen, f.picture.area.Inset(-2), false)
		f.picture.draw(f.screen, l)
	}
	f.Draw(f.screen)
	f.drawPointer()
}
