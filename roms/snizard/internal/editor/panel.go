package editor

import (
	"fmt"
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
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
	for slot := range profile.LayoutSlots {
		e.panel.AddKeyButton(layoutButton(slot), "F"+strconv.Itoa(slot+1), input.KeyF1+input.Key(slot), func() { e.loadLayout(slot) })
	}
	e.panel.AddKeyButton(gfx.Box(270, 0, 50, 12), "{Esc}: back", input.KeyEsc, e.back)
}

func (e *Editor) drawPanel(screen gfx.Bitmap) {
	e.panel.Draw(screen)
	look.MarkChosen(screen, layoutButton(e.layoutSlot))
	e.drawPar(screen)
}

// drawPar sets the pieces on the map against the level's par, if the trays leave room.
func (e *Editor) drawPar(screen gfx.Bitmap) {
	placed, par := len(e.plan.Layout().Rows), e.level.Par.Pieces
	count := fmt.Sprintf("%d/%d", placed, par)
	x, y := wizardBox.Min.X-4-gfx.SlimFont().Width(count), wizardBox.Min.Y+5
	if par == 0 || x-look.IconSize-2 < e.trayBox(len(e.trays)).Min.X {
		return
	}
	medal := look.MedalsOf(e.level.Par, rules.Medals{Pieces: placed <= par})[1]
	screen.Draw(medal.Sprite(), x-look.IconSize-2, y)
	screen.Text(gfx.SlimFont(), x, y, medal.Ink(), count)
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
	font, inside := gfx.SlimFont(), box.Inset(1)
	b.Fill(inside, look.Sky)
	if t.inBag {
		b.Fill(inside, look.Purple)
	}
	b.Draw(look.ItemPicture(profile.Item{Object: t.piece.Object, Potion: t.potion}), inside.Min.X+1, inside.Min.Y+1)
	if t.piece.Length > 1 {
		length := strconv.Itoa(t.piece.Length)
		look.DrawOutlined(b, inside.Max.X-font.Width(length), box.Max.Y-font.Height(), look.Light, length)
	}
	if t.used {
		b.Shade(inside, look.Dark, 8)
	}
	if lit {
		b.Outline(inside, look.Gold)
	}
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
