package tilemap_test

import (
	"image"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/internal/check"
)

func parse(rows string) *tilemap.Map {
	return gfx.Must(tilemap.Parse(rows, image.Pt(8, 8), tilemap.Legend{'#': {Solid: true}, '-': {Ledge: true}, 'o': {}}))
}

func TestMove(t *testing.T) {
	m := parse(`
		######
		#..o.#
		#.-..#
		#....#
		####.#`)
	half := fixed.Vec{X: fixed.One / 2}
	for _, tt := range []struct {
		name            string
		from, speed, to fixed.Vec
		hits            tilemap.Hits
	}{
		{"through a tile that is not solid", fixed.Pt(16, 8), fixed.Pt(10, 0), fixed.Pt(26, 8), tilemap.Hits{}},
		{"at a wall, very fast", fixed.Pt(8, 8), fixed.Pt(5000, 0), fixed.Pt(34, 8), tilemap.Hits{Right: true}},
		{"half a pixel into a wall", fixed.Pt(34, 8), half, fixed.Pt(34, 8), tilemap.Hits{Right: true}},
		{"just up to a wall", fixed.Pt(30, 8), fixed.Pt(4, 0), fixed.Pt(34, 8), tilemap.Hits{}},
		{"into a corner", fixed.Pt(10, 10), fixed.Pt(-9, -9), fixed.Pt(8, 8), tilemap.Hits{Left: true, Top: true}},
		{"along a floor", fixed.Pt(8, 26), fixed.Pt(3, 1), fixed.Pt(11, 26), tilemap.Hits{Bottom: true}},
		{"onto a ledge", fixed.Pt(17, 8), fixed.Pt(0, 9), fixed.Pt(17, 10), tilemap.Hits{Bottom: true}},
		{"up through a ledge", fixed.Pt(17, 26), fixed.Pt(0, -17), fixed.Pt(17, 9), tilemap.Hits{}},
		{"across a ledge", fixed.Pt(8, 17), fixed.Pt(20, 0), fixed.Pt(28, 17), tilemap.Hits{}},
		{"down a hole and out of the map", fixed.Pt(33, 26), fixed.Pt(0, 99), fixed.Pt(33, 125), tilemap.Hits{}},
		{"out of a wall", fixed.Pt(4, 9), fixed.Pt(5, 0), fixed.Pt(9, 9), tilemap.Hits{}},
		{"at the map from outside", fixed.Pt(-30, 9), fixed.Pt(99, 0), fixed.Pt(-6, 9), tilemap.Hits{Right: true}},
	} {
		b := tilemap.Body{Pos: tt.from, Speed: tt.speed, Size: image.Pt(6, 6)}
		check.Equal(t, tt.name+": the hits", m.Move(&b), tt.hits)
		check.Equal(t, tt.name+": the place", b.Pos, tt.to)
		check.Equal(t, tt.name+": it has stopped falling", b.Speed.Y == 0, tt.speed.Y == 0 || tt.hits.Top || tt.hits.Bottom)
	}
}

func TestABodyNeverEndsInAWall(t *testing.T) {
	m := parse("####### #..#..# #.....# #.#...# #....## #######")
	posts := m.AddLayer("posts")
	posts.Solid, posts.Hidden, posts.Offset = true, true, image.Pt(3, -2)
	posts.Set(image.Pt(3, 4), &tilemap.Tile{})
	dice, b, hits := fixed.NewRand(1, 0), tilemap.Body{Pos: fixed.Pt(9, 9), Size: image.Pt(5, 7)}, 0
	for range 5000 {
		b.Speed = fixed.Vec{X: fixed.Ratio(dice.Between(-99, 99), 7), Y: fixed.Ratio(dice.Between(-99, 99), 7)}
		if m.Move(&b) != (tilemap.Hits{}) {
			hits++
		}
		if m.Blocked(b.Box()) || !b.Box().In(m.Bounds()) {
			t.Fatalf("the body is at %v", b.Pos)
		}
	}
	check.Equal(t, "the hidden post blocks", m.Blocked(gfx.Box(27, 30, 1, 1)), true)
	check.Equal(t, "it met many walls", hits > 1000, true)
}

func TestCameraFollows(t *testing.T) {
	m, c := tilemap.New(100, 4, image.Pt(8, 8)), tilemap.Camera{View: gfx.Box(0, 10, 100, 50), Slack: image.Pt(10, 0)}
	for _, step := range []struct{ target, corner int }{{0, 0}, {60, 0}, {61, 1}, {41, 1}, {300, 240}, {279, 239}, {9999, 700}} {
		c.Follow(m, image.Pt(step.target, step.target))
		check.Equal(t, "the corner", c.Corner, image.Pt(step.corner, -9))
	}
}

func TestATileShowsEachFrameForItsTime(t *testing.T) {
	m := load(t, "flips.tmx")
	tile := m.Layers[0].At(image.Pt(6, 0))
	for frame, want := range []int{0, 0, 0, 0, 0, 1, 1, 1, 0} { // The frames last 100 and 60 ms.
		check.Equal(t, "the sprite", tile.SpriteAt(frame), tile.Frames[want].Tile.Sprite)
	}
	check.Equal(t, "a frame is turned like its tile", tile.Frames[1].Tile.Flip, tilemap.FlipY)
}

func TestAPictureLagsAndRepeats(t *testing.T) {
	m, screen := load(t, "layers.tmx"), gfx.NewBitmap(64, 16, 4)
	sky := m.Layer("sky")
	for _, corner := range []int{-32, 68, -999_032} {
		screen.Clear(15)
		sky.Draw(screen, tilemap.Camera{View: screen.Bounds(), Corner: image.Pt(corner, 0)}, 0)
		// It is at its offset of 3, 2 when the view's middle is at 0, and moves at half speed.
		left := 3 + 32 - (corner+32)/2
		for x := range 64 {
			want, _ := sky.Picture.Sprite.At(((x-left)%20+20)%20, 3)
			check.Equal(t, "the ink", screen.At(x, 2+3), want)
			check.Equal(t, "the ink below the picture", screen.At(x, 2+12), 15)
		}
	}
}

func TestASeeThroughLayerLosesThatShareOfItsPixels(t *testing.T) {
	for _, tile := range load(t, "glass.tmx").Layer("mist").All() {
		kept := 0
		for i := range 16 {
			if _, opaque := tile.Sprite.At(i%4, i/4); opaque {
				kept++
			}
		}
		check.Equal(t, "the sixteenths that an opacity of 0.4 keeps", kept, 6)
		return
	}
	t.Error("the layer is empty")
}

func TestACloneChangesAlone(t *testing.T) {
	m := parse("#")
	m.Clone().Layers[0].Set(image.Point{}, nil)
	check.Equal(t, "the original is blocked", m.Blocked(m.Bounds()), true)
}

func TestRowsWithMistakes(t *testing.T) {
	for rows, want := range map[string]string{" ": "no rows", ".. .": "row 2 has 1 cells", ".. .é": `row 2, column 2: 'é' is not in the legend`} {
		if _, err := tilemap.Parse(rows, image.Pt(8, 8), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: the error is %v; want %q", rows, err, want)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	screen := gfx.NewBitmap(320, 200, 4)
	for _, name := range []string{"flips.tmx", "layers.tmx", "scenery.tmx"} {
		m, camera, touched := load(t, name), tilemap.Camera{View: screen.Bounds()}, 0
		check.Equal(t, name+": the allocations", testing.AllocsPerRun(5, func() {
			b := tilemap.Body{Pos: fixed.Pt(9, 9), Speed: fixed.Pt(-5, -5), Size: image.Pt(6, 6)}
			m.Move(&b)
			for range m.Layers[0].Touching(b.Box()) {
				touched++
			}
			camera.Follow(m, b.Pos.Pixel())
			m.Draw(screen, camera, 3)
		}), 0)
	}
}

func BenchmarkDraw(b *testing.B) {
	screen, size := gfx.NewBitmap(320, 200, 4), image.Pt(16, 16)
	sprite := gfx.NewSprite(16, 16, func(x, y int) (gfx.Ink, bool) { return gfx.Ink(x ^ y), true })
	b.Run("baseline: DrawTiles", func(b *testing.B) {
		for b.Loop() {
			screen.DrawTiles(image.Pt(-3, -3), size, func(int, int) *gfx.Sprite { return sprite })
		}
	})
	m := gfx.Must(tilemap.Parse(strings.Repeat(strings.Repeat("#", 1000)+" ", 100), size, tilemap.Legend{'#': {Sprite: sprite}}))
	b.Run("a full layer of 1000x100", func(b *testing.B) {
		for b.Loop() {
			m.Draw(screen, tilemap.Camera{View: screen.Bounds(), Corner: image.Pt(163, 163)}, 0)
		}
	})
}
