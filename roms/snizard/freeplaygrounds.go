package snizard

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// bareGrounds are the levels that an own level starts from. Each has room for the
// rivals on the ground behind its start.
var bareGrounds = sync.OnceValue(func() (levels []*level.Level) {
	for _, name := range gfx.Must(fs.Glob(files, "grounds/*.json")) {
		levels = append(levels, gfx.Must(level.Parse(name, gfx.Must(files.ReadFile(name)))))
	}
	return levels
})

// grounds is where a new level gets its ground.
type grounds struct {
	page
	cards []groundCard
}

type groundCard struct {
	*ui.Button
	picture thumbnail
}

func newGrounds(s *snizard) *grounds {
	g := &grounds{page: newPage(s)}
	for i, ground := range bareGrounds() {
		box := gfx.Box(4+i%2*158, 22+i/2*73, 154, 71)
		card := groundCard{Button: g.button(box, "", func() { g.start(ground) })}
		card.picture.area = gfx.Box(box.Min.X+2, box.Min.Y+2, box.Dx()-4, 56)
		g.cards = append(g.cards, card)
	}
	g.addBack(s.showFreeplay)
	return g
}

func (g *grounds) start(ground *level.Level) {
	l := ground.Clone()
	for n := 1; n == 1 || g.profile.OwnsLevel(l.Title); n++ {
		l.Title = fmt.Sprintf("My level %d", n)
	}
	g.show(newRound(g.snizard, l))
}

func (g *grounds) draw() {
	g.drawPage("Choose a ground", g.menuHelp("choose"))
	g.Draw(g.screen)
	for i, ground := range bareGrounds() {
		card := &g.cards[i]
		card.picture.draw(g.screen, ground)
		name := gfx.Box(card.Rect.Min.X, card.picture.area.Max.Y, card.Rect.Dx(), 12)
		g.screen.TextCentred(gfx.SlimFont(), name, inkLight, ground.Title)
	}
	g.drawPointer()
}
