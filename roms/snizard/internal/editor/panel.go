package editor

import (
	"fmt"
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// The panel is a toolbar while the mouse or the cursor is at work. It becomes a menu
// when the cursor is pushed off the map, so that a joystick reaches all of it.

var (
	playButton = gfx.Box(277, 145, 43, 20)
	wizardBox  = gfx.Box(256, 145, 20, 20)
)

func layoutButton(slot int) image.Rectangle { return gfx.Box(209+19*slot, 0, 18, 12) }

// trayBox returns the place of a tray. The bank's come first, and then the bag's after a gap.
func (e *Editor) trayBox(i int) image.Rectangle {
	const gap, room = 5, 248
	pitch := min(21, room/max(len(e.level.Bank)+len(e.bag), 1))
	if i < len(e.level.Bank) {
		return gfx.Box(1+pitch*i, 145, min(pitch, 20), 20)
	}
	return gfx.Box(1+gap+pitch*i, 145, min(pitch, 20), 20)
}

func (e *Editor) layOutPanel() {
	e.panel = e.shell.NewForm(ui.Toolbar)
	e.trayCards = nil
	for i := range len(e.level.Bank) + len(e.bag) {
		e.addTray(e.trayBox(i), i)
	}
	e.wizardCard = nil
	if e.canSwapWizard() {
		e.wizardCard = e.panel.AddCard(wizardBox, e.swapWizard, e.drawWizard)
	}
	e.panel.AddKeyButton(playButton, "Play ▶", input.KeyP, e.Play)

	tools := []*ui.Button{
		{Label: "Undo", Key: input.KeyU, OnPress: e.undo},
		{Label: "Turn", Key: input.KeyT, OnPress: e.turn},
		{Label: "Clear", Key: input.KeyC, OnPress: e.clear},
		{Label: "Map", Key: input.KeyM, OnPress: e.zoom},
		{Label: "Hint", Key: input.KeyH, OnPress: e.nextHint},
	}
	if e.account.Profile.Suspended(e.levelID) != nil {
		tools = append(tools, &ui.Button{Label: "Load", Key: input.KeyL, OnPress: e.exits.Load})
	}
	e.panel.Add(ui.Row(gfx.Box(0, 0, 33, 12), image.Pt(34, 0), tools...)...)
	e.layoutButtons = nil
	for slot := range profile.LayoutSlots {
		button := e.panel.AddKeyButton(layoutButton(slot), "F"+strconv.Itoa(slot+1), input.KeyF1+input.Key(slot), func() { e.loadLayout(slot) })
		e.layoutButtons = append(e.layoutButtons, button)
	}
	e.panel.AddKeyButton(gfx.Box(270, 0, 50, 12), "{Esc}: back", input.KeyEsc, e.back)
}

func (e *Editor) drawPanel(screen gfx.Bitmap) {
	look.DrawOutlinedAround(screen, layoutButton(0).Min.X-19, 1, look.Grey, "Layout") // The Load button may cover it.
	e.panel.Draw(screen)
	look.MarkChosen(screen, layoutButton(e.layoutSlot))
	e.drawPar(screen)
}

// parBox returns the room between the trays and the wizard's card.
func (e *Editor) parBox() image.Rectangle {
	left := e.trayBox(len(e.trays)).Min.X
	return gfx.Box(left, wizardBox.Min.Y, max(wizardBox.Min.X-4-left, 0), wizardBox.Dy())
}

// drawPar sets the pieces on the map against the level's par, in as many words as there is room for.
func (e *Editor) drawPar(screen gfx.Bitmap) {
	placed, par, box := len(e.plan.Layout().Rows), e.level.Par.Pieces, e.parBox()
	if par == 0 {
		return
	}
	medal := look.MedalsOf(e.level.Par, rules.Medals{Pieces: placed <= par})[1]
	for _, format := range [...]string{"Medal: %d of %d used", "%d of %d used", "%d/%d"} {
		count := fmt.Sprintf(format, placed, par)
		if x := box.Max.X - gfx.SlimFont().Width(count); x-look.IconSize-2 >= box.Min.X {
			screen.Draw(medal.Sprite(), x-look.IconSize-2, box.Min.Y+5)
			screen.Text(gfx.SlimFont(), x, box.Min.Y+5, medal.Ink(), count)
			return
		}
	}
}

func (e *Editor) drawWizard(b gfx.Bitmap, box image.Rectangle, focused bool) {
	look.DrawStand(b, box.Inset(1), 2)
	b.Draw(rules.Portrait(e.wizard(), look.WalkingPose(e.shell.Ticks)), box.Min.X+2, box.Min.Y+2)
	if focused {
		b.Outline(box.Inset(1), look.Gold)
	}
}

func (e *Editor) addTray(box image.Rectangle, i int) {
	paint := func(b gfx.Bitmap, box image.Rectangle, focused bool) {
		if i < len(e.trays) {
			e.trays[i].draw(b, box, focused || e.hand != nil && e.hand.tray == i)
		}
	}
	e.trayCards = append(e.trayCards, e.panel.AddCard(box, func() { e.pressTray(i) }, paint))
}

func (t tray) draw(b gfx.Bitmap, box image.Rectangle, lit bool) {
	inside := box.Inset(1)
	b.Fill(inside, look.Sky)
	if t.inBag {
		b.Fill(inside, look.Purple)
	}
	b.Draw(look.ItemPicture(profile.Item{Object: t.piece.Object, Potion: t.potion}), inside.Min.X+1, inside.Min.Y+1)
	if t.piece.Length > 1 {
		drawLength(b, inside, t.piece)
	}
	if t.used {
		b.Shade(inside, look.Dark, 8)
	}
	if lit {
		b.Outline(inside, look.Gold)
	}
}

// drawLength writes a piece's length on a measuring line, so that it is not taken for a count.
func drawLength(b gfx.Bitmap, box image.Rectangle, p level.Piece) {
	x, y := gfx.Middle(box).X, box.Max.Y-4
	strokes := [...]image.Rectangle{gfx.Box(box.Min.X+1, y, box.Dx()-2, 1), gfx.Box(box.Min.X+1, y-2, 1, 5), gfx.Box(box.Max.X-2, y-2, 1, 5)}
	if p.Object.Kind().Upright {
		x, y = box.Max.X-4, gfx.Middle(box).Y
		strokes = [...]image.Rectangle{gfx.Box(x, box.Min.Y+1, 1, box.Dy()-2), gfx.Box(x-2, box.Min.Y+1, 5, 1), gfx.Box(x-2, box.Max.Y-2, 5, 1)}
	}
	for _, s := range strokes {
		b.Fill(s.Inset(-1), look.Dark)
	}
	for _, s := range strokes {
		b.Fill(s, look.Sand)
	}
	look.DrawOutlinedAround(b, x, y-5, look.Light, strconv.Itoa(p.Length))
}

// pressTray takes a piece, or puts back the one that was lifted off the map.
func (e *Editor) pressTray(i int) {
	if e.hand != nil && e.hand.tray == fromMap {
		e.remove()
		return
	}
	e.take(i)
	if e.in.Clicked() {
		e.grip = gripsPiece
	}
	if e.hand != nil && e.inPanel() {
		e.leavePanel()
	}
}

// back empties the hand, or leaves if it is empty.
func (e *Editor) back() {
	if e.hand == nil {
		e.exits.Back()
	}
	e.hand = nil
}

func (e *Editor) inPanel() bool { return e.panel.Mode == ui.Menu }

func (e *Editor) enterPanel(focus ui.Widget) {
	e.panel.Mode, e.panel.Focus, e.onMap, e.refusal = ui.Menu, focus, false, ""
	e.shell.PlayEffect("tick")
}

func (e *Editor) leavePanel() {
	e.panel.Mode, e.panel.Focus = ui.Toolbar, nil
	e.showCursor()
}

// updatePanel gives the cursor back when the focus would cross the map.
func (e *Editor) updatePanel(step image.Point) {
	aboveMap := func() bool { return e.panel.Focus.Bounds().Min.Y < mapArea.Min.Y }
	wasAbove := aboveMap()
	e.panel.Update(e.in)
	if e.inPanel() && step.Y != 0 && aboveMap() != wasAbove {
		e.leavePanel()
	}
}
