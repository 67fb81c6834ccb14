package platformer_test

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
	"github.com/vconsole/vconsole/roms/internal/route"
)

var loadSkybound = sync.OnceValues(func() (*engine.Game, error) { return load.Game(os.DirFS("games"), "skybound") })

func skybound(t *testing.T) (*engine.Game, *engine.Level) {
	g, err := loadSkybound()
	if err != nil {
		t.Fatal(err)
	}
	return g, g.Levels[0]
}

const (
	skyColumns = 20
	pieceRows  = 12
	fullPace   = 2400 // Nothing is quicker above this many tiles.
)

type skyRow [skyColumns]uint8

func bottomRow(p engine.Piece) skyRow { return skyRow(p.Cells[len(p.Cells)-skyColumns:]) }

// rowsAfter lists the bottom rows that can come next, of every piece and at every shift.
func rowsAfter(p engine.Piece, all []engine.Piece) (rows []skyRow) {
	for _, next := range all {
		if next.From > p.Until || next.Until <= p.From+pieceRows {
			continue
		}
		row := bottomRow(next)
		for shift := range skyColumns {
			if shifted := skyRow(slices.Concat(row[shift:], row[:shift])); !slices.Contains(rows, shifted) {
				rows = append(rows, shifted)
			}
		}
	}
	return rows
}

// unaided returns a piece without its power-ups.
func unaided(g *engine.Game, p engine.Piece) engine.Piece {
	p.Grid = &engine.Grid{Width: p.Width, Height: p.Height, Cells: slices.Clone(p.Cells)}
	for i, kind := range p.Cells {
		if kind != 0 && g.Types[kind].Is("help") {
			p.Cells[i] = 0
		}
	}
	return p
}

// nextRow is the row of a trial's level in which the next piece begins.
const nextRow = 16

// trial sets Pip on a column of a piece's bottom row. The piece lies as high as it ever does.
func trial(g *engine.Game, p engine.Piece, column int, next skyRow) *route.Recorder {
	grid := &engine.Grid{Width: skyColumns, Height: nextRow + 1 + pieceRows}
	grid.Cells = slices.Concat(make([]uint8, nextRow*skyColumns), next[:], p.Cells)
	l := g.Levels[0].Blank(grid.Width, grid.Height)
	l.Grids = []*engine.Grid{grid}
	l.Placements = []engine.Placement{{Type: g.Type("pip"), Corner: engine.CornerOf(engine.Vec{column, grid.Height - 2}), Facing: 1}}

	s := engine.NewSession(g, 1)
	w := engine.NewWorld(g, l, s.Counters, 1)
	w.Height = g.Levels[0].Height + min(p.Until, fullPace) - pieceRows
	w.Start, w.Frame = w.Start+w.Height*engine.Tile, column*37
	s.World, s.Phase = w, engine.Playing
	return route.From(s)
}

// bounceOff looks for a bounce off a row or a higher one. It heads for the footing in next, if there is any.
func bounceOff(r *route.Recorder, row int, next skyRow) error {
	landed := r.Game.Counter("landed")
	feet := func(w *engine.World) int { return w.Box(w.Player(0)).Max[engine.Y] }
	r.Reach(route.Goal{
		Keys: []string{"left|right"}, Stride: 12, Period: 200, Budget: 2000,
		Avoid: func(w *engine.World) bool { return w.Player(0).Health < 3 },
		Until: func(s *engine.Session) bool {
			return s.Counter(landed) != 0 && feet(s.World) < (row+1)*engine.Tile-engine.Pixel
		},
		Distance: func(w *engine.World) int {
			aside := skyColumns * engine.Tile / 2
			for column, kind := range next {
				if off := fixed.Abs(w.Player(0).Pos[engine.X] - column*engine.Tile); kind != 0 {
					aside = min(aside, off, skyColumns*engine.Tile-off)
				}
			}
			// The top of the present bounce counts, as the way up to it is no progress.
			rise := min(w.Player(0).Vel[engine.Y], 0)
			top := feet(w) - rise*rise*5/2/engine.Pixel
			return (aside + max(top-(row-1)*engine.Tile, 0)) / engine.Pixel
		},
	})
	return r.Err()
}

// The climber only steers, changes keys only four times a second, and loses no heart.
func TestEveryPieceOfSkyboundLeadsToEveryNext(t *testing.T) {
	g, sky := skybound(t)
	climbs := 0
	for i, p := range sky.Generator.Pieces {
		check.Equal(t, "a piece's size", engine.Vec{p.Width, p.Height}, engine.Vec{skyColumns, pieceRows})
		p, bottom := unaided(g, p), bottomRow(p)
		for column, kind := range bottom {
			if kind == 0 || column > 0 && bottom[column-1] != 0 {
				continue
			}
			// The way to the piece's upper rows is found once, and played again under each next piece.
			approach := trial(g, p, column, skyRow{})
			if err := bounceOff(approach, nextRow+4, skyRow{}); err != nil {
				t.Fatalf("piece %d, from column %d: %v", i+1, column, err)
			}
			for _, next := range rowsAfter(p, sky.Generator.Pieces) {
				climbs++
				r := trial(g, p, column, next)
				for _, f := range approach.Tape() {
					r.Repeat(f)
				}
				if err := bounceOff(r, nextRow, next); err != nil {
					t.Errorf("piece %d, from column %d to %v: %v", i+1, column, next, err)
				}
			}
		}
	}
	t.Log(climbs, "climbs")

	bare := sky.Generator.Pieces[0]
	bottom := bottomRow(bare)
	bare.Grid = &engine.Grid{Cells: append(make([]uint8, (pieceRows-1)*skyColumns), bottom[:]...)}
	check.Equal(t, "a piece with only its bottom row is refused", bounceOff(trial(g, bare, 1, bottom), nextRow, bottom) != nil, true)
}

func TestEveryGiftOfSkyboundCanBeReachedAndWorks(t *testing.T) {
	g, sky := skybound(t)
	effects := map[string]string{"spring": "soaring", "propeller": "lift", "bubble": "shelter", "boots": "leaps", "rocket": "fuel"}
	for i, p := range sky.Generator.Pieces {
		for cell, kind := range p.Cells {
			if kind == 0 || !g.Types[kind].Is("help") {
				continue
			}
			name, r := g.Types[kind].Name, trial(g, p, 1, skyRow{})
			r.World.Player(0).Health = 2
			r.Reach(route.Goal{
				X: cell % skyColumns, Y: nextRow + 1 + cell/skyColumns, Keys: []string{"left|right"}, Stride: 12,
				Avoid: func(w *engine.World) bool { return w.Player(0).Health < 2 },
				Until: func(s *engine.Session) bool {
					if name == "heart" {
						return s.World.Player(0).Health == 3
					}
					return s.Counter(g.Counter(effects[name])) > 0
				},
			})
			check.Equal(t, fmt.Sprint("the ", name, " of piece ", i+1), r.Err(), nil)
		}
	}
}

func TestSkyboundsPlatformsHaveTheirWays(t *testing.T) {
	g, sky := skybound(t)
	bounceOn := func(name string) *engine.World {
		s := engine.NewSession(g, 1)
		l := sky.Blank(skyColumns, pieceRows)
		l.Placements = []engine.Placement{
			{Type: g.Type("pip"), Corner: engine.CornerOf(engine.Vec{5, 7}), Facing: 1},
			{Type: g.Type(name), Corner: engine.CornerOf(engine.Vec{5, 8}), Facing: 1},
		}
		w := engine.NewWorld(g, l, s.Counters, 1)
		w.Frame = 110 // A coil is live then.
		for range 10 {
			w.Step(engine.Input{})
		}
		return w
	}
	check.Equal(t, "hearts after a girder", bounceOn("girder").Player(0).Health, 3)
	check.Equal(t, "hearts after a live coil", bounceOn("coil").Player(0).Health, 2)
	check.Equal(t, "ice is slick", bounceOn("ice").Counters[g.Counter("slick")], 1)
	check.Equal(t, "a dark veil lets Pip through", bounceOn("veil").Player(0).Vel[engine.Y] > 0, true)
	w := bounceOn("blinker")
	check.Equal(t, "a blinker's column", w.Cell(&w.Entities[1])[engine.X], 15)
}

func TestSkyboundsGustsShowBeforeTheyPush(t *testing.T) {
	g, sky := skybound(t)
	w := engine.NewWorld(g, sky, engine.NewSession(g, 1).Counters, 1)
	w.Height = 300
	start, shownFor := w.Player(0).Pos[engine.X], 0
	for w.Frame < 500 && w.Player(0).Pos[engine.X] == start {
		w.Step(engine.Input{})
		shownFor += engine.Truth(w.Alive[g.Type("streak").ID] > 0)
	}
	check.Equal(t, "Pip is pushed right", w.Player(0).Pos[engine.X] > start, true)
	check.Equal(t, "the streaks have shown for half a second", shownFor >= engine.Second/2, true)
}

func TestSkyboundKeepsGettingHarder(t *testing.T) {
	g, sky := skybound(t)
	lastFooting, lastFoes := float64(skyColumns*pieceRows), 0.0
	for _, generated := range []int{60, 200, 340, 480, 630, 950, 1600} {
		var footing, foes, weights float64
		for _, p := range sky.Generator.Pieces {
			if generated < p.From || generated >= p.Until {
				continue
			}
			weights += float64(p.Weight)
			for _, kind := range p.Cells {
				switch thing := g.Types[kind]; {
				case kind == 0:
				case thing.Is("foe"):
					foes += float64(p.Weight)
				case thing.Is("footing"):
					footing += float64(p.Weight*thing.Size[engine.X]) / engine.Tile
				}
			}
		}
		footing, foes = footing/weights, foes/weights
		if footing >= lastFooting || foes <= lastFoes {
			t.Errorf("after %d tiles a piece has %.1f tiles of footing and %.1f foes; lower down it had %.1f and %.1f", generated, footing, foes, lastFooting, lastFoes)
		}
		lastFooting, lastFoes = footing, foes
	}
}

func TestEachFallInSkyboundCostsOneHeart(t *testing.T) {
	g, sky := skybound(t)
	s := engine.NewSession(g, 1)
	s.Begin(0)
	empty := sky.Blank(skyColumns, 100)
	empty.Placements = []engine.Placement{{Type: g.Type("pip"), Corner: engine.CornerOf(engine.Vec{5, 80}), Facing: 1}}
	s.World = engine.NewWorld(g, empty, s.World.Counters, 1)
	var shown []int
	for frames := 0; frames < 2000 && s.Phase != engine.GameOver; frames++ {
		s.Step(engine.Input{})
		hearts := 0
		for _, gauge := range g.HUD {
			isFullHeart := gauge.Icon == g.HUD[len(g.HUD)-2].Icon
			hearts += engine.Truth(isFullHeart && s.World.Peek(gauge.When, s.World.Player(0)) != 0)
		}
		shown = append(shown, hearts)
	}
	check.Equal(t, "the hearts shown", fmt.Sprint(slices.Compact(shown)), "[3 2 1 0]")
	check.Equal(t, "the phase", s.Phase, engine.GameOver)
}

// The save is from the game as it was before it had zones.
func TestAnOldClimbOfSkyboundGoesOn(t *testing.T) {
	g, _ := skybound(t)
	saved, err := os.ReadFile("testdata/skybound/one-zone.json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := engine.Restore(g, saved)
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "the score", s.Score(), 1290)
	r := route.From(s)
	r.Reach(route.Goal{
		Keys: []string{"left|right"}, Stride: 16,
		Until:    func(s *engine.Session) bool { return s.World.Height >= 200 },
		Distance: func(w *engine.World) int { return 4000 + (w.Camera[engine.Y]+w.Player(0).Pos[engine.Y]/4)/engine.Pixel },
	})
	check.Equal(t, "the climb", r.Err(), nil)
	check.Equal(t, "the tune", r.World.Mood().Tune, "clouds")
}
