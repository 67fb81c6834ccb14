package menus

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

type records struct {
	*shell.Form
	shell   *shell.Shell
	account *account.Account
	place   Place
	list    *ui.List
	best    map[string]account.Records
}

// Records returns the screen of each level's high scores and best times, among all the
// profiles. It starts at a place.
func Records(sh *shell.Shell, acct *account.Account, place Place, back func()) scene.Scene {
	r := &records{Form: sh.NewForm(ui.Menu), shell: sh, account: acct, best: acct.Records()}
	r.list = &ui.List{Rect: image.Rect(4, 37, 148, 186), OnChoose: func(int) {}}
	addTabs(r.Form, acct.Profile, func(chosen int) { r.turnTo(Place{Campaign: chosen}) })
	r.Add(r.list)
	addBack(r.Form, back)
	r.turnTo(place)
	r.Focus = r.list
	return r
}

func (r *records) turnTo(place Place) {
	r.place, r.list.Items, r.list.Selected = place, nil, place.Level
	for _, l := range r.account.Profile.Campaigns()[place.Campaign].Levels {
		r.list.Items = append(r.list.Items, l.Title)
	}
}

func (r *records) Reload() { r.best = r.account.Records() }

func (r *records) Draw(screen gfx.Bitmap) {
	drawPage(screen, r.shell, "Records", "choose")
	r.Form.Draw(screen)
	look.MarkChosen(screen, tabBox(r.place.Campaign))
	best := r.best[r.account.Profile.Campaigns()[r.place.Campaign].Levels[r.list.Selected].ID]
	look.DrawFrame(screen, image.Rect(151, 37, 316, 168), false)
	look.DrawFigure(screen, 155, 39, look.IconPoints, look.Sand, "High scores")
	r.drawTable(screen, 50, best.Scores, strconv.Itoa)
	screen.Fill(gfx.Box(155, 102, 157, 1), look.Slate)
	look.DrawFigure(screen, 155, 104, look.IconClock, look.Sand, "Best times")
	r.drawTable(screen, 115, best.Times, look.Stopwatch)
}

func (r *records) drawTable(screen gfx.Bitmap, top int, table []profile.Record, figure func(int) string) {
	font := gfx.SlimFont()
	for place := range profile.TablePlaces {
		y := top + 10*place
		screen.Text(font, 158, y, look.Grey, strconv.Itoa(place+1))
		if place >= len(table) {
			screen.Text(font, 169, y, look.Slate, "–")
			continue
		}
		ink, value := look.Light, figure(table[place].Value)
		if table[place].Holder == r.account.Profile.Name {
			ink = look.Lime
		}
		screen.TextWithin(font, 169, y, 100, ink, table[place].Holder)
		screen.Text(font, 311-font.Width(value), y, look.Gold, value)
	}
}
