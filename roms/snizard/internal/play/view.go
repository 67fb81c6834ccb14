package play

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

const (
	introFrames   = 3 * rules.Second // An attempt shows its keys for so long.
	abilityFrames = 4 * rules.Second // Then it says for so long what the ability does.
	goalFrames    = 3 * rules.Second // A newcomer sees the goal in place of the score for so long.
)

// A runView draws a run from its state alone, so a replay looks as the attempt did.
type runView struct {
	rasters *gfx.Rasters
	stage   stage.Stage
}

func (v *runView) draw(screen gfx.Bitmap, run *rules.Run) {
	v.drawLevel(screen, run)
	drawHUD(screen, run)
}

func (v *runView) drawLevel(screen gfx.Bitmap, run *rules.Run) {
	w := run.World()
	v.stage.Screen, v.stage.Worth = screen, run.Multiplier()
	v.stage.Draw(w)
	origin := stage.Origin(w)
	markPlayer(screen, run)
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
	v.rasters.Palette(0, w.Level.Palette)
	v.rasters.Sky(0, look.WholeScreen.Dy(), w.Level.Sky...)
}

// markPlayer puts a green marker over the player, with a word while a rival is in the same place.
func markPlayer(screen gfx.Bitmap, run *rules.Run) {
	const rows = 4
	player := run.Player()
	tip := stage.Origin(run.World()).Add(player).Sub(image.Pt(0, 12))
	for i := range rows {
		screen.Fill(gfx.Box(tip.X-i-1, tip.Y-i-1, 2*i+3, 3), look.Dark)
	}
	for i := range rows {
		screen.Fill(gfx.Box(tip.X-i, tip.Y-i, 2*i+1, 1), look.Lime)
	}
	crowd := image.Rectangle{player, player}.Inset(-engine.TilePixels)
	if slices.ContainsFunc(run.Rivals(), func(r rules.Rival) bool { return !r.Beaten && r.At.In(crowd) }) {
		look.DrawOutlinedAround(screen, tip.X, tip.Y-rows-gfx.SlimFont().Height(), look.Lime, "You")
	}
}

// pointTo puts an arrow at the edge of the screen for a rival who is beyond it.
func pointTo(screen gfx.Bitmap, at image.Point) {
	y := max(hudArea.Max.Y+2, min(at.Y-5, look.HelpArea.Min.Y-12))
	if at.X < 0 {
		look.DrawOutlinedAround(screen, at.X, y, look.Red, "←")
	} else if at.X >= look.WholeScreen.Dx() {
		look.DrawOutlinedAround(screen, at.X, y, look.Red, "→")
	} else if at.Y < hudArea.Max.Y {
		look.DrawOutlinedAround(screen, at.X, y, look.Red, "↑")
	} else if at.Y >= look.WholeScreen.Dy() {
		look.DrawOutlinedAround(screen, at.X, y, look.Red, "↓")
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
	case a.deadEnd != "":
		look.DrawStrip(screen, deadEndArea, look.Gold, a.deadEnd)
		look.DrawStrip(screen, look.HelpArea, look.Light, a.shell.Input.Help("R: try again     B: back to the blueprint", "Hold {fire} to try again", "Pause to try again"))
	case hint != "":
		look.DrawStrip(screen, look.HelpArea, look.Gold, hint)
	case a.run.Frame() < introFrames:
		a.drawIntro(screen)
	case a.run.Frame() < introFrames+abilityFrames:
		look.DrawStrip(screen, look.HelpArea, look.Lime, a.aboutAbility())
	}
}

func (a *attempt) aboutAbility() string {
	c := a.run.Setup().Character
	if !rules.NeedsKey(c) {
		return look.SpelledOut(c) + ". " + rules.Ability(c)
	}
	return a.shell.Hint("{X}: ") + rules.Ability(c)
}

func (a *attempt) drawIntro(screen gfx.Bitmap) {
	keys := a.shell.Input.Help("← →: walk   {Space}: jump   {X}: ability   R: restart   {Esc}: pause",
		"← →: walk     ↑: jump     {fire}: ability     {Esc}: pause", "")
	look.DrawStrip(screen, look.HelpArea, look.Light, keys)
	if a.run.Frame() < goalFrames && a.run.RivalsLeft() > 0 && (a.from.Account.IsNewcomer() || a.from.Account.IsGuest()) {
		look.DrawStrip(screen, goalArea, look.Gold, "Lure every rival into a trap, then reach the flag.")
	}
}

// The parts of the HUD.
var (
	hudArea     = image.Rect(0, 0, 320, 17)
	goalArea    = image.Rect(0, 0, 252, 17)
	rivalsArea  = image.Rect(0, 0, 66, 16)
	gaugeArea   = image.Rect(266, 5, 302, 12)
	pauseArea   = image.Rect(306, 0, 320, 16)
	duelArea    = image.Rect(112, 19, 208, 27)
	deadEndArea = image.Rect(0, 176, 320, 188)
)

const hudTextY = 3

func bagBox(slot int) image.Rectangle { return gfx.Box(2+21*slot, 167, 20, 20) }

func drawHUD(b gfx.Bitmap, run *rules.Run) {
	b.Fill(hudArea, look.Dark)
	drawRivals(b, run)
	look.DrawFigure(b, 116, hudTextY, look.IconPoints, look.Light, strconv.Itoa(run.Points()))
	look.DrawFigure(b, 166, hudTextY, look.IconCoin, look.Light, strconv.Itoa(run.Coins()))
	look.DrawFigure(b, 202, hudTextY, look.IconClock, look.Light, look.Stopwatch(run.Frame()))
	drawAbility(b, run)
	drawDuel(b, run)
	if marks := len(run.Setup().Level.Marks); marks > 0 && !run.Over() {
		look.DrawOutlined(b, 212, hudArea.Max.Y+1, look.Gold, fmt.Sprintf("Stars %d/%d", run.Marks(), marks))
	}
	for i, potion := range run.Effects() {
		b.Draw(rules.PotionIcon(potion), 302-14*i, hudArea.Max.Y+2)
	}
	if run.Cheated() {
		look.DrawOutlined(b, 2, hudArea.Max.Y+1, look.Gold, "Cheating")
	}
}

// drawDuel draws a bar with a part for each trap that the masters still take.
func drawDuel(b gfx.Bitmap, run *rules.Run) {
	left, full := run.Duel()
	if left == 0 {
		return
	}
	b.Fill(duelArea.Inset(-1), look.Dark)
	width := duelArea.Dx() / full
	for i := range full {
		part := gfx.Box(duelArea.Min.X+i*width, duelArea.Min.Y, width, duelArea.Dy()).Inset(1)
		if i < left {
			b.Bevel(part, look.Gold, look.Red, look.Umber)
		} else {
			b.Fill(part, look.Slate)
		}
	}
}

// drawRivals draws each rival, crossed out once it is beaten, and how many are left.
func drawRivals(b gfx.Bitmap, run *rules.Run) {
	left, rivals := run.RivalsLeft(), run.Rivals()
	if left == 0 {
		look.DrawFigure(b, 3, hudTextY, look.IconFlag, look.Lime, "To the flag!")
		return
	}
	const size = 16
	pitch := min(size, (rivalsArea.Dx()-size)/max(len(rivals)-1, 1))
	end := pitch*(len(rivals)-1) + size + 2
	b.Fill(gfx.Box(0, 0, end, rivalsArea.Dy()), look.Blue)
	for i, rival := range rivals {
		portrait, x := look.RivalIcon(rival.Character, rival.Mind), 1+i*pitch
		if rival.Beaten {
			b.Stamp(portrait, x, 0, look.Slate)
			b.Draw(look.IconCross.Sprite(), x+3, 4)
		} else {
			b.Draw(portrait, x, 0)
		}
	}
	b.Text(gfx.SlimFont(), end+4, hudTextY, look.Gold, strconv.Itoa(left)+" left")
}

// drawAbility draws the spare lives of a wizard who has any, and otherwise the charge.
func drawAbility(b gfx.Bitmap, run *rules.Run) {
	if lives := run.Lives(); lives > 0 {
		for i := range lives {
			b.Draw(look.IconHeart.Sprite(), gaugeArea.Min.X+i*look.IconSize, hudTextY)
		}
		return
	}
	const full = 100
	charge, ink := gaugeArea.Inset(1), look.Purple
	charge.Max.X = charge.Min.X + charge.Dx()*run.Charge()/full
	if run.Charge() == full {
		ink = look.Lime
	}
	b.Draw(look.IconSpell.Sprite(), gaugeArea.Min.X-look.IconSize-1, hudTextY)
	look.DrawFrame(b, gaugeArea, false)
	b.Fill(charge, ink)
}

// drawBagItem draws an item in its slot, with its key.
func drawBagItem(b gfx.Bitmap, slot int, item profile.Item) {
	box := bagBox(slot)
	b.Bevel(box, look.Light, look.Blue, look.Navy)
	b.Draw(look.ItemPicture(item), box.Min.X+2, box.Min.Y+2)
	look.DrawOutlined(b, box.Min.X+1, box.Min.Y, look.Light, strconv.Itoa(slot+1))
}
