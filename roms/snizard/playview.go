package snizard

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

const (
	introFrames   = 6 * rules.Second // for which a try shows its keys
	pointerFrames = 2 * rules.Second // for which it shows a pointer that has stopped
)

// A runView draws a run from its state alone, so a replay looks as the try did.
type runView struct {
	*snizard
	stage stage.Stage
}

func newRunView(s *snizard) runView { return runView{s, stage.Stage{Screen: s.screen}} }

func (v *runView) draw(run *rules.Run) {
	w := run.World()
	v.stage.Draw(w)
	origin := stage.Origin(w)
	if left := run.RivalsLeft(); left > 0 {
		flag := origin.Add(run.Setup().Level.Flag().Mul(engine.TilePixels))
		badge := image.Rect(2, -14, 15, -1).Add(flag)
		v.screen.Bevel(badge, inkDark, inkRed, inkDark)
		v.screen.TextCentred(gfx.SlimFont(), badge, inkLight, strconv.Itoa(left))
	}
	for _, rival := range run.Rivals() {
		if !rival.Beaten {
			v.pointTo(origin.Add(rival.At))
		}
	}
	drawHUD(v.screen, run)
	v.rasters.Palette(0, w.Level.Palette)
	v.rasters.Sky(0, wholeScreen.Dy(), w.Level.Sky...)
}

// pointTo puts an arrow at the side of the screen for a rival who is beyond it.
func (v *runView) pointTo(at image.Point) {
	y := max(hudArea.Max.Y+2, min(at.Y-5, helpArea.Min.Y-12))
	if at.X < 0 {
		outlinedAround(v.screen, at.X, y, inkRed, "←")
	} else if at.X >= wholeScreen.Dx() {
		outlinedAround(v.screen, at.X, y, inkRed, "→")
	}
}

func (t *try) draw() {
	t.view.draw(t.run)
	t.screen.Draw(iconPause.sprite(), pauseArea.Min.X+1, hudText)
	drawBag(t.screen, t.bag)
	switch hint := t.run.Hint(); {
	case t.run.Over():
		strip(t.screen, helpArea, inkGold, t.run.Outcome().String())
	case hint != "":
		strip(t.screen, helpArea, inkGold, hint)
	case t.run.Frame() < introFrames:
		t.drawIntro()
	}
	if t.pointing > 0 {
		t.drawPointer()
	}
}

func (t *try) drawIntro() {
	keys := "← →: walk   Space: jump   X: ability   R: restart   Esc: pause"
	if t.byStick {
		keys = "← →: walk     ↑: jump     Fire: ability     Hold fire: pause"
	}
	strip(t.screen, helpArea, inkLight, keys)
	if t.run.RivalsLeft() > 0 && (t.isNewcomer() || t.isGuest()) {
		goal := gfx.Box(38, 31, 244, 14)
		drawFrame(t.screen, goal, true)
		t.screen.TextCentred(gfx.SlimFont(), goal, inkLight, "Lure every rival into a trap, then reach the flag.")
	}
}
