package jukebox

import (
	"cmp"
	"strings"

	"github.com/vconsole/vconsole/cartridge/music"
)

const (
	// A score with no metre is ruled as 4/4 in sixteenths.
	usualBar, usualBeat = 16, 4

	keptRows    = 2048
	longestNote = 256 // A note that began more rows ago than this is not marked.
)

// pages is the sheet of one tune, with the rows that have been looked at lately.
type pages struct {
	*music.Sheet
	score *music.Score
	name  string
	rows  map[int]*music.Row
}

func newPages(score *music.Score, name string) pages {
	return pages{score.Sheet(name), score, name, map[int]*music.Row{}}
}

func (p *pages) cell(row, ch int) *music.Cell {
	if p.rows[row] == nil {
		if len(p.rows) >= keptRows {
			clear(p.rows)
		}
		r := p.Row(row)
		p.rows[row] = &r
	}
	return &p.rows[row].Cells[ch]
}

// noteAt returns the row of the note that a channel holds at a row, or -1 in a rest.
func (p *pages) noteAt(row, ch int) int {
	for start := row; start >= max(row-longestNote, 0); start-- {
		switch c := p.cell(start, ch); {
		case c.Silent || isRest(c.Text):
			return -1
		case c.Text != "":
			return start
		}
	}
	return -1
}

// isRest reports whether the last word of a cell is a rest.
func isRest(text string) bool {
	return strings.HasPrefix(text[strings.LastIndex(text, " ")+1:], "r")
}

// instrumentAt returns the one that a channel has used last, or else will use next.
func (p *pages) instrumentAt(row, ch int) string {
	for _, by := range [...]int{-1, 1} {
		for r := row; r >= max(row-longestNote, 0) && r < min(row+longestNote, p.Len()); r += by {
			if c := p.cell(r, ch); c.Text != "" && !isRest(c.Text) {
				return c.Instrument
			}
		}
	}
	return ""
}

// place returns a row's bar in a channel's pattern and its step in that bar, both from 0.
func (p *pages) place(row, ch int) (bar, step int, onBeat bool) {
	c := p.cell(row, ch)
	steps, inBar := row-c.From, cmp.Or(c.StepsInBar, usualBar)
	return steps / inBar, steps % inBar, steps%inBar%cmp.Or(c.StepsInBeat, usualBeat) == 0
}
