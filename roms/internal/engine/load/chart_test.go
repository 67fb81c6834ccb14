package load

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

const chartedGame = `<game save="spot"><key name="left" keys="A"/><key name="right" keys="D"/><key name="map" keys="M"/>
<entity name="hero" player="true"><run speed="4" accel="4" brake="4"/></entity> <legend>@=hero</legend>
<level name="west" size="40 12" camera="rooms"><rows>@</rows>
  <room at="0 0" title="Hall"/><room at="1 0" title="Stairs"/><exit when="x = 39" to="door"/></level>
<level name="east" size="20 12" gravity="1 0"><rows>@</rows>
  <room at="0 0" title="Attic"/><entrance name="door" at="1 0"/><win when="sideways and time > 1"/></level>
<chart when="x > 20"><part level="west" at="0 0"/><part level="east" at="2 0"/></chart></game>`

func loadCharted(old, with string) (*engine.Game, error) {
	return Game(fstest.MapFS{FileName: {Data: []byte(strings.Replace(chartedGame, old, with, 1))}}, ".")
}

func TestAChartFillsInAndIsSaved(t *testing.T) {
	g, err := loadCharted("", "")
	if err != nil {
		t.Fatal(err)
	}
	right, chart := engine.Input{Held: 1 << g.Key("right")}, engine.Input{Pressed: 1 << g.Key("map")}
	s := engine.NewSession(g, 1)
	s.Begin(0)
	run := func(frames int, in engine.Input) {
		for range frames {
			s.Step(in)
		}
	}
	run(engine.CardFrames, engine.Input{})
	run(1, chart)
	run(200, right)
	check.Equal(t, "frames played behind the chart", s.World.Frame, 0)
	check.Equal(t, "the key shows it", s.ShowsChart(), true)
	check.Equal(t, "rooms visited at first", len(s.Visits), 1)
	run(1, chart)
	check.Equal(t, "the key hides it", s.ShowsChart(), false)
	run(90, right)
	check.Equal(t, "its condition shows it", s.ShowsChart(), true)
	run(80, right)
	check.Equal(t, "the room past the exit", s.World.Room().Title.In(""), "Attic")

	s, err = engine.Restore(g, s.Save())
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "a save has the stairs", s.HasVisited(g.Levels[0], &g.Levels[0].Rooms[1]), true)
	run(2*engine.Second, engine.Input{})
	check.Equal(t, "sideways gravity wins", s.Phase, engine.Cleared)
}

func TestMistakesInRoomsAndCharts(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{`at="1 0" title`, `at="2 0" title`, "outside the level"},
		{`at="1 0" title`, `at="0 0" title`, "another room is there"},
		{`"east" at="2 0"`, `"east" at="1 0"`, "two rooms lie at 1 0"},
		{`"east" at="2 0"`, `"east" at="15 0"`, "off the chart"},
		{`<room at="0 0" title="Attic"/>`, ``, "nothing to chart"},
		{`to="door"`, `to="dor"`, "door"},
		{`<exit when="x = 39" to="door"/>`, ``, "cannot be won"},
		{`</chart>`, `</chart><chart/>`, "one <chart>"},
	} {
		if _, err := loadCharted(c.old, c.with); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: error %v, want %q", c.with, err, c.want)
		}
	}
}
