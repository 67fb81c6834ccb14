package level

import (
	"encoding/binary"
	"image"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// pond returns what testdata/level-v1.json holds.
func pond() *Level {
	return &Level{
		Title: "Café Pond", Hints: []string{"Salt the path, then bridge the pond."},
		Width: 20, Height: 12, Light: Day, Dark: Night,
		Bank:   []Piece{{Salt, 1}, {Plank, 3}, {Glue, 1}, {Crossbow, 1}, {Vines, 3}},
		Rivals: []Rival{{Character: InkSnail, Mind: Racer, X: 8, Y: 10, Delay: 60, Rank: 2}},
		Rows: []Row{
			row(Spawn, 1, 10, 1), row(Flag, 18, 10, 1),
			row(Earth, 0, 11, 11), row(Water, 11, 11, 4), row(Earth, 15, 11, 5), row(Tree, 10, 10, 4),
			{Object: FireBeetle, X: 16, Y: 10, Length: 1, Facing: Left, Beat: 1},
		},
	}
}

func row(o Object, x, y, length int) Row { return Piece{o, length}.At(x, y, Right) }

func TestLevelIsReadHoweverItWasSaved(t *testing.T) {
	text := sample(t, "level-v1.json")
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+text)))
	for name, variant := range map[string]string{
		"as written": text,
		"BOM":        "\uFEFF" + text,
		"CRLF":       strings.ReplaceAll(text, "\n", "\r\n"),
		"one line":   strings.ReplaceAll(text, "\n", ""),
		"UTF-16":     string(wide),
		"no version": strings.Replace(text, `"version": 1,`, "", 1),
		"decimals":   strings.Replace(text, "20", "20.0", 1),
		"other case": strings.NewReplacer("object", "OBJECT", "left", "Left", "fire-beetle", "Fire Beetle", "ink-snail", "INK_SNAIL").Replace(text),
	} {
		if got, err := Parse("pond.json", []byte(variant)); !reflect.DeepEqual(got, pond()) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	if got := string(pond().Encode()); got != text {
		t.Errorf("written as\n%s", got)
	}
}

func TestMistakeNamesLineAndFix(t *testing.T) {
	text := strings.ReplaceAll(sample(t, "level-v1.json"), "\n", "\r\n")
	for _, tt := range []struct{ old, new, want string }{
		{text, "", `1: this is not a Snizard file; one starts with {"version": 1,`},
		{`"version": 1`, `"version": 2, "moons": 3`, "2: version 2 is unknown; this Snizard reads version 1"},
		{`12,`, `12`, `7: invalid character '"' after object key:value pair; look for a missing or extra comma, quote or bracket here or just before`},
		{`"day"`, `[[[[[[[[[]]]]]]]]]`, "7: too many brackets inside each other; a row is one { } in a [ ]"},
		{`"hint"`, `"hnit"`, `4: unknown field "hnit"; did you mean hint?`},
		{`"hint"`, `"Title"`, `4: "title" is given twice; remove one`},
		{`"width": 20,`, ``, `1: "width" is missing; add it`},
		{`20`, `"20"`, `5: "width" must be a small whole number without quotes, such as 96`},
		{`"hint"`, `"hints"`, `4: "hints" must be a list in [ ]`},
		{`"light"`, `"hints": [7], "light"`, "7: a hint must be text in double quotes"},
		{`"light"`, `"world": "cavren", "light"`, `7: unknown world "cavren"; did you mean cavern?`},
		{`"light"`, `"par": {"pieces": 8, "seconds": 9}, "light"`, "7: the par for pieces is 8; make it 0 to 7"},
		{`"light"`, `"marks": [{"x": 10, "y": 9}], "light"`, "7: the mark at 10,9 is inside the tree; move it to a free tile"},
		{`"light"`, `"spare": [{"object": "plank"}], "light"`, "7: the spare plank is not in the bank; list it there too, with the same length"},
		{`20`, `97`, "5: the width is 97; make it 20 to 96"},
		{`12`, `37`, "6: the height is 37; make it 12 to 36"},
		{`"day"`, `7`, `7: "light" must be text in double quotes`},
		{`Café Pond`, strings.Repeat("é", 25), "3: the title has 25 characters; cut it to 24"},
		{`Café Pond`, `a\nb`, "3: the title has a line break or a control character; remove it"},
		{`{"object": "salt"}`, `"salt"`, `10: expected an entry such as {"object": ...}`},
		{`"salt"`, `"flag"`, "10: a bank cannot hold a flag; remove it"},
		{`"length": 3`, `"length": 9`, "11: the length is 9; make it 1 to 8"},
		{`{"object": "salt"},`, strings.Repeat(`{"object": "salt"},`, 4), "9: the size of the bank is 8; make it 0 to 7"},
		{`"rank": 2`, `"rank": 4`, "17: the rank is 4; make it 1 to 3"},
		{`racer`, `master`, "17: the ink-snail is not its clan's master; make it the slug"},
		{`racer`, `genius`, `17: unknown mind "genius"; choose from follower, pathfinder, racer, master`},
		{`"x": 8`, `"x": 10`, "17: the ink-snail at 10,10 is inside the tree; move it to a free tile"},
		{`60`, `-1`, "17: the delay is -1; make it 0 to 3600"},
		{`"spawn"`, `"spwan"`, `20: unknown object "spwan"; did you mean spawn?`},
		{`"spawn"`, `"coin"`, "19: there is no spawn; add one"},
		{`"x": 18`, `"x": 20`, "21: the flag at 20,10 is off the map; x goes from 0 to 19 and y from 0 to 11"},
		{`"x": 18`, `"length": 2, "x": 18`, "21: a flag is one tile; remove its length"},
		{`"length": 11`, `"length": 12`, "23: the water overlaps the earth at 11,11; move or shorten one"},
		{`"length": 5`, `"length": 6`, "24: the earth at 15,11 runs off the map; cut its length to 5"},
		{`"length": 5`, `"length": 0`, "24: the length is 0; make it 1 to 96"},
		{`"fire-beetle"`, `"fan"`, "26: only minions walk; remove the beat of the fan"},
		{`"tree", "x": 10, "y": 10, "length": 4`, `"flag", "x": 10, "y": 10`, "25: there is already a flag at 18,10; remove one"},
	} {
		_, err := Parse("pond.json", []byte(strings.Replace(text, tt.old, tt.new, 1)))
		if want := "pond.json:" + tt.want; err == nil || err.Error() != want {
			t.Errorf("with %s:\n got %v\nwant %s", tt.new, err, want)
		}
	}
}

func TestAllMistakesAreListedInOrder(t *testing.T) {
	text := strings.NewReplacer(`"left"`, `"up"`, `"x": 18`, `"x": 99`, `"glue"`, `"gloo"`).Replace(sample(t, "level-v1.json"))
	_, err := Parse("p", []byte(text))
	if err == nil {
		t.Fatal("no error")
	}
	var places []string
	for line := range strings.Lines(err.Error()) {
		places = append(places, strings.Fields(line)[0])
	}
	if got := strings.Join(places, " "); got != "p:12: p:21: p:26:" {
		t.Errorf("got\n%v", err)
	}
}

func TestLimits(t *testing.T) {
	crowded := pond()
	for len(crowded.Rows) <= MaxRows {
		crowded.Rows = append(crowded.Rows, row(Coin, 0, 0, 1))
	}
	if err := crowded.Check(); err == nil || err.Error() != "the number of rows is 513; make it 0 to 512" {
		t.Errorf("513 rows: %v", err)
	}
	crowded.Rows = crowded.Rows[:38]
	if _, err := Parse("p", crowded.Encode()); err == nil || !strings.HasSuffix(err.Error(), "p: and 10 more") {
		t.Errorf("30 mistakes: %v", err)
	}
	if _, err := Parse("p", append(pond().Encode(), strings.Repeat(" ", MaxFileSize)...)); err == nil {
		t.Error("a file over the limit was read")
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample(f, "level-v1.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := Parse("f", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f") {
				t.Errorf("%q does not name the file", err)
			}
			return
		}
		if again, err := Parse("f", l.Encode()); !reflect.DeepEqual(again, l) {
			t.Errorf("%+v came back as %+v, %v", l, again, err)
		}
	})
}

func TestEveryFieldIsWrittenAndReadBack(t *testing.T) {
	l := pond()
	l.Hints, l.World, l.Scene, l.Lend, l.Par = []string{"Look up.", "Higher."}, Tower, "duel", Slug, Par{2, 30}
	l.Spare, l.Marks, l.Stations = []Piece{{Plank, 3}}, []image.Point{{3, 4}}, []image.Point{{5, 10}}
	l.Rivals = append(l.Rivals, Rival{Character: KingCobra, Mind: Master, X: 6, Y: 10})
	if got, err := Parse("p", l.Encode()); !reflect.DeepEqual(got, l) {
		t.Errorf("came back as %+v, %v", got, err)
	}
	for d, want := range map[Difficulty]int{Easy: 6, Normal: 5, Hard: 4} {
		if got := len(l.On(d).Bank); got != want {
			t.Errorf("the bank on %v has %d pieces, want %d", d, got, want)
		}
	}
}
