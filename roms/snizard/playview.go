package snizard

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

var (
	hudArea   = image.Rect(0, 0, 320, 12)
	pauseArea = image.Rect(294, 0, 320, 12)
)

// introFrames is how long a try shows its keys.
const introFrames = 6 * rules.Second

func bagBox(slot int) image.Rectangle { return image.Rect(2, 14, 20, 32).Add(image.Pt(20*slot, 0)) }

// A runView draws a run from its state alone, so a replay looks as the try did.
type runView struct {
	*snizard
	stage stage.Stage
}

func newRunView(s *snizard) runView { return runView{s, stage.Stage{Screen: s.screen}} }

func (v *runView) draw(run *rules.Run) {
	w := run.World()
	v.stage.Draw(w)
	if left := run.RivalsLeft(); left > 0 {
		flag := stage.Origin(w).Add(run.Setup().Level.Flag().Mul(engine.TilePixels))
		badge := image.Rect(2, -13, 14, -1).Add(flag)
		v.screen.Fill(badge, inkRed)
		v.screen.TextIn(gfx.SlimFont(), badge, inkLight, strconv.Itoa(left))
	}
	for i, potion := range run.Effects() {
		v.screen.Draw(rules.PotionIcon(potion), 302-14*i, 14)
	}
	v.drawHUD(run)
	v.copper.Sky(0, 200, w.Level.Palette, w.Level.Sky)
}

func (v *runView) drawHUD(run *rules.Run) {
	font := gfx.SlimFont()
	v.screen.Fill(hudArea, inkDark)
	if left := run.RivalsLeft(); left > 0 {
		v.screen.Text(font, 2, 0, inkGold, "Rivals "+strconv.Itoa(left))
	} else {
		v.screen.Text(font, 2, 0, inkLime, "To the flag!")
	}
	v.screen.Text(font, 62, 0, inkLight, "Points "+strconv.Itoa(run.Points()))
	v.screen.Text(font, 128, 0, inkLight, "Coins "+strconv.Itoa(run.Coins()))
	v.screen.Text(font, 184, 0, inkLight, stopwatch(run.Frame()))

	gauge, ink := image.Rect(240, 3, 280, 9), inkGrey
	if run.Charge() == 100 {
		ink = inkLime
	}
	if lives := run.Lives(); lives > 0 {
		v.screen.Text(font, gauge.Min.X, 0, inkRed, strings.Repeat("♥", lives))
	} else {
		v.screen.Text(font, 231, 0, ink, "X")
		v.screen.Fill(gauge, inkSlate)
		gauge.Max.X = gauge.Min.X + gauge.Dx()*run.Charge()/100
		v.screen.Fill(gauge, ink)
	}
	if run.Cheated() {
		shadowed(v.screen, 240, 12, inkGold, "Cheating")
	}
}

func (t *try) draw() {
	t.view.draw(t.run)
	t.screen.TextIn(gfx.SlimFont(), pauseArea, inkGrey, "Esc")
	for slot, item := range t.bag {
		if box := bagBox(slot); item != (profile.Item{}) {
			t.screen.Fill(box, inkSlate)
			t.screen.Draw(iconOf(item), box.Min.X+1, box.Min.Y+1)
			shadowed(t.screen, box.Min.X+1, box.Max.Y-4, inkLight, strconv.Itoa(slot+1))
		}
	}
	switch hint := t.run.Hint(); {
	case t.run.Over():
		strip(t.screen, keysArea, inkGold, t.run.Outcome().String())
	case hint != "":
		strip(t.screen, keysArea, inkGold, hint)
	case t.run.Frame() < introFrames:
		strip(t.screen, keysArea, inkLight, "← →: walk   Space: jump   X: ability   R: restart   Esc: pause")
		if t.run.RivalsLeft() > 0 {
			const goal = "Lure every rival into a trap, then reach the flag."
			shadowed(t.screen, (320-gfx.SlimFont().Width(goal))/2, 40, inkLight, goal)
		}
	}
}

// strip draws a line of text on a dark band.
func strip(b gfx.Bitmap, box image.Rectangle, ink gfx.Ink, text string) {
	b.Fill(box, inkDark)
	b.TextIn(gfx.SlimFont(), box, ink, text)
}

// shadowed draws text that reads on any ground.
func shadowed(b gfx.Bitmap, x, y int, ink gfx.Ink, text string) {
	for _, d := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}} {
		b.Text(gfx.SlimFont(), x+d.X, y+d.Y, inkDark, text)
	}
	b.Text(gfx.SlimFont(), x, y, ink, text)
}

func iconOf(item profile.Item) *gfx.Sprite {
	if item.Potion != "" {
		return rules.PotionIcon(item.Potion)
	}
	return rules.Icon(item.Object)
}

func stopwatch(frames int) string {
	tenths := frames * 10 / rules.Second
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// spelledOut turns "high-jump" into "High jump".
func spelledOut[Name ~string](name Name) string {
	words := strings.ReplaceAll(string(name), "-", " ")
	return strings.ToUpper(words[:1]) + words[1:]
}
