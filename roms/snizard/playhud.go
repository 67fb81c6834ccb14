package snizard

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// The parts of the HUD.
var (
	hudArea    = image.Rect(0, 0, 320, 17)
	rivalsArea = image.Rect(0, 0, 66, 16)
	gaugeArea  = image.Rect(266, 5, 302, 12)
	pauseArea  = image.Rect(306, 0, 320, 16)
)

const hudText = 3 // the row of its figures

func bagBox(slot int) image.Rectangle { return gfx.Box(2+21*slot, 167, 20, 20) }

func drawHUD(b gfx.Bitmap, run *rules.Run) {
	b.Fill(hudArea, inkDark)
	drawRivals(b, run)
	drawFigure(b, 116, hudText, iconStar, inkLight, strconv.Itoa(run.Points()))
	drawFigure(b, 166, hudText, iconCoin, inkLight, strconv.Itoa(run.Coins()))
	drawFigure(b, 202, hudText, iconClock, inkLight, stopwatch(run.Frame()))
	drawAbility(b, run)
	for i, potion := range run.Effects() {
		b.Draw(rules.PotionIcon(potion), 302-14*i, hudArea.Max.Y+2)
	}
	if run.Cheated() {
		outlined(b, 2, hudArea.Max.Y+1, inkGold, "Cheating")
	}
}

// drawRivals draws each rival, crossed out once it is beaten, and how many are left.
func drawRivals(b gfx.Bitmap, run *rules.Run) {
	left, rivals := run.RivalsLeft(), run.Rivals()
	if left == 0 {
		drawFigure(b, 3, hudText, iconFlag, inkLime, "To the flag!")
		return
	}
	const size = 16
	pitch := min(size, (rivalsArea.Dx()-size)/max(len(rivals)-1, 1))
	end := pitch*(len(rivals)-1) + size + 2
	b.Fill(gfx.Box(0, 0, end, rivalsArea.Dy()), inkBlue)
	for i, rival := range rivals {
		portrait, x := rules.Portrait(rival.Character, rules.Idle), 1+i*pitch
		if rival.Beaten {
			b.Stamp(portrait, x, 0, inkSlate)
			b.Draw(iconCross.sprite(), x+3, 4)
		} else {
			b.Draw(portrait, x, 0)
		}
	}
	b.Text(gfx.SlimFont(), end+4, hudText, inkGold, strconv.Itoa(left)+" left")
}

// drawAbility draws the spare lives of a wizard who has any, and otherwise the charge.
func drawAbility(b gfx.Bitmap, run *rules.Run) {
	if lives := run.Lives(); lives > 0 {
		for i := range lives {
			b.Draw(iconHeart.sprite(), gaugeArea.Min.X+i*iconSize, hudText)
		}
		return
	}
	const full = 100
	charge, ink := gaugeArea.Inset(1), inkPurple
	if charge.Max.X = charge.Min.X + charge.Dx()*run.Charge()/full; run.Charge() == full {
		ink = inkLime
	}
	b.Draw(iconSpell.sprite(), gaugeArea.Min.X-iconSize-1, hudText)
	drawFrame(b, gaugeArea, false)
	b.Fill(charge, ink)
}

// drawBag draws what is left of the inventory, each item with its key.
func drawBag(b gfx.Bitmap, bag []profile.Item) {
	for slot, item := range bag {
		if box := bagBox(slot); item != (profile.Item{}) {
			b.Bevel(box, inkLight, inkBlue, inkNavy)
			b.Draw(pictureOf(item), box.Min.X+2, box.Min.Y+2)
			outlined(b, box.Min.X+1, box.Min.Y, inkLight, strconv.Itoa(slot+1))
		}
	}
}
