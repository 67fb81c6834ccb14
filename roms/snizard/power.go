package snizard

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/menus"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

func newGame(bus cartridge.Bus, opened *level.Level) *game {
	g := &game{bus: bus, shell: shell.New(bus), opened: opened}
	g.offerValues()
	if opened != nil {
		g.account = account.Guest(bus.Disk())
		g.approach(opened)
		return g
	}
	g.roster = account.NewRoster(bus.Disk(), g.shell.Notice.Warn)
	cartridge.BeforeSwitchOff(bus, g.switchOff)
	g.report(g.roster.Troubles())
	return g
}

func (g *game) tick() {
	g.shell.Update()
	if g.account != nil {
		g.followDisk()
	}
	g.shell.Present()
}

// followDisk keeps the profile, and the screen that shows it, up with the disk.
func (g *game) followDisk() {
	changed, deleted := g.account.Follow(g.shell.Ticks)
	if deleted {
		g.showLogin()
	} else if screen, ok := g.shell.Showing().(interface{ Reload() }); ok && changed {
		screen.Reload()
	}
}

// report tells of the profiles that could not be loaded, one at a time, before the login.
func (g *game) report(problems []string) {
	if len(problems) == 0 {
		g.showLogin()
		return
	}
	text := problems[0] + ". It is left as it is, and no other profile is harmed."
	menus.Ask(g.shell, "Trouble with a save", text, menus.Button("Go on", func() { g.report(problems[1:]) }))
}

func (g *game) showLogin() {
	g.logOut()
	g.shell.PlayTune("title")
	g.shell.Show(menus.Login(g.shell, g.roster, g.admit, g.quit))
}

func (g *game) admit(a *account.Account) {
	g.account, g.place = a, menus.Place{}
	g.showMenu()
}

func (g *game) logOut() {
	if g.account != nil {
		g.account.LogOut()
		g.account = nil
	}
}

// quit switches the console off, but asks first if that would lose progress.
func (g *game) quit() {
	var err error
	if g.roster != nil {
		err = g.roster.Flush()
	}
	if err == nil {
		g.bus.PowerOff()
		return
	}
	here := g.shell.Showing()
	menus.Ask(g.shell, "Quit?", "The latest progress is not saved: "+err.Error()+". Put that right and try again, or quit and lose it.",
		menus.Button("Stay", func() { g.shell.Show(here) }),
		menus.Button("Quit anyway", g.bus.PowerOff),
		menus.Button("Try again", func() {
			g.shell.Replace(here)
			g.quit()
		}))
}

// switchOff is the last thing that runs. It keeps an attempt that is under way.
func (g *game) switchOff() {
	if screen, ok := g.shell.Showing().(interface{ SwitchOff() }); ok {
		screen.SwitchOff()
	}
	g.roster.Flush()
	g.logOut()
}
