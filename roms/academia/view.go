package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

const (
	fieldLeft   = 16
	fieldBottom = 384

	hopFrames   = 8 // a hop, and the world's shift, take this long to show
	burstFrames = 5 // for each picture of a puff, a sparkle or an impact
	pointsTicks = 50
	longAgo     = 1 << 20
)

// hopArc is the student's height through a hop.
var hopArc = [hopFrames]int{2, 6, 9, 10, 10, 8, 5, 2}

// A view draws a game. The rules move at once; the view catches up smoothly.
type view struct {
	*assets
	game   *rules.Game
	ground [rules.SoloRows + 1]gfx.Bitmap // This ring holds what never moves in each row.
	ticks  int

	shifting                bool
	hopped, bumped, wounded int // These count the ticks since each.
	collected               int
	collectedCell           image.Point
}

func newView(a *assets, game *rules.Game) *view {
	v := &view{assets: a, game: game, hopped: longAgo, bumped: longAgo, wounded: longAgo, collected: longAgo}
	for i := range v.ground {
		v.ground[i] = gfx.NewBitmap(640, cellSize, 1)
	}
	for n := range game.Height {
		v.paintGround(n)
	}
	return v
}

func (v *view) topRow() int { return v.game.Bottom + v.game.Height - 1 }

// follow takes in one tick.
func (v *view) follow(events rules.Events) {
	v.ticks++
	since := func(ticks *int, event rules.Events) {
		*ticks++
		if events&event != 0 {
			*ticks = 0
		}
	}
	since(&v.hopped, rules.Hopped)
	since(&v.bumped, rules.Blocked)
	since(&v.wounded, rules.Hurt)
	since(&v.collected, rules.Collected)
	if events&rules.Hopped != 0 {
		v.shifting = events&rules.Shifted != 0
	}
	if events&rules.Shifted != 0 {
		v.paintGround(v.topRow() - 1) // its edge depends on the new row
		v.paintGround(v.topRow())
	}
	if events&rules.Collected != 0 {
		v.collectedCell = image.Pt(v.game.Column, v.game.Row)
	}
}

// scatter gives each cell a number that looks random, to choose among variants.
func scatter(column, row int) int {
	return int((uint32(column)*0x9E3779B1 ^ uint32(row)*0x85EBCA6B) * 0xC2B2AE35 >> 20)
}

func (v *view) paintGround(n int) {
	row, b := v.game.RowAt(n), v.ground[n%len(v.ground)]
	b.Clear(black)
	for column, cell := range row.Cells {
		x := fieldLeft + column*cellSize
		b.Draw(v.assets.ground[row.Ground].pick(scatter(column, n)), x, 0)
		if cell == rules.Hedge {
			b.Draw(v.hedges.pick(scatter(column, n)), x, 0)
		}
		if row.Ground != rules.Road {
			continue
		}
		if v.game.RowAt(n-1).Ground != rules.Road {
			b.Draw(v.bottomKerb, x, 0)
		}
		if n < v.topRow() && v.game.RowAt(n+1).Ground == rules.Road {
			b.Draw(v.laneLine, x, 0)
		} else {
			b.Draw(v.topKerb, x, 0)
		}
	}
}

// hopLeft returns how many pixels of the last hop are still to show.
func (v *view) hopLeft() int { return max(hopFrames-1-v.hopped, 0) * cellSize / hopFrames }

// place returns the corner of a cell on the screen.
func (v *view) place(column, row int) image.Point {
	at := image.Pt(fieldLeft+column*cellSize, fieldBottom-(row-v.game.Bottom+1)*cellSize)
	if v.shifting {
		at.Y -= v.hopLeft()
	}
	return at
}

func (v *view) draw(screen gfx.Bitmap) {
	area := image.Rect(fieldLeft, fieldBottom-v.game.Height*cellSize, 640-fieldLeft, fieldBottom)
	screen.Fill(image.Rect(0, 0, 640, area.Min.Y), black)
	screen.Fill(image.Rect(0, fieldBottom, 640, 400), black)
	field := screen.Clip(area)
	for n := v.topRow(); n >= max(v.game.Bottom-1, 0); n-- {
		if y := v.place(0, n).Y; y < fieldBottom {
			field.Paste(v.ground[n%len(v.ground)], y)
			v.drawRow(field, v.game.RowAt(n), y)
		}
	}
	v.drawStudent(field)
	v.drawPoints(field)
}

func (v *view) drawRow(field gfx.Bitmap, row *rules.Row, y int) {
	if row.Grade != rules.NoGrade {
		lift := wobble(v.ticks/10+row.Number, 2)
		if row.Cells[row.GradeColumn] == rules.Spike {
			lift += 10 // so that both show
		}
		field.Draw(v.grades[row.Grade].pick(v.ticks/20), fieldLeft+row.GradeColumn*cellSize, y-lift)
	}
	for column, cell := range row.Cells {
		if cell == rules.Spike {
			field.Draw(v.spikes.pick((v.ticks+scatter(column, row.Number))/30), fieldLeft+column*cellSize, y)
		}
	}

	kind := v.feathers
	if row.Ground == rules.Track {
		kind = v.train
		signal, x := v.signal, fieldLeft
		if row.Warning() {
			signal = v.alarm
		}
		if row.Leftward {
			x += (rules.Columns - 1) * cellSize
		}
		field.Draw(signal.pick(v.ticks/7), x, y)
	}
	for _, h := range row.Hazards() {
		if row.Ground == rules.Road {
			kind = v.cars[int(h.Look)%len(v.cars)]
		}
		heading := kind.right
		if row.Leftward {
			heading = kind.left
		}
		sprite, at := heading.pick(max(h.Travel, 0)/9+int(h.Look)), image.Pt(fieldLeft+row.Left(h, cellSize), y)
		if row.Ground == rules.Grass {
			v.halos.draw(field, sprite, at)
		}
		field.Draw(sprite, at.X, at.Y)
	}
}

func (v *view) drawStudent(field gfx.Bitmap) {
	g := v.game
	cell := v.place(g.Column, g.Row)
	columns, rows := g.Facing.Offset()
	forward := image.Pt(columns, -rows)

	at, sprite := cell.Sub(forward.Mul(v.hopLeft())), v.student[g.Facing][standing]
	switch {
	case v.hopped < hopFrames:
		at.Y -= hopArc[v.hopped]
		sprite = v.student[g.Facing][min(takingOff+v.hopped/2, inTheAir)]
	case g.Over():
		sprite = v.knockedOut.pick(v.ticks / 10)
	case v.wounded < 30:
		at.X += wobble(v.wounded, 2) - 1
		sprite = v.hurt[0]
	case v.bumped < 8:
		at = at.Add(forward.Mul(wobble(v.bumped, 4)))
	case v.ticks%160 >= 148:
		sprite = v.student[g.Facing][blinking]
	}

	v.halos.draw(field, sprite, at)
	field.Draw(sprite, at.X, at.Y)
	if !g.Over() && g.Immunity/5%2 == 1 {
		field.Invert(sprite, at.X, at.Y)
	}
	drawBurst(field, v.puff, v.hopped-hopFrames, cell)
	drawBurst(field, v.impact, v.wounded, at.Sub(image.Pt(0, 8)))
}

func drawBurst(field gfx.Bitmap, burst frames, age int, at image.Point) {
	if age >= 0 && age < len(burst)*burstFrames {
		field.Draw(burst[age/burstFrames], at.X, at.Y)
	}
}

// drawPoints lets a collected grade's worth rise from where it lay.
func (v *view) drawPoints(field gfx.Bitmap) {
	if v.collected >= pointsTicks {
		return
	}
	at := v.place(v.collectedCell.X, v.collectedCell.Y)
	drawBurst(field, v.sparkle, v.collected, at.Sub(image.Pt(0, 12)))
	var buffer digits
	label := image.Rect(-1, -12, cellSize+3, 0).Add(at).Sub(image.Pt(0, v.collected/2))
	field.Fill(label, black)
	field.TextCentred(gfx.BoldFont(), label, white, "+"+string(buffer.of(v.game.LastGrade.Points())))
}
