package menus

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// freeplay lists the player's own levels. One grows round by round: what was placed in
// a round that is won becomes part of the level, and a new bank and rivals are chosen.
type freeplay struct {
	*shell.Form
	shell   *shell.Shell
	account *account.Account
	exits   FreeplayExits
	list    *ui.List
	own     []profile.OwnLevel
	levels  []*level.Level // One that does not parse is nil.
	picture thumbnail
}

// FreeplayExits are the ways out of freeplay.
type FreeplayExits struct {
	Build, SetUp func(*level.Level) // They lead to a level's blueprint, and to its bank and rivals.
	Back         func()
}

// Freeplay returns the list of the player's own levels.
func Freeplay(sh *shell.Shell, acct *account.Account, exits FreeplayExits) scene.Scene {
	sh.PlayTune("title")
	f := &freeplay{Form: sh.NewForm(ui.Menu), shell: sh, account: acct, exits: exits, own: slices.Clone(acct.Profile.OwnLevels)}
	f.picture.area = gfx.Box(8, 104, 196, 60)
	f.list = &ui.List{Rect: image.Rect(6, 26, 206, 98), OnChoose: func(int) { f.withLevel(exits.Build) }}
	for _, own := range f.own {
		l, _ := level.Parse(own.Name, []byte(own.Data)) // The error is for withLevel to report.
		f.list.Items, f.levels = append(f.list.Items, own.Name), append(f.levels, l)
	}
	buttons := []*ui.Button{Button("New level", func() { sh.Show(newGrounds(sh, f.startOn, f.Reload)) })}
	if len(f.levels) > 0 {
		f.Add(f.list)
		buttons = append(buttons,
			Button("Play", func() { f.withLevel(exits.Build) }),
			Button("Bank and rivals", func() { f.withLevel(exits.SetUp) }),
			Button("Write a file", f.export),
			Button("Delete…", f.confirmDeletion),
		)
	}
	f.Add(ui.Row(gfx.Box(214, 26, 102, 17), image.Pt(0, 21), buttons...)...)
	addBack(f.Form, exits.Back)
	return f
}

// Reload shows the list anew.
func (f *freeplay) Reload() { f.shell.Show(Freeplay(f.shell, f.account, f.exits)) }

func (f *freeplay) startOn(ground *level.Level) {
	l := ground.Clone()
	for n := 1; n == 1 || f.account.Profile.OwnsLevel(l.Title); n++ {
		l.Title = fmt.Sprintf("My level %d", n)
	}
	f.exits.SetUp(l)
}

func (f *freeplay) chosen() profile.OwnLevel { return f.own[f.list.Selected] }

func (f *freeplay) withLevel(do func(*level.Level)) {
	if l, err := level.Parse(f.chosen().Name, []byte(f.chosen().Data)); err != nil {
		f.shell.Refuse(err)
	} else {
		do(l)
	}
}

func (f *freeplay) export() {
	name, err := f.account.Export(f.chosen())
	if err != nil {
		f.shell.Refuse(fmt.Errorf("not written: %w", err))
		return
	}
	const where = "The level is now the file\n%s\n\nin Snizard's save folder: vconsole/saves/snizard in your " +
		"configuration folder, unless you gave --disk.\n\nPass it on. Anyone can play it with\nvconsole run %[1]s"
	Ask(f.shell, "Written", fmt.Sprintf(where, name), Button("Go on", f.Reload))
}

func (f *freeplay) confirmDeletion() {
	name := f.chosen().Name
	Ask(f.shell, "Delete this level?", fmt.Sprintf("Delete %s for good, with its layouts and records?", name),
		Button("Keep it", f.Reload),
		Button("Delete", func() {
			f.account.Change(func(p *profile.Profile) { p.DropLevel(name) })
			f.Reload()
		}))
}

func (f *freeplay) Draw(screen gfx.Bitmap) {
	drawPage(screen, f.shell, "Freeplay", "choose")
	if len(f.levels) == 0 {
		about := image.Rect(6, 26, 206, 103)
		look.DrawFrame(screen, about, false)
		look.DrawParagraph(screen, about.Inset(11), look.Light, "Build a level of your own, round by round. "+
			"Choose a ground, a bank and rivals, then build and win. What you placed stays in the level, "+
			"and the next round builds on it.")
	} else if l := f.levels[f.list.Selected]; l != nil {
		look.DrawFrame(screen, f.picture.area.Inset(-2), false)
		f.picture.draw(screen, l)
		f.picture.showPalette(f.shell)
	}
	f.Form.Draw(screen)
}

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
	*shell.Form
	shell *shell.Shell
}

func newGrounds(sh *shell.Shell, choose func(*level.Level), back func()) *grounds {
	g := &grounds{sh.NewForm(ui.Menu), sh}
	for i, ground := range bareGrounds() {
		box := gfx.Box(4+i%2*158, 22+i/2*73, 154, 71)
		picture := thumbnail{area: gfx.Box(box.Min.X+2, box.Min.Y+2, box.Dx()-4, 56)}
		g.AddCard(box, func() { choose(ground) }, func(b gfx.Bitmap, box image.Rectangle, _ bool) {
			picture.draw(b, ground)
			b.TextCentred(gfx.SlimFont(), gfx.Box(box.Min.X, picture.area.Max.Y, box.Dx(), 12), look.Light, ground.Title)
		})
	}
	addBack(g.Form, back)
	return g
}

func (g *grounds) Draw(screen gfx.Bitmap) {
	drawPage(screen, g.shell, "Choose a ground", "choose")
	g.Form.Draw(screen)
}
