package level

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A fault is something wrong with a level's field, or with one entry in it.
type fault struct {
	field string
	index int
	text  string
}

// noEntry is the index of a fault that belongs to no one entry.
const noEntry = -1

// Check lists, one to a line, what would make [Parse] refuse the level's file.
func (l *Level) Check() error {
	var errs []error
	for _, f := range l.faults(true) {
		errs = append(errs, errors.New(f.text))
	}
	return errors.Join(errs...)
}

// faults judges a level. Unless it has all its rows, none is reported missing.
func (l *Level) faults(allRows bool) []fault {
	var faults []fault
	add := func(field string, index int, text string) {
		if text != "" {
			faults = append(faults, fault{field, index, text})
		}
	}
	add("title", noEntry, textFault("title", l.Title, MaxTitle))
	hintsKey := "hint"
	if len(l.Hints) > 1 {
		hintsKey = "hints"
	}
	for _, hint := range l.Hints {
		add(hintsKey, noEntry, textFault("hint", hint, MaxHint))
	}
	add("hints", noEntry, rangeFault("the number of hints", len(l.Hints), 0, MaxHints))
	add("scene", noEntry, textFault("scene", l.Scene, MaxTitle))
	add("par", noEntry, rangeFault("the par for pieces", l.Par.Pieces, 0, MaxBank))
	add("par", noEntry, rangeFault("the par for seconds", l.Par.Seconds, 0, MaxParSeconds))
	add("marks", noEntry, rangeFault("the number of marks", len(l.Marks), 0, MaxMarks))
	add("stations", noEntry, rangeFault("the number of stations", len(l.Stations), 0, MaxStations))
	add("rivals", noEntry, rangeFault("the number of masters", len(l.Masters()), 0, 2))
	add("width", noEntry, rangeFault("the width", l.Width, MinWidth, MaxWidth))
	add("height", noEntry, rangeFault("the height", l.Height, MinHeight, MaxHeight))
	add("bank", noEntry, rangeFault("the size of the bank", len(l.Bank), 0, MaxBank))
	add("rivals", noEntry, rangeFault("the number of rivals", len(l.Rivals), 0, MaxRivals))
	add("rows", noEntry, rangeFault("the number of rows", len(l.Rows), 0, MaxRows))
	if len(l.Rows) > MaxRows {
		return faults
	}
	for i, r := range l.Rows {
		text := l.rowFault(r)
		if text == "" {
			text = clash(r, l.Rows[:i])
		}
		add("rows", i, text)
	}
	for _, o := range []Object{Spawn, Flag} {
		if allRows && !slices.ContainsFunc(l.Rows, func(r Row) bool { return r.Object == o }) {
			add("rows", noEntry, fmt.Sprintf("there is no %s; add one", o))
		}
	}
	for i, p := range l.Bank {
		add("bank", i, pieceFault(p))
	}
	for i, r := range l.Rivals {
		add("rivals", i, l.rivalFault(r))
	}
	for i, p := range l.Marks {
		add("marks", i, l.placeFault("mark", p))
	}
	for i, p := range l.Stations {
		add("stations", i, l.placeFault("station", p))
	}
	if _, lacking := withoutPieces(l.Bank, l.Spare); len(lacking) > 0 {
		add("spare", noEntry, fmt.Sprintf("the spare %s is not in the bank; list it there too, with the same length", lacking[0].Object))
	}
	return faults
}

func rangeFault(what string, n, least, most int) string {
	if n < least || n > most {
		return fmt.Sprintf("%s is %d; make it %d to %d", what, n, least, most)
	}
	return ""
}

func textFault(what, text string, most int) string {
	if n := utf8.RuneCountInString(text); n > most {
		return fmt.Sprintf("the %s has %d characters; cut it to %d", what, n, most)
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Sprintf("the %s has a line break or a control character; remove it", what)
	}
	return ""
}

func (l *Level) rowFault(r Row) string {
	switch {
	case r.Object.Index() < 0:
		return fmt.Sprintf("unknown object %q; choose one from the catalogue", r.Object)
	case r.Length < 1:
		return rangeFault("the length", r.Length, 1, MaxWidth)
	case r.Length > 1 && r.Object.isUnique():
		return fmt.Sprintf("a %s is one tile; remove its length", r.Object)
	case !image.Pt(r.X, r.Y).In(l.Bounds()):
		return l.offMap(string(r.Object), r.X, r.Y)
	case !r.Bounds().In(l.Bounds()):
		fits := r.Bounds().Intersect(l.Bounds())
		return fmt.Sprintf("the %s at %d,%d runs off the map; cut its length to %d", r.Object, r.X, r.Y, fits.Dx()*fits.Dy())
	case r.Beat != 0 && !r.Object.Kind().Walks:
		return fmt.Sprintf("only minions walk; remove the beat of the %s", r.Object)
	}
	return rangeFault("the beat", r.Beat, 0, MaxWidth)
}

func (l *Level) offMap(what string, x, y int) string {
	return fmt.Sprintf("the %s at %d,%d is off the map; x goes from 0 to %d and y from 0 to %d", what, x, y, l.Width-1, l.Height-1)
}

func clash(r Row, earlier []Row) string {
	area := r.Bounds()
	for _, other := range earlier {
		if other.Object == r.Object && r.Object.isUnique() {
			return fmt.Sprintf("there is already a %s at %d,%d; remove one", r.Object, other.X, other.Y)
		}
		if both := area.Intersect(other.Bounds()); !both.Empty() {
			return fmt.Sprintf("the %s overlaps the %s at %d,%d; move or shorten one", r.Object, other.Object, both.Min.X, both.Min.Y)
		}
	}
	return ""
}

func pieceFault(p Piece) string {
	if p.Object.Index() < 0 || p.Object.isUnique() {
		return fmt.Sprintf("a bank cannot hold a %s; remove it", p.Object)
	}
	return rangeFault("the length", p.Length, 1, MaxPiece)
}

// placeFault judges a tile that a wizard has to be able to be in.
func (l *Level) placeFault(what string, p image.Point) string {
	if !p.In(l.Bounds()) {
		return l.offMap(what, p.X, p.Y)
	}
	if i := rowAt(l.Rows, p); i >= 0 && (l.Rows[i].Object.Kind().Floor || l.Rows[i].Object == Flag) {
		return fmt.Sprintf("the %s at %d,%d is inside the %s; move it to a free tile", what, p.X, p.Y, l.Rows[i].Object)
	}
	return ""
}

func (l *Level) rivalFault(r Rival) string {
	if text := l.placeFault(string(r.Character), image.Pt(r.X, r.Y)); text != "" {
		return text
	}
	if master := r.Character.Clan().Master(); r.Mind == Master && r.Character != master {
		return fmt.Sprintf("the %s is not its clan's master; make it the %s", r.Character, master)
	}
	if r.Rank < 0 || r.Rank > MaxRank {
		return rangeFault("the rank", r.Rank, 1, MaxRank)
	}
	return rangeFault("the delay", r.Delay, 0, MaxDelay)
}

func (o Object) isUnique() bool { return o == Spawn || o == Flag }
