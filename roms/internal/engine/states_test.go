package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

const boss = `<entity name="a" health="6" tags="foe"><fall/>
  <on every="10" when="health > 3"><hurt/></on>
  <state name="stroll" until="health &lt;= 3"><patrol speed="1"/></state>
  <state name="roar" for="5" size="16 24"><on event="start"><set counter="n" to="n + 1"/></on></state>
  <state name="charge" for="5" next="roar"/>
</entity>`

func TestStatesReadAsAList(t *testing.T) {
	r := start(t, boss+level("", "............ h.........a. ############"))
	r.expect("count(a) = 1 and count(a-stroll) = 1 and count(foe) = 1")
	r.until(0, r.holds("count(a-roar) = 1"))
	check.Equal(t, "the frame of the third hurt", r.World.Frame, 30)
	r.expect("count(a) = 1 and count(a-stroll) = 0 and count(foe) = 1 and health(a) = 3")
	box := r.World.Box(r.the("a-roar"))
	check.Equal(t, "its height", box.Max[Y]-box.Min[Y], 24*Pixel)
	r.hold(0, 5)
	r.expect("count(a-charge) = 1 and n = 1")
	r.hold(0, 6)
	r.expect("count(a-roar) = 1 and n = 2 and health(a) = 3")
}

func TestAnHeirHasStatesOfItsOwn(t *testing.T) {
	r := start(t, boss+`<entity name="b" like="a"><state name="stroll"><on after="2"><go state="charge"/></on></state></entity>`+level("", "...... h....b ######"))
	r.hold(0, 2)
	r.expect("count(b-charge) = 1 and count(a) = 0")
}

func TestMistakesInStates(t *testing.T) {
	for change, want := range map[[2]string]string{
		{`next="roar"`, `next="raor"`}:       "no state of that name",
		{`name="charge"`, `name="roar"`}:     `already a state named "roar"`,
		{`size="16 24"`, `szie="16 24"`}:     "size",
		{`<patrol speed="1"/>`, `<patorl/>`}: "patrol",
		{`for="5" next`, `next`}:             "needs for= or until=",
	} {
		_, err := load.Game(folderOf(gameXML("", strings.Replace(boss, change[0], change[1], 1)+level("", "h #"))), ".")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s: got %v, want %q", change[1], err, want)
		}
	}
}

func TestAGameInSeveralFiles(t *testing.T) {
	open := func(wood, cave string) (*Game, error) {
		files := folderOf(gameXML("", level(`name="first"`, "h #")+`<include file="Levels\wood.xml"/>`+level(`name="last"`, "h #")))
		files["levels/wood.xml"], files["levels/cave.xml"] = &fstest.MapFile{Data: []byte(wood)}, &fstest.MapFile{Data: []byte(cave)}
		return load.Game(files, ".")
	}
	wood, cave := "\uFEFF<game>\r\n"+level(`name="wood"`, "h #")+`<include file="levels/cave.xml"/></game>`, "<game>\n\n"+level(`name="cave"`, "h #")+"</game>"
	g, err := open(wood, cave)
	check.Must(t, err)
	check.Equal(t, "the levels", fmt.Sprintf("%s %s %s", g.Levels[1].Name, g.Levels[2].Name, g.Levels[3].Name), "wood cave last")

	for broken, want := range map[string]string{
		strings.Replace(cave, "#", "?", 1):                 "levels/cave.xml:4: '?' is not in the legend",
		"<game>\n<levle/></game>":                          "levels/cave.xml:2: <game> cannot hold <levle>",
		"<game>\n<level>":                                  "levels/cave.xml:2: this is not well-formed",
		`<game title="x"/>`:                                "levels/cave.xml:1: an included file",
		`<game><include file="levels/wood.xml"/></game>`:   "include each file once",
		`<game><include file="../other/game.xml"/></game>`: "outside its folder",
	} {
		if _, err := open(wood, broken); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", broken, err, want)
		}
	}
}
