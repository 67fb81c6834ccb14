package ui

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
)

// A ScoreBoard is a table of high scores with initials, and does its chores. It keeps the score
// of a game that is switched off, shows what other windows add, and tells of trouble with the disk.
//
// Keep Score up to date in play, and call Finish when the game is over. On each screen that
// shows the table, call Update and Draw.
type ScoreBoard struct {
	Table *save.Scores
	Score uint32 // This is the score of the game that is under way.

	firstRow image.Rectangle
	form     Form
	initials Initials

	finalScore        uint32
	place             int
	signing           bool
	framesSinceFinish int

	// A held joystick runs through the letters. The game gets its own setting back afterwards.
	stickIsBorrowed  bool
	gamesStickRepeat input.Repeat
}

var letterRepeat = input.Repeat{Delay: 15, Interval: 5}

const (
	refreshFrames = 50
	deafFrames    = 25 // A player is still steering and firing as a game ends.
)

// NewScoreBoard returns a board that draws a table from a first row down. Leave 46 pixels below
// the table for the initials, and 24 more for a message about the disk.
func NewScoreBoard(bus cartridge.Bus, table *save.Scores, theme Theme, firstRow image.Rectangle) *ScoreBoard {
	b := &ScoreBoard{Table: table, firstRow: firstRow, form: Form{Theme: theme, Mode: Menu}, framesSinceFinish: deafFrames}
	b.initials = Initials{Rect: gfx.Box(gfx.Middle(firstRow).X-60, b.row(len(table.All())).Min.Y+4, 120, 42), OnDone: b.sign}
	b.form.Add(&b.initials)
	cartridge.BeforeSwitchOff(bus, func() {
		if b.signing {
			b.sign()
		}
		table.Add(b.Score)
	})
	return b
}

// Finish enters Score in the table, and sets it to 0. If it wins a place, the board asks for initials.
func (b *ScoreBoard) Finish() {
	b.finalScore, b.Score, b.framesSinceFinish = b.Score, 0, 0
	b.place = b.Table.Add(b.finalScore)
	b.signing = b.place > 0
}

func (b *ScoreBoard) sign() {
	b.place, b.signing = b.Table.Sign(b.finalScore, b.initials.Text()), false
}

// Update plays a frame, and reports whether the input is the board's. It is for half a second
// after Finish, and then until the initials are done.
func (b *ScoreBoard) Update(in *input.Driver) (busy bool) {
	b.framesSinceFinish++
	switch {
	case b.framesSinceFinish <= deafFrames:
		return true
	case b.signing:
		b.askForInitials(in)
		return true
	case b.framesSinceFinish%refreshFrames == 0:
		b.Table.Refresh()
	}
	return false
}

func (b *ScoreBoard) askForInitials(in *input.Driver) {
	if !b.stickIsBorrowed {
		b.gamesStickRepeat, b.stickIsBorrowed = in.StickRepeat, true
		in.StickRepeat = letterRepeat
	}
	b.form.Update(in)
	if !b.signing {
		in.StickRepeat, b.stickIsBorrowed = b.gamesStickRepeat, false
	}
}

func (b *ScoreBoard) row(index int) image.Rectangle {
	return b.firstRow.Add(image.Pt(0, index*b.firstRow.Dy()))
}

// Draw draws the table, with the latest score marked.
func (b *ScoreBoard) Draw(screen gfx.Bitmap) {
	const margin = 2
	theme, entries := b.form.Theme, b.Table.Entries()
	placeWidth := theme.Font.Width(fmt.Sprint(len(entries), ". "))
	for i, entry := range entries {
		row, score := b.row(i), scoreText(entry.Score)
		ink, paper := theme.Inks(i+1 == b.place && entry.Score == b.finalScore)
		y := row.Min.Y + (row.Dy()-theme.Font.Height())/2
		screen.Fill(row, paper)
		screen.Text(theme.Font, row.Min.X+margin, y, ink, fmt.Sprint(i+1, "."))
		screen.Clip(row).Text(theme.Font, row.Min.X+margin+placeWidth, y, ink, entry.Name)
		screen.Text(theme.Font, row.Max.X-margin-theme.Font.Width(score), y, ink, score)
	}
	below := b.initials.Rect.Min.Y
	if b.signing {
		b.form.Draw(screen)
		below = b.initials.Rect.Max.Y
	}
	if err := b.Table.Err(); err != nil {
		screen.ParagraphCentred(gfx.SlimFont(), gfx.Box(0, below, screen.Bounds().Dx(), 24), theme.Ink, err.Error())
	}
}
