package snizard

import (
	"errors"
	"slices"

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
	place   menus.Place      // The directory shows this.
}

func (g *game) showMenu() {
	wizards := menus.Button("Wizards", func() { g.shell.Show(menus.Wizards(g.shell, g.account, g.showMenu)) })
	store := menus.Button("Store", func() { g.shell.Show(menus.Store(g.shell, g.account, g.showMenu)) })
	settings := menus.Button("Settings", func() { g.shell.Show(menus.Settings(g.shell, g.account, g.showMenu, g.showLogin)) })
	entries := []*ui.Button{
		wizards, store,
		menus.Button("Freeplay", g.startFreeplay),
		menus.Button("Records", func() { g.shell.Show(menus.Records(g.shell, g.account, g.place, g.showMenu)) }),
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
	case !g.account.Profile.SeenStory:
		g.account.Change(func(p *profile.Profile) { p.SeenStory = true })
		g.shell.Show(menus.Story(g.shell, g.startPlaying))
	case g.account.Profile.Clan == "":
		g.shell.Show(menus.Clans(g.shell, g.account, g.startPlaying, g.showMenu))
	default:
		g.place = menus.Furthest(g.account, g.place.Campaign)
		g.showDirectory()
	}
}

func (g *game) showDirectory() {
	if g.account.IsGuest() {
		g.showMenu()
		return
	}
	g.shell.PlayTune("title")
	g.shell.Show(menus.Directory(g.shell, g.account, &g.place, menus.DirectoryExits{
		Begin:   g.approach,
		Story:   g.retell,
		Records: func() { g.shell.Show(menus.Records(g.shell, g.account, g.place, g.showDirectory)) },
		Wizards: func() { g.shell.Show(menus.Wizards(g.shell, g.account, g.showDirectory)) },
		Store:   func() { g.shell.Show(menus.Store(g.shell, g.account, g.showDirectory)) },
		Back:    g.showMenu,
	}))
}

// approach begins a level, after its scene if the player has not seen that.
func (g *game) approach(l *level.Level) {
	if !menus.HasScene(l.Scene) || slices.Contains(g.account.Profile.SeenScenes, l.Scene) {
		g.begin(l)
		return
	}
	g.account.Change(func(p *profile.Profile) { p.SeenScenes = append(p.SeenScenes, l.Scene) })
	g.shell.Show(menus.Scene(g.shell, l.Scene, g.account.Profile, func() { g.begin(l) }))
}

// retell shows the last scene that leads up to a level, or else how the feud began.
func (g *game) retell(l *level.Level) {
	campaign, _ := profile.CampaignOf(l)
	for _, earlier := range slices.Backward(campaign.Levels[:slices.Index(campaign.Levels, l)+1]) {
		if menus.HasScene(earlier.Scene) {
			g.shell.Show(menus.Scene(g.shell, earlier.Scene, g.account.Profile, g.showDirectory))
			return
		}
	}
	g.shell.Show(menus.Story(g.shell, g.showDirectory))
}

// begin shows a level's blueprint.
func (g *game) begin(l *level.Level) { g.showBlueprint(l, g.showDirectory, g.after(l)) }

// after returns the way to the level after l, or to its campaign's ending.
func (g *game) after(l *level.Level) play.Next {
	campaign, found := profile.CampaignOf(l)
	if !found {
		return play.Next{Label: "Go on", Go: func([]level.Row) { g.showDirectory() }}
	}
	for i, next := range campaign.Levels[1:] {
		if campaign.Levels[i].ID == l.ID {
			return play.Next{Label: "Next level", Go: func([]level.Row) {
				g.place.Level = i + 1
				g.approach(next)
			}}
		}
	}
	return play.Next{Label: "The ending", Go: func([]level.Row) {
		g.shell.Show(menus.Scene(g.shell, campaign.Name+"-ending", g.account.Profile, g.showMenu))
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
