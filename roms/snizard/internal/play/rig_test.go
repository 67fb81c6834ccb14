package play

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// yard is flat, with a snail between the start and the flag. Its bank has salt, a plank and a fan.
func yard() *level.Level {
	const file = "../../testdata/yard.json"
	return gfx.Must(level.Parse(file, gfx.Must(os.ReadFile(file))))
}

var (
	speedPotion = profile.Item{Potion: level.Speed}
	spareSalt   = profile.Item{Object: level.Salt}
	sparePlank  = profile.Item{Object: level.Plank}
	saltTrap    = []level.Row{{Object: level.Salt, X: 7, Y: 9, Length: 1}}
)

// A blank is a screen of another package.
type blank struct{}

func (blank) Update(*input.Driver) {}
func (blank) Draw(gfx.Bitmap)      {}

// These stand for where an attempt leads.
type (
	blueprint struct{ blank }
	nextLevel struct{ blank }
)

// A rig has the attempts at one level alone on a console.
type rig struct {
	golden.Rig
	t        *testing.T
	shell    *shell.Shell
	screen   gfx.Bitmap
	account  *account.Account
	launcher *Launcher
	level    *level.Level
	placed   []level.Row
}

func prepare(t *testing.T, l *level.Level, inventory ...profile.Item) *rig {
	r := &rig{t: t, level: l}
	r.Rig = golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		r.shell, r.account = shell.New(bus), account.Guest(bus.Disk())
		r.screen, r.account.Profile.Inventory = gfx.Screen(bus), inventory
		return func() {
			r.shell.Update()
			r.shell.Present()
		}
	}), vconsole.Options{})
	r.Run(10)
	r.launcher = &Launcher{
		Shell: r.shell, Account: r.account, LevelID: account.LevelID(l),
		Restart: r.start,
		Edit:    func(bool) { r.shell.Show(blueprint{}) },
		Next:    Next{"Go on", func([]level.Row) { r.shell.Show(nextLevel{}) }},
	}
	return r
}

func (r *rig) start() {
	run, err := rules.New(rules.Setup{Level: r.level, Placed: r.placed, Character: r.account.Profile.Character, Rank: 1})
	check.Must(r.t, err)
	r.launcher.Start(run, nil)
}

// press clicks buttons of the pause, one after another.
func (r *rig) press(labels ...string) {
	for _, words := range labels {
		widgets := on[*pause](r).Widgets
		i := slices.IndexFunc(widgets, func(w ui.Widget) bool { return strings.HasPrefix(w.(*ui.Button).Label, words) })
		at := gfx.Middle(widgets[i].Bounds())
		r.Click(at.X, at.Y)
	}
}

// walkToTheEnd holds Right until the screen after the attempt is ready.
func (r *rig) walkToTheEnd() {
	r.t.Helper()
	t := on[*attempt](r)
	r.Key(uint8(input.KeyRight), true)
	for r.shell.Showing() == t {
		r.Run(1)
		if t.run.Frame() > 30*rules.Second {
			r.t.Fatal("the attempt does not end")
		}
	}
	r.Key(uint8(input.KeyRight), false)
	r.Run(lingerFrames)
}

// on returns the screen that is showing, and ends the test if it is of another kind.
func on[Screen scene.Scene](r *rig) Screen {
	r.t.Helper()
	s, ok := r.shell.Showing().(Screen)
	if !ok {
		r.t.Fatalf("the screen is a %T, want a %T", r.shell.Showing(), s)
	}
	return s
}
