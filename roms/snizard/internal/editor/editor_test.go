package editor

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// The yard's row for standing in, and its bank's trays.
const (
	yardFloor                    = 9
	saltTray, plankTray, fanTray = 0, 1, 2
)

// yard is flat, with a snail between the start and the flag. Its bank has salt, a plank and a fan.
func yard() *level.Level {
	const file = "../../testdata/yard.json"
	return gfx.Must(level.Parse(file, gfx.Must(os.ReadFile(file))))
}

// A rig has an editor alone on a console.
type rig struct {
	golden.Rig
	t       *testing.T
	shell   *shell.Shell
	account *account.Account
	editor  *Editor
	spent   []profile.Item // The last attempt started with these.
}

func open(t *testing.T, l *level.Level, inventory ...profile.Item) *rig {
	r := &rig{t: t}
	r.Rig = golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		r.shell, r.account = shell.New(bus), account.Guest(bus.Disk())
		r.account.Profile.Inventory = inventory
		r.show(l)
		return func() {
			r.shell.Update()
			r.shell.Present()
		}
	}), vconsole.Options{})
	r.Run(10)
	return r
}

func (r *rig) show(l *level.Level) {
	r.editor = New(r.shell, r.account, l, Exits{
		Play: func(_ *rules.Run, spent []profile.Item) { r.spent = spent },
		Back: func() { r.t.Error("the editor was left") },
	})
	r.shell.Show(r.editor)
}

func (r *rig) clickIn(box image.Rectangle) { r.Click(gfx.Middle(box).X, gfx.Middle(box).Y) }

func (r *rig) press(label string) {
	i := slices.IndexFunc(r.editor.panel.Widgets, func(w ui.Widget) bool {
		button, ok := w.(*ui.Button)
		return ok && button.Label == label
	})
	r.clickIn(r.editor.panel.Widgets[i].Bounds())
}

func (r *rig) onTile(x, y int) image.Point {
	return gfx.Middle(r.editor.camera.cover(oneTile(image.Pt(x, y))))
}

func (r *rig) dragFrom(from, to image.Point) {
	for i, p := range []image.Point{from, to} {
		r.Mouse(p.X, p.Y)
		r.Run(4)
		r.MouseButton(input.ButtonLeft, i == 0)
		r.Run(3)
	}
}

func (r *rig) dragPiece(tray, x, y int) {
	r.dragFrom(gfx.Middle(r.editor.trayCards[tray].Bounds()), r.onTile(x, y))
}

func (r *rig) wantPlaced(when string, want ...level.Row) {
	r.t.Helper()
	if got := r.editor.plan.Layout().Rows; !slices.Equal(got, want) {
		r.t.Errorf("%s: placed %v, want %v", when, got, want)
	}
}

func saltAt(x int) level.Row { return level.Row{Object: level.Salt, X: x, Y: yardFloor, Length: 1} }

func TestBlueprintByMouse(t *testing.T) {
	r := open(t, yard())
	r.dragPiece(saltTray, 5, yardFloor)
	r.wantPlaced("dragged from the bank", saltAt(5))
	r.dragFrom(r.onTile(5, yardFloor), r.onTile(7, yardFloor))
	r.wantPlaced("dragged on the map", saltAt(7))
	r.Tap(input.KeyDelete)
	r.wantPlaced("deleted")
	r.press("Undo")
	r.wantPlaced("undone", saltAt(7))
	r.dragFrom(r.onTile(7, yardFloor), gfx.Middle(r.editor.trayBox(0)))
	r.wantPlaced("dragged off the map")
	r.clickIn(r.editor.trayBox(saltTray))
	r.clickIn(oneTile(r.onTile(4, yardFloor)))
	r.wantPlaced("clicked, and clicked into place", saltAt(4))
}

func TestAButtonLeavesALiftedPieceInTheHand(t *testing.T) {
	r := open(t, yard())
	r.dragPiece(fanTray, 5, yardFloor)
	r.clickIn(oneTile(r.onTile(5, yardFloor)))
	r.press("Turn")
	r.clickIn(oneTile(r.onTile(6, yardFloor)))
	fan := level.Row{Object: level.Fan, X: 6, Y: yardFloor, Length: 1, Facing: level.Left}
	r.wantPlaced("lifted, turned and put down", fan)
	r.press("Clear")
	r.wantPlaced("cleared")
	r.press("Undo")
	r.wantPlaced("cleared and undone", fan)
}

func TestALongPieceMovesByWhereItIsHeld(t *testing.T) {
	r := open(t, yard())
	r.dragPiece(plankTray, 4, 5)
	r.dragFrom(r.onTile(6, 5), r.onTile(7, 4))
	r.wantPlaced("moved by its last tile", level.Row{Object: level.Plank, X: 5, Y: 4, Length: 3})
}

func TestBlueprintByKeyboard(t *testing.T) {
	r := open(t, yard())
	r.Tap(input.KeyTab, input.KeyTab, input.KeyTab, input.KeyRight, input.KeyRight, input.KeyRight, input.KeySpace)
	fan := level.Row{Object: level.Fan, X: 4, Y: yardFloor, Length: 1}
	r.wantPlaced("put down", fan)
	r.Tap(input.KeySpace, input.KeyRight, input.KeyReturn, input.KeyT)
	fan.X, fan.Facing = 5, level.Left
	r.wantPlaced("moved and turned", fan)
	r.Tap(input.KeyDelete)
	r.wantPlaced("removed")
	r.Tap(input.KeyU)
	r.wantPlaced("undone", fan)
	r.Tap(input.KeyTab, input.KeyEsc)
	check.Equal(t, "the hand after Esc", r.editor.hand, nil)
}

func TestARefusedPlaceSaysWhy(t *testing.T) {
	for _, tt := range []struct {
		x, y int
		want string
	}{{2, yardFloor, "start"}, {13, yardFloor, "flag"}, {5, 11, "blocked by"}, {5, 6, "floor"}} {
		r := open(t, yard())
		r.dragPiece(saltTray, tt.x, tt.y)
		r.wantPlaced("refused")
		b := r.editor
		if advice, _ := b.advice(); !strings.Contains(advice, tt.want) || b.hand == nil {
			t.Errorf("at %d,%d: advice %q with hand %v, want %q and the piece still held", tt.x, tt.y, advice, b.hand, tt.want)
		}
	}
}

func TestAFloorPieceSnapsToTheFloor(t *testing.T) {
	for _, y := range []int{yardFloor - 1, yardFloor + 1} {
		r := open(t, yard())
		r.dragPiece(saltTray, 5, y)
		r.wantPlaced("dropped a tile off", saltAt(5))
	}
}

func TestThePlacesForAFloorPieceAreMarked(t *testing.T) {
	r := open(t, yard())
	r.Tap(input.KeyTab)
	spots := r.editor.hand.spots
	check.Equal(t, "places: the ground, less three each at the start, the rival and the flag", len(spots), 24-9)
	check.Equal(t, "the first", spots[0], image.Pt(3, yardFloor))
}

func TestThreeLayoutsAreKeptApart(t *testing.T) {
	r := open(t, yard())
	keys := []input.Key{input.KeyF1, input.KeyF2, input.KeyF3}
	for i, key := range keys {
		r.Tap(key)
		r.dragPiece(saltTray, 4+i, yardFloor)
	}
	r.show(yard())
	for i, key := range keys {
		r.Tap(key, input.KeyU) // undo must not empty a layout that has only been loaded
		r.wantPlaced(key.String(), saltAt(4+i))
	}
}

func TestAHeldJoystickCrossesTheMapAndStopsAtItsEdge(t *testing.T) {
	r := open(t, yard())
	r.HoldStick(input.StickRight, 3*rules.Second)
	r.HoldStick(input.StickUp, 3*rules.Second)
	b := r.editor
	check.Equal(t, "the cursor", b.cursor, image.Pt(yard().Width-1, 0))
	check.Equal(t, "in the panel", b.inPanel(), false)
	for _, move := range []input.Stick{input.StickUp, input.StickLeft, input.StickFire} {
		r.HoldStick(move, 2)
	}
	check.Equal(t, "the layout", b.layoutSlot, 2)
	r.HoldStick(input.StickDown, 2)
	check.Equal(t, "back on the map", b.onMap, true)
}

func TestAnObjectFromTheBagLeavesTheMapOnceItIsSpent(t *testing.T) {
	l, salt := yard(), profile.Item{Object: level.Salt}
	l.Bank = nil
	r := open(t, l, salt, profile.Item{Potion: level.Speed})
	r.dragPiece(0, 7, yardFloor)
	r.Tap(input.KeyP)
	check.Equal(t, "what an attempt would spend", [1]profile.Item(r.spent), [1]profile.Item{salt})
	r.editor.Reopen(false)
	r.wantPlaced("after a loss", saltAt(7))
	r.account.Profile.Spend(r.spent)
	r.editor.Reopen(true)
	r.wantPlaced("with the salt used up")
}

func TestAdviceFitsItsBox(t *testing.T) {
	var texts []string
	for _, o := range level.Objects() {
		texts = append(texts, aboutPiece(level.Piece{Object: o, Length: 8}))
	}
	for _, c := range level.Campaigns() {
		for _, l := range c.Levels {
			if l.Lend != "" {
				texts = append(texts, aboutGoal(l)+"\n"+aboutWizard(l.Lend))
			}
			texts = append(texts, aboutGoal(l)+"\n"+pointingTip)
			for _, r := range l.Rivals {
				texts = append(texts, aboutRival(r))
			}
			for _, hint := range l.Hints {
				texts = append(texts, numberedHint(1, 4, hint))
			}
		}
	}
	for _, c := range level.Characters() {
		texts = append(texts, aboutWizard(c))
	}
	for _, text := range texts {
		if font := gfx.SlimFont(); len(font.Wrap(text, adviceArea.Dx()))*font.Height() > adviceArea.Dy() {
			t.Errorf("%q does not fit", text)
		}
	}
}

// On an ST the right button and fire are one wire.
func TestFireNeverRemovesAPiece(t *testing.T) {
	r := open(t, yard())
	r.dragPiece(saltTray, 5, yardFloor)
	for range 4 {
		r.HoldStick(input.StickFire, 2)
		r.wantPlaced("after fire", saltAt(5))
		r.MouseButton(input.ButtonRight, true)
		r.Run(2)
		r.MouseButton(input.ButtonRight, false)
		r.Run(2)
		r.wantPlaced("after a right click", saltAt(5))
		r.Tap(input.KeySpace)
	}
	r.dragFrom(r.onTile(5, yardFloor), image.Pt(100, 5))
	r.wantPlaced("dropped on the toolbar", saltAt(5))
}

func TestEveryHandScrollsToTheFarCorner(t *testing.T) {
	corner := image.Pt(level.MaxWidth-1, 0)
	for name, scroll := range map[string]func(*rig){
		"the stick": func(r *rig) {
			r.HoldStick(input.StickRight, level.MaxWidth*8)
			r.HoldStick(input.StickUp, rules.Second*2)
		},
		"the edge": func(r *rig) {
			r.Mouse(mapArea.Max.X-1, mapArea.Min.Y)
			r.Run(level.MaxWidth * 5)
		},
		"drags": func(r *rig) {
			for range level.MaxWidth / 12 {
				r.dragFrom(image.Pt(290, 30), image.Pt(30, 110))
			}
		},
		"the locator": func(r *rig) { r.Click(r.editor.locatorBox().Max.X-1, r.editor.locatorBox().Min.Y) },
		"the shrunk map": func(r *rig) {
			r.Tap(input.KeyM)
			for range 2 {
				r.dragFrom(image.Pt(290, 50), image.Pt(30, 50))
			}
		},
	} {
		l := yard()
		l.Width = level.MaxWidth
		r := open(t, l)
		check.Equal(t, "in view at first", r.onTile(corner.X, corner.Y).In(mapArea), false)
		scroll(r)
		check.Equal(t, "in view by "+name, r.onTile(corner.X, corner.Y).In(mapArea), true)
	}
}

func TestAFansThrowIsShownBeforeAndAfterItIsPlaced(t *testing.T) {
	r := open(t, yard())
	r.Tap(input.KeyTab, input.KeyTab, input.KeyTab, input.KeyRight, input.KeyRight, input.KeyRight)
	held := r.editor.forecasts.held.Points
	check.Equal(t, "the held fan throws to the right", held[len(held)-1].X > middleOf(r.editor.cursor).X, true)
	r.Tap(input.KeySpace)
	check.Equal(t, "the placed one throws the same way", slices.Equal(r.editor.forecasts.placed[0].Points, held), true)
}

func TestAHintShowsAfterALossAndNotBefore(t *testing.T) {
	l := yard()
	l.Hints = []string{"Look at the snail."}
	r := open(t, l)
	showsHint := func() bool {
		advice, _ := r.editor.advice()
		return strings.Contains(advice, l.Hints[0])
	}
	r.Tap(input.KeyH)
	check.Equal(t, "asked for before a loss", showsHint(), false)
	r.dragPiece(saltTray, 5, yardFloor)
	r.Tap(input.KeyP)
	for range earnestFrames {
		r.editor.underWay.Step(rules.Controls{})
	}
	r.editor.Reopen(false)
	check.Equal(t, "after a try that was given up", showsHint(), true)
}
