package editor

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// The panel is a toolbar while the mouse or the cursor is at work. It becomes a menu
// when the cursor is pushed off the map, so that a joystick reaches all of it.

var playButton = gfx.Box(171, 146, 67, 15)

func layoutButton(slot int) image.Rectangle { return gfx.Box(211+19*slot, 0, 18, 12) }

// The rows of trays.
const bankRow, bagRow = 0, 1

func trayBox(column, row int) image.Rectangle { return gfx.Box(27+20*column, 146+21*row, 20, 20) }

func (e *Editor) layOutPanel() {
	e.panel = e.shell.NewForm(ui.Toolbar)
	e.trayCards = nil
	for i := range e.level.Bank {
		e.addTray(trayBox(i, bankRow), i)
	}
	e.panel.AddKeyButton(playButton, "Play ▶", input.KeyP, e.Play)
	for i := range profile.MaxInventory {
		e.addTray(trayBox(i, bagRow), len(e.level.Bank)+i)
	}
	e.panel.AddKeyButton(gfx.Box(171, 162, 33, 13), "Undo", input.KeyU, e.undo)
	e.panel.AddKeyButton(gfx.Box(205, 162, 33, 13), "Turn", input.KeyT, e.turn)
	e.panel.AddKeyButton(gfx.Box(171, 175, 67, 13), "Clear", input.KeyC, e.clear)
	if e.account.Profile.Suspended(e.levelID) != nil {
		e.panel.AddKeyButton(gfx.Box(140, 0, 32, 12), "Load", input.KeyL, e.exits.Load)
	}
	for slot := range profile.LayoutSlots {
		e.panel.AddKeyButton(layoutButton(slot), "F"+strconv.Itoa(slot+1), input.KeyF1+input.Key(slot), func() { e.loadLayout(slot) })
	}
	e.panel.AddKeyButton(gfx.Box(270, 0, 50, 12), "{Esc}: back", input.KeyEsc, e.back)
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
	b.Draw(look.ItemPicture(profile.Item{Object: t.piece.Object, Potion: t.potion}), inside.Min.X+1, inside.Min.Y+1)
	if t.piece.Length > 1 {
		length := strconv.Itoa(t.piece.Length)
		look.DrawOutlined(b, inside.Max.X-font.Width(length), box.Max.Y-font.Height(), look.Light, length)
	}
	if t.used {
		b.Shade(inside, look.Dark, 12)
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
	e.dragging = e.in.Clicked()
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

func (e *Editor) leavePanel() { e.panel.Mode, e.panel.Focus, e.onMap = ui.Toolbar, nil, true }

// updatePanel gives the cursor back when the focus would cross the map.
func (e *Editor) updatePanel(step image.Point) {
	aboveMap := func() bool { return e.panel.Focus.Bounds().Min.Y < mapArea.Min.Y }
	wasAbove := aboveMap()
	e.panel.Update(e.in)
	if e.inPanel() && step.Y != 0 && aboveMap() != wasAbove {
		e.leavePanel()
	}
}
