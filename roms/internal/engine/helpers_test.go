package engine_test

import (
	"strings"
	"testing"
	"testing/fstest"

	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/expr"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// The keys of every test game, in order.
const (
	keyLeft uint32 = 1 << iota
	keyRight
	keyJump
	keyUp
	keyDown
)

// basics is what every test game has. The hero is h; a test's own entities are a, b and c.
const basics = `
<key name="left" keys="Left"/><key name="right" keys="Right"/><key name="jump" keys="Space"/>
<key name="up" keys="Up"/><key name="down" keys="Down"/>
<counter name="n"/>
<entity name="ground" tile="true" solid="true"/>
<entity name="shelf" tile="true" solid="top"/>
<entity name="rise" tile="true" solid="true" slope="0 16"/>
<entity name="drop" tile="true" solid="true" slope="16 0"/>
<entity name="hero" player="true" size="12 14"><fall/><run/><jump/></entity>
<legend>#=ground -=shelf /=rise \=drop h=hero</legend>`

// gameXML wraps some entities and levels in the basics.
func gameXML(attributes, body string) string {
	legend := ""
	for _, name := range []string{"a", "b", "c"} {
		if strings.Contains(body, `<entity name="`+name+`"`) {
			legend += " " + name + "=" + name
		}
	}
	return "<game " + attributes + ">" + basics + body + "<legend>" + legend + "</legend></game>"
}

// level is one that never ends. Its rows are parted by spaces or new lines.
func level(attributes, rows string, more ...string) string {
	return "<level " + attributes + "><rows>" + strings.Join(strings.Fields(rows), "\n") + "</rows>" +
		strings.Join(more, "") + `<win when="0"/></level>`
}

func folderOf(xml string) fstest.MapFS { return fstest.MapFS{load.FileName: {Data: []byte(xml)}} }

func mustLoad(t testing.TB, xml string) *Game {
	t.Helper()
	g, err := load.Game(folderOf(xml), ".")
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// A rig plays a session.
type rig struct {
	*Session
	t    testing.TB
	held uint32
}

// start returns a game that is about to play its first frame.
func start(t testing.TB, body string) *rig {
	t.Helper()
	return startGame(t, mustLoad(t, gameXML("", body)), 1)
}

func startGame(t testing.TB, g *Game, seed uint64) *rig {
	r := &rig{Session: NewSession(g, seed), t: t}
	r.Step(Input{Start: true})
	r.until(0, r.in(Playing))
	return r
}

func (r *rig) hold(keys uint32, frames int) {
	for range frames {
		r.Step(Input{Held: keys, Pressed: keys &^ r.held})
		r.held = keys
	}
}

// until holds keys until something is so, which it must be soon.
func (r *rig) until(keys uint32, done func() bool) {
	r.t.Helper()
	for frames := 0; !done(); frames++ {
		if frames == 2000 {
			r.t.Fatalf("still waiting after %d frames, in phase %d", frames, r.Phase)
		}
		r.hold(keys, 1)
	}
}

func (r *rig) in(p Phase) func() bool { return func() bool { return r.Phase == p } }
func (r *rig) hero() *Entity          { return r.World.Player(0) }
func (r *rig) grounded() bool         { return r.World.Grounded(r.hero()) }
func (r *rig) feet() int              { return r.World.Box(r.hero()).Max[Y] }
func (r *rig) form() string           { return r.World.TypeOf(r.hero()).Name }

// the returns the first entity with a name that is awake.
func (r *rig) the(name string) *Entity {
	r.t.Helper()
	for i := range r.World.Entities {
		if e := &r.World.Entities[i]; r.World.TypeOf(e).Name == name {
			return e
		}
	}
	r.t.Fatalf("there is no %s", name)
	return nil
}

// value evaluates a condition in the world as it is.
func (r *rig) value(text string) int {
	r.t.Helper()
	x, err := scopeOf(r.Game).Parse(text)
	if err != nil {
		r.t.Fatalf("%s: %v", text, err)
	}
	return r.World.Peek(x, r.hero())
}

func (r *rig) expect(condition string) {
	r.t.Helper()
	if r.value(condition) == 0 {
		r.t.Errorf("in frame %d, %q does not hold; counters %v, hero %+v", r.World.Frame, condition, r.World.Counters, r.hero())
	}
}

func (r *rig) holds(condition string) func() bool {
	return func() bool { return r.value(condition) != 0 }
}

func scopeOf(g *Game) expr.Scope {
	return expr.Scope{Game: g, Select: func(word string) (Selector, error) {
		s := Selector{false}
		for _, t := range g.Types[1:] {
			s = append(s, t.Is(word))
		}
		return s, nil
	}}
}
