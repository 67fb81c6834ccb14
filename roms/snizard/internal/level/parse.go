package level

import "cmp"

// Parse reads a level's file. The error lists every mistake on a line of its
// own, with the file's name, the line and the way to mend it.
func Parse(name string, data []byte) (*Level, error) {
	r := newReader(name)
	root, err := r.open(data)
	if err != nil {
		return nil, err
	}
	r.object(root, []string{"width", "height", "rows"}, []string{"version", "title", "hint", "light", "dark", "bank", "rivals"})
	l := &Level{
		Width:  r.number(root, "width", MaxWidth),
		Height: r.number(root, "height", MaxHeight),
		Title:  cmp.Or(r.text(root, "title", ""), "Untitled"),
		Hint:   r.text(root, "hint", ""),
		Light:  choice(r, root, "light", Day, Night),
		Dark:   choice(r, root, "dark", Night, Day),
	}
	// An entry that was misread is left out, so that it is blamed only once.
	var lines struct{ rows, bank, rivals []int }
	before := r.complaints
	l.Rows, lines.rows = entries(r, root, "rows", r.row)
	_, hasRows := root.field("rows")
	allRows := hasRows && r.complaints == before
	l.Bank, lines.bank = entries(r, root, "bank", r.piece)
	l.Rivals, lines.rivals = entries(r, root, "rivals", r.rival)
	for _, f := range l.faults(allRows) {
		line := root.lineOf(f.field)
		if f.index != noEntry {
			line = map[string][]int{"rows": lines.rows, "bank": lines.bank, "rivals": lines.rivals}[f.field][f.index]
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
		Mind:      choice(r, v, "mind", Minds()...),
		X:         r.number(v, "x", 0),
		Y:         r.number(v, "y", 0),
		Delay:     r.number(v, "delay", 0),
		Rank:      r.number(v, "rank", 0),
	}
}
