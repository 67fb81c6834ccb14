package level

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
)

// Encode returns the level's file, with one entry on each line.
func (l *Level) Encode() []byte {
	fields := []string{
		fmt.Sprintf(`"version": %d`, version),
		`"title": ` + quote(l.Title),
		hintsField(l.Hints),
		optionalText("world", l.World),
		optionalText("scene", l.Scene),
		fmt.Sprintf(`"width": %d`, l.Width),
		fmt.Sprintf(`"height": %d`, l.Height),
		`"light": ` + quote(cmp.Or(l.Light, Day)),
		`"dark": ` + quote(cmp.Or(l.Dark, Night)),
		optionalText("lend", l.Lend),
		l.Par.field(),
		list("bank", l.Bank, Piece.fields),
		optionalList("spare", l.Spare, Piece.fields),
		list("rivals", l.Rivals, Rival.fields),
		optionalList("marks", l.Marks, placeFields),
		optionalList("stations", l.Stations, placeFields),
		list("rows", l.Rows, Row.fields),
	}
	fields = slices.DeleteFunc(fields, func(field string) bool { return field == "" })
	return []byte("{\n  " + strings.Join(fields, ",\n  ") + "\n}\n")
}

func list[T any](key string, entries []T, fields func(T) string) string {
	if len(entries) == 0 {
		return quote(key) + ": []"
	}
	lines := make([]string, len(entries))
	for i, e := range entries {
		lines[i] = "    {" + fields(e) + "}"
	}
	return quote(key) + ": [\n" + strings.Join(lines, ",\n") + "\n  ]"
}

func optionalList[T any](key string, entries []T, fields func(T) string) string {
	if len(entries) == 0 {
		return ""
	}
	return list(key, entries, fields)
}

func optionalText[Text ~string](key string, text Text) string {
	if text == "" {
		return ""
	}
	return quote(key) + ": " + quote(text)
}

func hintsField(hints []string) string {
	if len(hints) <= 1 {
		return `"hint": ` + quote(strings.Join(hints, ""))
	}
	lines := make([]string, len(hints))
	for i, hint := range hints {
		lines[i] = "    " + quote(hint)
	}
	return "\"hints\": [\n" + strings.Join(lines, ",\n") + "\n  ]"
}

func (p Par) field() string {
	if p == (Par{}) {
		return ""
	}
	return fmt.Sprintf(`"par": {"pieces": %d, "seconds": %d}`, p.Pieces, p.Seconds)
}

func placeFields(p image.Point) string { return fmt.Sprintf(`"x": %d, "y": %d`, p.X, p.Y) }

func (p Piece) fields() string {
	return `"object": ` + quote(p.Object) + optional("length", p.Length, 1)
}

func (r Row) fields() string {
	s := fmt.Sprintf(`"object": %s, "x": %d, "y": %d`, quote(r.Object), r.X, r.Y) + optional("length", r.Length, 1)
	if r.Facing == Left {
		s += `, "facing": "left"`
	}
	return s + optional("beat", r.Beat, 0)
}

func (r Rival) fields() string {
	s := fmt.Sprintf(`"character": %s, "mind": %s, "x": %d, "y": %d`, quote(r.Character), quote(r.Mind), r.X, r.Y)
	return s + optional("delay", r.Delay, 0) + optional("rank", r.Rank, 0)
}

func optional(key string, n, usual int) string {
	if n == usual {
		return ""
	}
	return fmt.Sprintf(", %q: %d", key, n)
}

func quote[Text ~string](s Text) string {
	quoted, _ := json.Marshal(s) // a string always can be
	return string(quoted)
}
