package engine_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// In each level, Right wins. In the meadow, Left is a secret exit.
const journey = `
<opening><page text="one"/><page text="two"/></opening>
<ending><page text="the end"/></ending>
<level name="meadow"><rows>..h..
#####</rows><story><page text="before"/></story>
  <win when="x > 2"/><win when="x &lt; 2" next="treetop"><story><page text="secret"/></story></win></level>
<level name="tunnel"><rows>..h..
#####</rows><win when="x > 2"/></level>
<level name="cave"><rows>..h..
#####</rows><win when="x > 2" next="end"/></level>
<level name="treetop"><rows>..h..
#####</rows><win when="x > 2" next="cave"/></level>`

const journeyMap = `<worldmap picture="map.png">
<stop level="meadow" at="40 140"/><stop level="cave" at="120 140"/><stop level="treetop" at="44 60"/></worldmap>`

func loadWithMap(body string) (*Game, error) {
	var picture bytes.Buffer
	png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8)))
	files := folderOf(gameXML(`lives="1"`, body))
	files["map.png"] = &fstest.MapFile{Data: picture.Bytes()}
	return load.Game(files, ".")
}

// press waits a little, gives one frame's input, and says where that has led.
func (r *rig) press(in Input) string {
	r.hold(0, 30)
	r.Step(in)
	return r.whereabouts()
}

func (r *rig) whereabouts() string {
	switch level := r.Game.Levels[r.Level].Name; r.Phase {
	case Telling:
		return "page " + r.Page().Text.In("")
	case OnMap:
		return "stop " + level
	case Finished:
		return "finished"
	default:
		return "level " + level
	}
}

func (r *rig) win(key uint32) string {
	r.until(key, r.in(Cleared))
	r.until(0, func() bool { return r.Phase != Cleared })
	return r.whereabouts()
}

var (
	enter             = Input{Start: true}
	west, east, north = Input{Step: Steps[0]}, Input{Step: Steps[1]}, Input{Step: Steps[2]}
)

func TestAJourneyOverTheMap(t *testing.T) {
	g, err := loadWithMap(journey + journeyMap)
	check.Must(t, err)
	r := &rig{Session: NewSession(g, 1), t: t}
	got := []string{r.press(enter), r.press(enter), r.press(enter), r.press(east), r.press(enter), r.press(enter), r.win(keyRight), r.win(keyRight)}
	check.Equal(t, "the way to the cave", strings.Join(got, ", "),
		"page one, page two, stop meadow, stop meadow, page before, level meadow, level tunnel, stop cave")

	got = []string{r.press(west), r.press(north), r.press(enter), r.win(keyLeft), r.press(enter)}
	check.Equal(t, "back for the secret", strings.Join(got, ", "), "stop meadow, stop meadow, level meadow, page secret, stop treetop")

	r.Session, err = Restore(g, r.Save())
	check.Must(t, err)
	got = []string{r.whereabouts(), r.press(Input{Click: true, Start: true, Pointer: image.Pt(121, 130)}), r.press(enter), r.win(keyRight), r.press(enter)}
	check.Equal(t, "after a save", strings.Join(got, ", "), "stop treetop, stop cave, level cave, page the end, finished")
}

func TestAGameOverKeepsWhatIsUnlocked(t *testing.T) {
	g, err := loadWithMap(journey + journeyMap)
	check.Must(t, err)
	r := &rig{Session: NewSession(g, 1), t: t}
	r.Begin(0)
	r.win(keyRight)
	r.until(0, r.in(Playing))
	r.GiveUp()
	r.until(0, r.in(GameOver))
	r.Session, err = Restore(g, r.Continued().Save())
	check.Must(t, err)
	check.Equal(t, "the run that goes on", fmt.Sprint(r.whereabouts(), " ", r.Counter(Lives), r.Reach(0), r.Reach(2)), fmt.Sprint("stop meadow 1 ", Beaten, Locked))
}

func TestASaveFromBeforeTheMapHasItsWayOpen(t *testing.T) {
	before, err := loadWithMap(journey)
	check.Must(t, err)
	after, err := loadWithMap(journey + journeyMap)
	check.Must(t, err)
	old := NewSession(before, 1)
	old.Begin(2)
	s, err := Restore(after, old.Save())
	check.Must(t, err)
	check.Equal(t, "the levels", [...]Reach{s.Reach(0), s.Reach(2), s.Reach(3)}, [...]Reach{Beaten, Unlocked, Locked})
}

func TestMistakesInMapsAndStories(t *testing.T) {
	for change, want := range map[[2]string]string{
		{` next="treetop"`, ""}:                                      `no win leads to the level "treetop"`,
		{`level="cave"`, `level="caev"`}:                             "cave",
		{`level="cave"`, `level="meadow"`}:                           "has a stop already",
		{`at="44 60"`, `at="44 2"`}:                                  "y from 16 to 183",
		{`text="two"`, `text="` + strings.Repeat("word ", 60) + `"`}: "a page has 3",
	} {
		if _, err := loadWithMap(strings.Replace(journey+journeyMap, change[0], change[1], 1)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s: got %v, want %q", change[1], err, want)
		}
	}
}
