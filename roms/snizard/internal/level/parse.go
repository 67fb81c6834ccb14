package level

import (
	"cmp"
	"image"
	"strings"
)

// Parse reads a level's file. The error lists every mistake on a line of its
// own, with the file's name, the line and the way to mend it.
func Parse(name string, data []byte) (*Level, error) {
	r := newReader(name)
	root, err := r.open(data)
	if err != nil {
		return nil, err
	}
	r.object(root, []string{"width", "height", "rows"}, []string{
		"version", "title", "hint", "hints", "world", "scene", "light", "dark", "lend", "par", "bank", "spare", "rivals", "marks", "stations",
	})
	l := &Level{
		Width:  r.number(root, "width", MaxWidth),
		Height: r.number(root, "height", MaxHeight),
		Title:  cmp.Or(r.text(root, "title", ""), "Untitled"),
		Hints:  r.hints(root),
		World:  optionalChoice(r, root, "world", Worlds()...),
		Scene:  normalName(r.text(root, "scene", "")),
		Lend:   optionalChoice(r, root, "lend", Characters()...),
		Par:    r.par(root),
		Light:  choice(r, root, "light", Day, Night),
		Dark:   choice(r, root, "dark", Night, Day),
	}
	// An entry that was misread is left out, so that it is blamed only once.
	lines := map[string][]int{}
	before := r.complaints
	l.Rows, lines["rows"] = entries(r, root, "rows", r.row)
	_, hasRows := root.field("rows")
	allRows := hasRows && r.complaints == before
	l.Bank, lines["bank"] = entries(r, root, "bank", r.piece)
	l.Rivals, lines["rivals"] = entries(r, root, "rivals", r.rival)
	l.Spare, lines["spare"] = entries(r, root, "spare", r.piece)
	l.Marks, lines["marks"] = entries(r, root, "marks", r.place)
	l.Stations, lines["stations"] = entries(r, root, "stations", r.place)
	for _, f := range l.faults(allRows) {
		line := root.lineOf(f.field)
		if f.index != noEntry {
			line = lines[f.field][f.index]
		}
		r.complain(line, "%s", f.text)
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	return l, nil
}

// entries returns the sound entries of a list, and the line of each.
func entries[T any](r *reader, v value, key string, read func(value) T) (sound []T, lines []int) {
	for _, item := range r.list(v, key) {
		before := r.complaints
		if entry := read(item); r.complaints == before {
			sound, lines = append(sound, entry), append(lines, item.line)
		}
	}
	return sound, lines
}

func (r *reader) row(v value) Row {
	r.object(v, []string{"object", "x", "y"}, []string{"length", "facing", "beat"})
	row := Row{
		Object: choice(r, v, "object", Objects()...),
		X:      r.number(v, "x", 0),
		Y:      r.number(v, "y", 0),
		Length: r.number(v, "length", 1),
		Beat:   r.number(v, "beat", 0),
	}
	if choice(r, v, "facing", "right", "left") == "left" {
		row.Facing = Left
	}
	return row
}

func (r *reader) piece(v value) Piece {
	r.object(v, []string{"object"}, []string{"length"})
	return Piece{choice(r, v, "object", Objects()...), r.number(v, "length", 1)}
}

func (r *reader) rival(v value) Rival {
	r.object(v, []string{"character", "x", "y"}, []string{"mind", "delay", "rank"})
	return Rival{
		Character: choice(r, v, "character", Characters()...),
		Mind:      choice(r, v, "mind", append(Minds(), Master)...),
		X:         r.number(v, "x", 0),
		Y:         r.number(v, "y", 0),
		Delay:     r.number(v, "delay", 0),
		Rank:      r.number(v, "rank", 0),
	}
}

func (r *reader) place(v value) image.Point {
	r.object(v, []string{"x", "y"}, nil)
	return image.Pt(r.number(v, "x", 0), r.number(v, "y", 0))
}

func (r *reader) par(root value) Par {
	v, ok := root.field("par")
	if !ok {
		return Par{}
	}
	r.object(v, []string{"pieces", "seconds"}, nil)
	return Par{r.number(v, "pieces", 0), r.number(v, "seconds", 0)}
}

// hints reads "hint" as the first step, and "hints" as those after it.
func (r *reader) hints(root value) (steps []string) {
	if hint := r.text(root, "hint", ""); hint != "" {
		steps = append(steps, hint)
	}
	for _, item := range r.list(root, "hints") {
		text, ok := item.token.(string)
		if !ok {
			r.complain(item.line, "a hint must be text in double quotes")
		} else if step := strings.TrimSpace(text); step != "" {
			steps = append(steps, step)
		}
	}
	return steps
}

// optionalChoice is a choice that is empty if its field is absent.
func optionalChoice[Name ~string](r *reader, v value, key string, names ...Name) Name {
	if _, ok := v.field(key); !ok {
		return ""
	}
	return choice(r, v, key, names...)
}
