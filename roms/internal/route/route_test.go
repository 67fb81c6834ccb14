package route_test

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
	"github.com/vconsole/vconsole/roms/internal/route"
)

const rules = `<game title="Test" clip="clip.play">
<key name="left" keys="Left"/> <key name="right" keys="Right"/> <key name="jump" keys="Up Space"/>
<key name="up" keys="Up"/> <key name="west" keys="A"/> <key name="east" keys="D"/>
<entity name="hero" player="true" size="10 14"><fall/><run/><jump/></entity>
<entity name="friend" player="true" size="10 14"><fall/><run left="west" right="east"/></entity>
<entity name="rock" tile="true" solid="true"/>
<entity name="door" tile="true"/>
<entity name="ferry" size="32 8" solid="top"><path points="12 0" wait="10"/></entity>
<entity name="slab" solid="true"><drag/></entity>
<legend>h=hero f=friend #=rock D=door -=ferry s=slab</legend>
`

func gameOf(t *testing.T, clip string, levels ...string) *engine.Game {
	t.Helper()
	text := rules
	for _, rows := range levels {
		text += `<level awake="true"><rows>` + rows + `</rows><win when="touch(hero, door)"/></level>`
	}
	g, err := load.Game(fstest.MapFS{"g/game.xml": {Data: []byte(text + "</game>")}, "g/clip.play": {Data: []byte(clip)}}, "g")
	if err != nil {
		t.Fatal(err)
	}
	return g
}

const (
	pits = `
		......................
		h.......#............D
		####...####...###..###`
	detour = `
		....................D
		....#################
		.....................
		##...................
		...............h.....
		#####################`
	ferry = `
		h...................D
		###.-.............###`
	pair = `
		..........s.........
		h....f.............D
		####################`
	walled = `
		......#..
		......#..
		......#..
		......#..
		h.....#.D
		#########`
)

func TestReachWins(t *testing.T) {
	for _, tt := range []struct {
		name, rows string
		goal       route.Goal
	}{
		{"over pits", pits, route.Goal{X: 21, Y: 1}},
		{"by going away first", detour, route.Goal{X: 20, Y: 0}},
		{"by waiting for a ferry", ferry, route.Goal{X: 20, Y: 0, Period: 400}},
	} {
		r := route.New(gameOf(t, "", tt.rows), 1)
		r.Wait(100) // the ferry has left
		tt.goal.Until = route.Cleared
		r.Reach(tt.goal)
		r.Next()
		if r.Err() != nil || r.Phase != engine.Finished {
			t.Errorf("%s: phase %d, error %v", tt.name, r.Phase, r.Err())
		}
	}
}

func TestScriptReplays(t *testing.T) {
	r := route.New(gameOf(t, "", pits, pair), 7)
	r.Reach(route.Goal{X: 21, Y: 1, Until: route.Cleared})
	r.Next()
	r.Reach(route.Goal{X: 8, Y: 1, Player: 1, Keys: []string{"west|east"}})
	if hero, friend := r.World.Player(0).Pos, r.World.Player(1).Pos; hero[engine.X]/engine.Tile != 0 || friend[engine.X]/engine.Tile != 8 {
		t.Errorf("the players are at %v and %v, want columns 0 and 8", hero, friend)
	}
	slab := &r.World.Entities[0]
	r.PointAt(slab)
	r.Button(true)
	r.Wait(2)
	r.Point(250, 100)
	r.Hold(20, "right", "jump", "up", "west")
	r.Button(false)
	r.Wait(3)
	slab = &r.World.Entities[0]
	if r.Err() != nil || slab.Pos == slab.Home {
		t.Fatalf("the slab is at %v, from %v; error %v", slab.Pos, slab.Home, r.Err())
	}

	script := r.Script("platformer:test")
	p := engine.NewProjector(gameOf(t, script, pits, pair))
	for range r.Frame() {
		p.Step()
	}
	if !reflect.DeepEqual(p.World.State, r.World.State) {
		t.Errorf("the replay ends at\n%+v, want\n%+v", p.World.State, r.World.State)
	}
	changes := map[string]int{}
	for _, line := range strings.Split(script, "\n") {
		if words := strings.Fields(line); len(words) == 3 {
			changes[words[0]]++
			if changes[words[0]] > 4 {
				t.Errorf("frame %s has more than three keys and a button", words[0])
			}
		}
	}
}

func TestErrorsSayWhyAndStop(t *testing.T) {
	for _, tt := range []struct {
		rows string
		play func(*route.Recorder)
		want string
	}{
		{walled, func(r *route.Recorder) { r.Reach(route.Goal{X: 8, Y: 4}) }, "every move has been tried; the nearest was tile 5,4"},
		{pits, func(r *route.Recorder) { r.Reach(route.Goal{X: 21, Y: 1, Budget: 2}) }, "the budget of 2 states is spent"},
		{pits, func(r *route.Recorder) { r.Reach(route.Goal{Keys: []string{"fly"}}) }, `no key named "fly"`},
		{pits, func(r *route.Recorder) { r.Reach(route.Goal{Player: 1}) }, "player 1 is not in play"},
		{pits, func(r *route.Recorder) { r.Hold(200, "right") }, "a life was lost"},
		{pits, func(r *route.Recorder) { r.Next() }, "has not been cleared"},
	} {
		r := route.New(gameOf(t, "", tt.rows), 1)
		tt.play(r)
		frame := r.Frame()
		r.Wait(5)
		if r.Err() == nil || !strings.Contains(r.Err().Error(), tt.want) || r.Frame() != frame {
			t.Errorf("error %v, and %d more frames; want %q and none", r.Err(), r.Frame()-frame, tt.want)
		}
	}
}
