package snizard

import (
	"errors"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/editor"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/menus"
	"github.com/vconsole/vconsole/roms/snizard/internal/play"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A game decides which screen leads to which. Its power-on, login and switch-off are in power.go.
type game struct {
	bus     cartridge.Bus
	shell   *shell.Shell
	opened  *level.Level     // A guest plays this level. It is nil for a game with a login.
	roster  *account.Roster  // A guest has none.
	account *account.Account // It is nil at the login.
	tab     int              // The directory and the records show this campaign.
}

func (g *game) showMenu() {
	wizards := menus.Button("Wizards", func() { g.shell.Show(menus.Wizards(g.shell, g.account, g.showMenu)) })
	store := menus.Button("Store", func() { g.shell.Show(menus.Store(g.shell, g.account, g.showMenu)) })
	settings := menus.Button("Settings", func() { g.shell.Show(menus.Settings(g.shell, g.account, g.showMenu, g.showLogin)) })
	entries := []*ui.Button{
		wizards, store,
		menus.Button("Freeplay", g.startFreeplay),
		menus.Button("Records", func() { g.shell.Show(menus.Records(g.shell, g.account, &g.tab, g.showMenu)) }),
		menus.Button("Story", func() { g.shell.Show(menus.Story(g.shell, g.showMenu)) }),
		settings,
		menus.Button("Log out", g.showLogin),
	}
	if g.account.IsGuest() {
		entries = []*ui.Button{wizards, store, settings}
	}
	g.shell.PlayTune("title")
	g.shell.Show(menus.Main(g.shell, g.account.Profile.Name, g.startPlaying, g.quit, entries...))
}

func (g *game) startPlaying() {
	switch {
	case g.account.IsGuest():
		g.begin(g.opened)
	case g.account.Profile.SeenStory:
		g.showDirectory()
	default:
		g.account.Change(func(p *profile.Profile) { p.SeenStory = true })
		g.shell.Show(menus.Story(g.shell, g.showDirectory))
	}
}

func (g *game) showDirectory() {
	if g.account.IsGuest() {
		g.showMenu()
		return
	}
	g.shell.PlayTune("title")
	g.shell.Show(menus.Directory(g.shell, g.account, &g.tab, menus.DirectoryExits{
		Begin:   g.begin,
		Wizards: func() { g.shell.Show(menus.Wizards(g.shell, g.account, g.showDirectory)) },
		Store:   func() { g.shell.Show(menus.Store(g.shell, g.account, g.showDirectory)) },
		Back:    g.showMenu,
	}))
}

// begin shows a level's blueprint, with a wizard who may play it.
func (g *game) begin(l *level.Level) {
	if wizard := g.account.Profile.WizardFor(l); wizard != g.account.Profile.Character {
		g.account.Change(func(p *profile.Profile) { p.Choose(wizard) })
	}
	g.showBlueprint(l, g.showDirectory, g.after(l))
}

// after returns the way to the level after l, or to its campaign's ending.
func (g *game) after(l *level.Level) play.Next {
	campaign, found := profile.CampaignOf(l)
	if !found {
		return play.Next{Label: "Go on", Go: func([]level.Row) { g.showDirectory() }}
	}
	for i, next := range campaign.Levels[1:] {
		if campaign.Levels[i].ID == l.ID {
			return play.Next{Label: "Next level", Go: func([]level.Row) { g.begin(next) }}
		}
	}
	return play.Next{Label: "The ending", Go: func([]level.Row) {
		g.shell.Show(menus.Ending(g.shell, g.account.Profile.Name, campaign, g.showMenu))
	}}
}

// showBlueprint joins a level's editor to the attempts at it.
func (g *game) showBlueprint(l *level.Level, leave func(), next play.Next) {
	launcher := &play.Launcher{Shell: g.shell, Account: g.account, LevelID: account.LevelID(l), Leave: leave, Next: next}
	blueprint := editor.New(g.shell, g.account, l, editor.Exits{Play: launcher.Start, Load: launcher.Load, Back: leave})
	launcher.Restart, launcher.Edit = blueprint.Play, blueprint.Reopen
	g.shell.Show(blueprint)
	launcher.ResumeBrokenOff()
}

func (g *game) startFreeplay() {
	if g.account.Profile.HasFreeplay() {
		g.showFreeplay()
	} else {
		g.shell.Refuse(errors.New("finish a campaign to build levels of your own"))
	}
}

func (g *game) showFreeplay() {
	g.shell.Show(menus.Freeplay(g.shell, g.account, menus.FreeplayExits{Build: g.buildOwn, SetUp: g.showRound, Back: g.showMenu}))
}

func (g *game) showRound(l *level.Level) {
	g.shell.Show(menus.Round(g.shell, g.account, l, func() { g.buildOwn(l) }, g.showFreeplay))
}

// buildOwn shows an own level's blueprint, from which a win leads to the next round.
func (g *game) buildOwn(l *level.Level) {
	g.showBlueprint(l, g.showFreeplay, play.Next{Label: "Next round", Go: func(placed []level.Row) {
		grown := l.Clone()
		grown.Rows, grown.Bank = append(grown.Rows, placed...), nil
		g.showRound(grown)
	}})
}
