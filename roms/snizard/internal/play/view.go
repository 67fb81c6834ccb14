package play

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// introFrames is how long an attempt shows its keys.
const introFrames = 6 * rules.Second

// A runView draws a run from its state alone, so a replay looks as the attempt did.
type runView struct {
	rasters *gfx.Rasters
	stage   stage.Stage
}

func (v *runView) draw(screen gfx.Bitmap, run *rules.Run) {
	w := run.World()
	v.stage.Screen = screen
	v.stage.Draw(w)
	origin := stage.Origin(w)
	if left := run.RivalsLeft(); left > 0 {
		flag := origin.Add(run.Setup().Level.Flag().Mul(engine.TilePixels))
		badge := image.Rect(2, -14, 15, -1).Add(flag)
		screen.Bevel(badge, look.Dark, look.Red, look.Dark)
		screen.TextCentred(gfx.SlimFont(), badge, look.Light, strconv.Itoa(left))
	}
	for _, rival := range run.Rivals() {
		if !rival.Beaten {
			pointTo(screen, origin.Add(rival.At))
		}
	}
	drawHUD(screen, run)
	v.rasters.Palette(0, w.Level.Palette)
	v.rasters.Sky(0, look.WholeScreen.Dy(), w.Level.Sky...)
}

// pointTo puts an arrow at the side of the screen for a rival who is beyond it.
func pointTo(screen gfx.Bitmap, at image.Point) {
	y := max(hudArea.Max.Y+2, min(at.Y-5, look.HelpArea.Min.Y-12))
	if at.X < 0 {
		look.DrawOutlinedAround(screen, at.X, y, look.Red, "←")
	} else if at.X >= look.WholeScreen.Dx() {
		look.DrawOutlinedAround(screen, at.X, y, look.Red, "→")
	}
}

func (a *attempt) Draw(screen gfx.Bitmap) {
	a.view.draw(screen, a.run)
	screen.Draw(look.IconPause.Sprite(), pauseArea.Min.X+1, hudTextY)
	for slot, item := range a.bag {
		if item != (profile.Item{}) {
			drawBagItem(screen, slot, item)
		}
	}
	switch hint := a.run.Hint(); {
	case a.run.Over():
		look.DrawStrip(screen, look.HelpArea, look.Gold, a.run.Outcome().String())
	case hint != "":
		look.DrawStrip(screen, look.HelpArea, look.Gold, hint)
	case a.run.Frame() < introFrames:
		a.drawIntro(screen)
	}
}

func (a *attempt) drawIntro(screen gfx.Bitmap) {
	keys := "← →: walk   Space: jump   X: ability   R: restart   Esc: pause"
	if a.shell.Input.StickUsedLast() {
		keys = "← →: walk     ↑: jump     Fire: ability     Hold fire: pause"
	}
	look.DrawStrip(screen, look.HelpArea, look.Light, keys)
	if a.run.RivalsLeft() > 0 && (a.from.Account.IsNewcomer() || a.from.Account.IsGuest()) {
		goal := gfx.Box(38, 31, 244, 14)
		look.DrawFrame(screen, goal, true)
		screen.TextCentred(gfx.SlimFont(), goal, look.Light, "Lure every rival into a trap, then reach the flag.")
	}
}
