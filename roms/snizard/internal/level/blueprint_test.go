package level

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func place(t *testing.T, b *Blueprint, rows ...Row) {
	t.Helper()
	for _, r := range rows {
		if err := b.Place(r); err != nil {
			t.Fatalf("placing %v: %v", r, err)
		}
	}
}

func reason(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func TestRuneStoneWardsTheTilesAroundIt(t *testing.T) {
	l := pond()
	l.Rows = append(l.Rows, row("rune-stone", 4, 4, 2))
	warded := image.Rect(3, 3, 7, 6)
	for _, p := range slices.Concat(row(Coin, 0, 3, 9).Cells(), row(Vines, 6, 7, 7).Cells()) {
		err := l.CanPlace(row(Plank, p.X, p.Y, 1), nil)
		if refused := err != nil && err.Error() == "too close to the rune stone"; refused != p.In(warded) {
			t.Errorf("a plank at %v: %v", p, err)
		}
	}
}

func TestRefusalSaysWhy(t *testing.T) {
	for _, tt := range []struct {
		row  Row
		want string
	}{
		{row(Salt, 3, 10, 1), ""},
		{row(Salt, 2, 10, 1), "too close to the start"},
		{row(Plank, 15, 9, 3), "too close to the flag"},
		{row(Plank, 15, 8, 3), ""},
		{row(Salt, 7, 10, 1), "too close to a rival"},
		{row(Plank, 18, 3, 3), "that is off the map"},
		{row(Vines, 4, 1, 3), "that is off the map"},
		{row(Vines, 4, 2, 3), ""},
		{row(Plank, 8, 7, 3), "blocked by the tree"},
		{row(Salt, 4, 9, 1), "it needs a floor, or glue beside it"},
		{row(Salt, 12, 10, 1), "it needs a floor, or glue beside it"},
		{row(Glue, 12, 10, 1), "it needs something to stick to"},
		{row(Glue, 11, 8, 1), ""},
		{row(Spike, 4, 10, 1), "you have none of those left"},
		{row(Plank, 4, 4, 4), "you have none of those left"},
	} {
		b := NewBlueprint(pond(), nil)
		if asked, got := reason(b.CanPlace(tt.row)), reason(b.Place(tt.row)); got != tt.want || asked != got {
			t.Errorf("%v: CanPlace says %q and Place %q, want %q", tt.row, asked, got, tt.want)
		}
		if _, there := b.At(tt.row.X, tt.row.Y); there != (tt.want == "") {
			t.Errorf("%v: on the map is %t", tt.row, there)
		}
	}
}

func TestNothingIsLeftHanging(t *testing.T) {
	b := NewBlueprint(pond(), nil)
	place(t, b, row(Plank, 3, 4, 3), row(Glue, 6, 4, 1), row(Crossbow, 7, 4, 1))
	for _, tt := range []struct {
		name string
		err  error
		want string
	}{
		{"remove the glue", b.Remove(6, 4), "the crossbow would fall"},
		{"remove the plank", b.Remove(4, 4), "the crossbow would fall"},
		{"move the plank", b.Move(4, 4, row(Plank, 3, 1, 3)), "the crossbow would fall"},
		{"remove the tree", b.Remove(10, 8), "that is part of the level"},
		{"remove the air", b.Remove(0, 0), "nothing of yours is there"},
		{"turn the crossbow", b.Move(7, 4, Piece{Crossbow, 1}.At(7, 4, Left)), ""},
		{"slide the plank under the glue", b.Move(4, 4, row(Plank, 4, 5, 3)), ""},
	} {
		if got := reason(tt.err); got != tt.want {
			t.Errorf("%s: %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestBankIsSpentBeforeInventory(t *testing.T) {
	b := NewBlueprint(pond(), []Object{Spike, Salt})
	place(t, b, row(Salt, 3, 10, 1), row(Salt, 4, 10, 1))
	if bank, own := b.Used(); !bank[0] || !slices.Equal(own, []bool{false, true}) {
		t.Errorf("two salts use %v and %v", bank, own)
	}
	if b.Place(row(Salt, 5, 10, 1)) == nil {
		t.Error("placed a third salt")
	}
	if err := b.Remove(3, 10); err != nil {
		t.Fatal(err)
	}
	if bank, own := b.Used(); !bank[0] || own[1] {
		t.Errorf("one salt uses %v and %v", bank, own)
	}
}

func TestLoadDropsOnlyWhatCannotStay(t *testing.T) {
	b := NewBlueprint(pond(), nil)
	sold := row(Spike, 4, 10, 1)
	dropped := b.Load(Layout{[]Row{row(Crossbow, 8, 7, 1), sold, row(Glue, 9, 7, 1)}})
	if !slices.Equal(dropped, []Row{sold}) || len(b.Layout().Rows) != 2 {
		t.Errorf("dropped %v and kept %v", dropped, b.Layout())
	}
}

func TestEveryEditCanBeSavedAndUndone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	l := pond()
	b := NewBlueprint(l, nil)
	var before [][]Row
	for range 3000 {
		was := b.Layout().Rows
		x, y := random.IntN(l.Width), random.IntN(l.Height)
		var err error
		switch n := random.IntN(100); {
		case n < 60 || len(was) == 0:
			err = b.Place(l.Bank[n%len(l.Bank)].At(x, y, Right))
		case n < 90:
			r := was[n%len(was)]
			err = b.Move(r.X, r.Y, r.Piece().At(x, y, Left))
		case n < 99:
			r := was[n%len(was)]
			err = b.Remove(r.X, r.Y)
		default:
			b.Clear()
		}
		if !slices.Equal(was, b.Layout().Rows) {
			if err != nil {
				t.Fatalf("%v changed in spite of %q", was, err)
			}
			before = append(before, was)
		}
		if dropped := NewBlueprint(l, nil).Load(b.Layout()); len(dropped) > 0 {
			t.Fatalf("%v loads without %v", b.Layout(), dropped)
		}
	}
	for _, want := range slices.Backward(before) {
		if !b.Undo() || !slices.Equal(b.Layout().Rows, want) {
			t.Fatalf("undo gave %v, want %v", b.Layout(), want)
		}
	}
	if b.Undo() {
		t.Error("undid more than was done")
	}
}
