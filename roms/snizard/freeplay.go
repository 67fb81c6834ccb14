package snizard

import (
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// freeplay lists the player's own levels. One grows round by round: what was placed in
// a round that is won becomes part of the level, and a new bank and rivals are chosen.
type freeplay struct {
	*snizard
	list   *ui.List
	form   ui.Form
	doomed string // the level that one more press of Delete removes
}

func newFreeplay(s *snizard) scene {
	f := &freeplay{snizard: s}
	f.list = &ui.List{Rect: image.Rect(16, 28, 200, 128), OnChoose: func(int) { f.withChosen(f.playOwn) }}
	for _, own := range s.profile.OwnLevels {
		f.list.Items = append(f.list.Items, own.Name)
	}
	f.form = routeForm(image.Rect(210, 28, 304, 44), image.Pt(0, 21),
		route{"New level", func() { s.show(newRound(s, bareLevel(f.freeName()))) }},
		route{"Play", func() { f.withChosen(f.playOwn) }},
		route{"Bank and rivals", func() { f.withChosen(func(l *level.Level) { s.show(newRound(s, l)) }) }},
		route{"Delete", f.delete},
		route{"Back", s.showMenu},
	)
	if len(f.list.Items) > 0 {
		f.form.Widgets, f.form.Focus = slices.Insert(f.form.Widgets, 0, ui.Widget(f.list)), f.list
	}
	return f
}

func (s *snizard) showFreeplay() {
	s.play("title")
	s.show(newFreeplay(s))
}

func (s *snizard) ownsLevel(name string) bool {
	return slices.ContainsFunc(s.profile.OwnLevels, func(own profile.OwnLevel) bool { return own.Name == name })
}

// dropLevel removes an own level, with its layouts and records.
func (s *snizard) dropLevel(name string) {
	s.profile.OwnLevels = slices.DeleteFunc(s.profile.OwnLevels, func(own profile.OwnLevel) bool { return own.Name == name })
	delete(s.profile.Levels, s.levelID(&level.Level{Title: name}))
}

// playOwn shows an own level's blueprint, from which a win leads to the next round.
func (s *snizard) playOwn(l *level.Level) {
	s.show(openBlueprint(s, l, s.showFreeplay, sequel{"Next round", func(placed []level.Row) {
		grown := l.Clone()
		grown.Rows, grown.Bank = append(grown.Rows, placed...), nil
		s.show(newRound(s, grown))
	}}))
}

func (f *freeplay) freeName() string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf("My level %d", n); !f.ownsLevel(name) {
			return name
		}
	}
}

const noOwnLevel = "You have no level yet. Choose New level."

func (f *freeplay) withChosen(do func(*level.Level)) {
	if len(f.list.Items) == 0 {
		f.notify(noOwnLevel)
		return
	}
	own := f.profile.OwnLevels[f.list.Selected]
	l, err := level.Parse(own.Name, []byte(own.Data))
	if err != nil {
		f.refuse(err)
		return
	}
	do(l)
}

func (f *freeplay) delete() {
	if len(f.list.Items) == 0 {
		f.notify(noOwnLevel)
		return
	}
	name := f.list.Items[f.list.Selected]
	if f.doomed != name {
		f.doomed = name
		f.notify(fmt.Sprintf("Press Delete again to remove %s for good.", name))
		return
	}
	f.dropLevel(name)
	f.notify(name + " is deleted.")
	f.save()
	f.showFreeplay()
}

func (f *freeplay) update() {
	if f.in.Pressed(input.KeyEsc) {
		f.showMenu()
		return
	}
	f.form.Update(f.in)
}

func (f *freeplay) draw() {
	f.drawPage("Freeplay", "Tab, arrows: move   Return: choose   Esc: back")
	if len(f.list.Items) == 0 {
		drawFrame(f.screen, f.list.Rect, false)
		drawParagraph(f.screen, f.list.Rect.Inset(40), inkGrey, "No levels yet")
	}
	about := image.Rect(16, 136, 304, 180)
	drawFrame(f.screen, about, false)
	drawParagraph(f.screen, about.Inset(5), inkLight,
		"Choose a bank and rivals, build, and win the round. What you placed then stays in the level, and the next round builds on it. Every round is saved.")
	f.form.Draw(f.screen)
	f.drawPointer()
}

// bareLevel is three islands. The first is long enough for the rivals to start behind
// the player.
func bareLevel(name string) *level.Level {
	const width, height, ground = 40, 14, 12
	l := &level.Level{
		Title: name, Hint: "Build a way to the flag, and an end for every rival.",
		Width: width, Height: height, Light: level.Day, Dark: level.Night,
		Rows: []level.Row{
			{Object: level.Spawn, X: 2*roundRivals + 1, Y: ground - 1, Length: 1},
			{Object: level.Flag, X: width - 2, Y: ground - 1, Length: 1},
		},
	}
	x := 0
	for _, stretch := range []level.Piece{
		{Object: level.Earth, Length: 16}, {Object: level.Water, Length: 6}, {Object: level.Earth, Length: 6},
		{Object: level.Water, Length: 6}, {Object: level.Earth, Length: 6},
	} {
		l.Rows = append(l.Rows, stretch.At(x, ground, level.Right), stretch.At(x, ground+1, level.Right))
		x += stretch.Length
	}
	return l
}
