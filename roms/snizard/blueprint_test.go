package snizard

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/vconsole"
)

// The yard's row for standing in, and its bank's trays.
const (
	yardFloor                    = 9
	saltTray, plankTray, fanTray = 0, 1, 2
)

// yard is flat, with a snail between the start and the flag.
func yard() *level.Level {
	return &level.Level{
		Title: "Yard", Hint: "Salt the snail.", Width: 24, Height: 12, Light: level.Day, Dark: level.Night,
		Bank:   []level.Piece{{Object: level.Salt, Length: 1}, {Object: level.Plank, Length: 3}, {Object: level.Fan, Length: 1}},
		Rivals: []level.Rival{{Character: level.InkSnail, Mind: level.Follower, X: 10, Y: yardFloor}},
		Rows: []level.Row{
			{Object: level.Spawn, X: 1, Y: yardFloor, Length: 1}, {Object: level.Flag, X: 14, Y: yardFloor, Length: 1},
			{Object: level.Earth, Y: 10, Length: 24}, {Object: level.Earth, Y: 11, Length: 24},
		},
	}
}

func atBlueprint(t testing.TB, l *level.Level, inventory ...profile.Item) *rig {
	r := boot(t, Cartridge{opened: l}, vconsole.Options{})
	r.inside.profile.Inventory = inventory
	r.inside.begin(l)
	r.Run(10)
	return r
}

func (r *rig) onTile(x, y int) image.Point {
	return gfx.Middle(on[*blueprint](r).overview.cover(oneTile(image.Pt(x, y))))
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
	r.dragFrom(gfx.Middle(on[*blueprint](r).trays[tray].box), r.onTile(x, y))
}

func (r *rig) wantPlaced(when string, want ...level.Row) {
	r.t.Helper()
	if got := on[*blueprint](r).plan.Layout().Rows; !slices.Equal(got, want) {
		r.t.Errorf("%s: placed %v, want %v", when, got, want)
	}
}

func saltAt(x int) level.Row { return level.Row{Object: level.Salt, X: x, Y: yardFloor, Length: 1} }

func TestBlueprintByMouse(t *testing.T) {
	r := atBlueprint(t, yard())
	r.dragPiece(saltTray, 5, yardFloor)
	r.wantPlaced("dragged from the bank", saltAt(5))
	r.dragFrom(r.onTile(5, yardFloor), r.onTile(7, yardFloor))
	r.wantPlaced("dragged on the map", saltAt(7))
	r.MouseButton(input.ButtonRight, true)
	r.Run(2)
	r.MouseButton(input.ButtonRight, false)
	r.Run(2)
	r.wantPlaced("right-clicked")
	r.press("Undo")
	r.wantPlaced("undone", saltAt(7))
	r.dragFrom(r.onTile(7, yardFloor), gfx.Middle(trayBox(0, 0)))
	r.wantPlaced("dragged off the map")
	r.clickIn(trayBox(saltTray, 0))
	r.clickIn(oneTile(r.onTile(4, yardFloor)))
	r.wantPlaced("clicked, and clicked into place", saltAt(4))
}

func TestAButtonLeavesALiftedPieceInTheHand(t *testing.T) {
	r := atBlueprint(t, yard())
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
	r := atBlueprint(t, yard())
	r.dragPiece(plankTray, 4, 5)
	r.dragFrom(r.onTile(6, 5), r.onTile(7, 4))
	r.wantPlaced("moved by its last tile", level.Row{Object: level.Plank, X: 5, Y: 4, Length: 3})
}

func TestBlueprintByKeyboard(t *testing.T) {
	r := atBlueprint(t, yard())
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
	check.Equal(t, "the hand after Esc", on[*blueprint](r).hand, nil)
}

func TestARefusedPlaceSaysWhy(t *testing.T) {
	for _, tt := range []struct {
		x, y int
		want string
	}{{2, yardFloor, "start"}, {13, yardFloor, "flag"}, {5, 11, "in the way"}, {5, 3, "floor"}} {
		r := atBlueprint(t, yard())
		r.dragPiece(saltTray, tt.x, tt.y)
		r.wantPlaced("refused")
		b := on[*blueprint](r)
		if advice, _ := b.advice(); !strings.Contains(advice, tt.want) || b.hand == nil {
			t.Errorf("at %d,%d: advice %q with hand %v, want %q and the piece still held", tt.x, tt.y, advice, b.hand, tt.want)
		}
	}
}

func TestAFloorPieceSnapsToTheFloor(t *testing.T) {
	for _, y := range []int{yardFloor - 1, yardFloor + 1} {
		r := atBlueprint(t, yard())
		r.dragPiece(saltTray, 5, y)
		r.wantPlaced("dropped a tile off", saltAt(5))
	}
}

func TestThePlacesForAFloorPieceAreMarked(t *testing.T) {
	r := atBlueprint(t, yard())
	r.Tap(input.KeyTab)
	spots := on[*blueprint](r).hand.spots
	check.Equal(t, "places: the ground, less three each at the start, the rival and the flag", len(spots), 24-9)
	check.Equal(t, "the first", spots[0], image.Pt(3, yardFloor))
}

func TestThreeLayoutsAreKeptApart(t *testing.T) {
	r := atBlueprint(t, yard())
	keys := []input.Key{input.KeyF1, input.KeyF2, input.KeyF3}
	for i, key := range keys {
		r.Tap(key)
		r.dragPiece(saltTray, 4+i, yardFloor)
	}
	r.inside.begin(yard())
	for i, key := range keys {
		r.Tap(key, input.KeyU) // undo must not empty a layout that has only been loaded
		r.wantPlaced(key.String(), saltAt(4+i))
	}
}
