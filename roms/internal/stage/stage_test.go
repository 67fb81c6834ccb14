package stage

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// dot is the colour that marks the top left pixel of the sheet's cell n, from 0 to 15.
// Cell 15 shares cell 0's, as there are 15 colours.
func dot(n int) gfx.Colour { return gfx.Colour(n%15/8<<8 | n%15%8<<4 | 3) }

// draw shows a level of 20 by 12 after some frames with its one key held.
func draw(t *testing.T, attributes, rows string, frames int) (at func(x, y int) gfx.Colour, w *engine.World) {
	sheet := image.NewRGBA(image.Rect(0, 0, 256, 16))
	for n := range 16 {
		sheet.Set(16*n, 0, dot(n))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	game := `<game><sheet name="s" file="s.png"/> <key name="left" keys="A"/> <key name="right" keys="B"/>
		<entity name="hero" player="true"><fall/><run speed="1" accel="1" brake="1" air="1"/>
			<anim sheet="s" frames="1"/><anim name="walk" sheet="s" frames="2"/><anim name="fall" sheet="s" frames="3"/></entity>
		<entity name="rock" tile="true" solid="true" join="rock"><anim sheet="s" frames="0-15"/><anim name="inner" sheet="s" frames="9"/></entity>
		<legend>@=hero #=rock</legend>
		<level size="20 12" ` + attributes + `><rows>` + strings.ReplaceAll(rows, "|", "\n") + `</rows><win when="0"/></level></game>`
	g, err := load.Game(fstest.MapFS{"game.xml": {Data: []byte(game)}, "s.png": {Data: file.Bytes()}}, ".")
	if err != nil {
		t.Fatal(err)
	}
	w = engine.NewWorld(g, g.Levels[0], make([]int, len(g.Counters)), 0)
	for range frames {
		w.Step(engine.Input{Held: 1})
	}
	s := Stage{Screen: gfx.NewBitmap(320, 200, 4)}
	s.Draw(w)
	return func(x, y int) gfx.Colour { return w.Level.Palette[s.Screen.At(x, y+engine.ViewTop)] }, w
}

func TestTilesJoinTheirNeighbours(t *testing.T) {
	at, _ := draw(t, "", "@|..#|.###|..#|.|#", 0)
	for cell, frame := range map[image.Point]int{{2, 1}: 4, {1, 2}: 2, {3, 2}: 8, {2, 3}: 1, {2, 2}: 9, {0, 5}: 8} {
		if got := at(cell.X*16, cell.Y*16); got != dot(frame) {
			t.Errorf("the tile at %v has the colour %03X, want that of frame %d", cell, got, frame)
		}
	}
}

func TestAnEntityShowsItsStateAndItsDirection(t *testing.T) {
	for _, c := range []struct {
		name, level, rows string
		frames, picture   int
		corner            image.Point // The dot has been turned to this corner.
	}{
		{"standing", "", ".|....@|#####", 0, 1, image.Pt(0, 0)},
		{"walking left", "", ".|....@|#####", 5, 2, image.Pt(15, 0)},
		{"falling", "", ".|....@", 5, 3, image.Pt(15, 0)},
		{"on the ceiling", `gravity="0 -1"`, ".|#####|....@", 5, 2, image.Pt(15, 15)},
	} {
		at, w := draw(t, c.level, c.rows, c.frames)
		if p := w.Player(0).Pos.Pixels().Add(c.corner); at(p.X, p.Y) != dot(c.picture) {
			t.Errorf("%s: the pixel at %v is %03X, want that of frame %d", c.name, p, at(p.X, p.Y), c.picture)
		}
	}
}

func TestWhatLeavesByAWrappingEdgeShowsAtTheOther(t *testing.T) {
	// Its middle has crossed, so its box is at the right and the dot is past the edge.
	at, w := draw(t, `sides="wrap"`, ".|@|####################", 10)
	if p := w.Player(0).Pos.Pixels(); p.X != 310 || at(5, p.Y) != dot(2) {
		t.Errorf("the hero is at %v and the pixel is %03X; want x = 310, and its dot at 5", p, at(5, p.Y))
	}
}

func TestPlayersBeyondASharedViewShowAtItsEdges(t *testing.T) {
	at, _ := draw(t, `camera="both"`, "..@|"+strings.Repeat(".|", 30)+"....@", 0)
	top, bottom := at(32, hudHeight+3-engine.ViewTop), at(64, engine.ViewHeight-16-3)
	if top != dot(1) || bottom != dot(1) {
		t.Errorf("the corners of the two boxes are %03X and %03X, want the hero's %03X", top, bottom, dot(1))
	}
}
