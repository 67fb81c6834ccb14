package academia

import (
	"embed"
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

//go:embed art/*.png academia.score
var files embed.FS

// The mono screen's inks.
const (
	white gfx.Ink = 0
	black gfx.Ink = 1
)

const cellSize = 32

// frames are the pictures of one thing: its variants, or the steps of its animation.
type frames []*gfx.Sprite

func (f frames) pick(n int) *gfx.Sprite { return f[n%len(f)] }

func (f frames) mirrored() (mirror frames) {
	for _, s := range f {
		mirror = append(mirror, s.Mirrored())
	}
	return mirror
}

// traffic holds a moving hazard's frames, heading right and heading left.
type traffic struct{ right, left frames }

func bothWays(right frames) traffic { return traffic{right, right.mirrored()} }

// The student's frames in each direction.
const (
	standing = iota
	blinking
	takingOff
	inTheAir
)

type assets struct {
	font                  *gfx.Font
	titleScene, overScene gfx.Bitmap
	quill, cap            *gfx.Sprite
	bat, ghost            frames

	student          [rules.Right + 1]frames
	hurt, knockedOut frames

	feathers, train traffic
	cars            [3]traffic
	signal, alarm   frames

	ground                        [rules.Track + 1]frames
	topKerb, bottomKerb, laneLine *gfx.Sprite
	hedges, spikes                frames
	grades                        [rules.GradeC + 1]frames
	puff, sparkle, impact         frames
	halos                         halos

	score                                *music.Score
	theme                                *music.Tune
	hop, beep, horn, grade, pain, demise *music.Effect
}

var sharedScore = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "academia.score")) })

var sharedAssets = sync.OnceValue(func() *assets {
	load := func(name string) *gfx.Sprite { return gfx.Must(gfx.LoadSprite(files, "art/"+name, gfx.MonoPalette())) }
	scene := func(name string) gfx.Bitmap {
		b := gfx.NewBitmap(640, 400, 1)
		b.Draw(load(name), 0, 0)
		return b
	}
	sheet := load("sprites.png")
	cells := sheet.Tiles(cellSize, cellSize)
	at := func(column, row, count int) frames { return cells[16*row+column:][:count:count] }
	score := sharedScore()

	a := &assets{
		halos:      halos{},
		font:       gfx.NewFont(load("font.png"), 16, 16, gfx.Characters(' ', 0x7F)),
		titleScene: scene("title.png"), overScene: scene("gameover.png"),
		quill: at(0, 5, 1)[0], bat: at(1, 5, 3), cap: at(4, 5, 1)[0],
		ghost: frames{at(5, 5, 1)[0].Scaled(64, 64), at(6, 5, 1)[0].Scaled(64, 64)},

		student: [...]frames{rules.Down: at(0, 0, 4), rules.Up: at(4, 0, 4), rules.Right: at(8, 0, 4), rules.Left: at(8, 0, 4).mirrored()},
		hurt:    at(12, 0, 1), knockedOut: at(13, 0, 2),

		cars:     [...]traffic{bothWays(at(0, 1, 2)), bothWays(at(2, 1, 2)), bothWays(at(4, 1, 2))},
		feathers: bothWays(at(6, 1, 4)),
		train:    bothWays(sheet.Cut(image.Rect(0, 2*cellSize, 6*cellSize, 3*cellSize)).Tiles(3*cellSize, cellSize)),
		signal:   at(6, 2, 1), alarm: at(7, 2, 2),

		ground:  [...]frames{rules.Grass: at(0, 3, 4), rules.Road: at(4, 3, 2), rules.Track: at(6, 3, 2)},
		topKerb: at(8, 3, 1)[0], bottomKerb: at(9, 3, 1)[0], laneLine: at(10, 3, 1)[0],
		hedges: at(11, 3, 2), spikes: at(13, 3, 2),
		grades: [...]frames{rules.GradeA: at(0, 4, 2), rules.GradeB: at(2, 4, 2), rules.GradeC: at(4, 4, 2)},
		puff:   at(6, 4, 3), sparkle: at(9, 4, 3), impact: at(12, 4, 3),

		score: score, theme: score.Tune("theme"),
		hop: score.Effect("hop"), beep: score.Effect("beep"), horn: score.Effect("horn"),
		grade: score.Effect("grade"), pain: score.Effect("pain"), demise: score.Effect("death"),
	}
	a.halos.add(2, a.student[:]...)
	a.halos.add(2, a.hurt, a.knockedOut)
	a.halos.add(4, a.feathers.left, a.feathers.right) // They cross hedges, spikes and grades, which are as dark as they are.
	return a
})
