package engine_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

func TestKickedShellHitsAnotherFoe(t *testing.T) {
	r := start(t, walker+`<entity name="b"><fall/><on touch="hero"><turn to="away"/><become entity="c"/></on></entity>
		<entity name="c"><fall/><patrol speed="4"/><on touch="foe"><kill who="other"/></on></entity>`+
		level("", "h.b.......a #############"))
	r.until(keyRight, r.holds("count(c)"))
	r.until(0, r.holds("destroyed(a)"))
	check.Equal(t, "the shell's facing", r.the("c").Facing, 1)
}

func TestTurnThenLaunch(t *testing.T) {
	// It starts facing left, with the hero on its left.
	for to, facing := range map[string]int{"around": 1, "away": 1, "toward": -1, "left": -1, "right": 1} {
		r := start(t, `<entity name="a"><on event="start"><turn to="`+to+`"/><launch speed="2 -1"/></on></entity>`+level("", "h..a.. ######"))
		r.hold(0, 1)
		check.Equal(t, "speed after turning "+to, r.the("a").Vel, Vec{facing * 2 * Pixel, -Pixel})
	}
}

func TestConveyorMovesAPixelAFrame(t *testing.T) {
	r := start(t, `<entity name="a" tile="true" solid="true"><on touch="hero"><nudge who="other"/></on></entity>`+level("", "h..... aaaaaa"))
	r.hold(0, 5)
	from := r.hero().Pos
	r.hold(0, 20)
	check.Equal(t, "way", r.hero().Pos.Sub(from), Vec{20 * Pixel, 0})
}

func TestHealthShieldAndHealing(t *testing.T) {
	r := start(t, `<entity name="a" like="hero" health="3" immune="20">
		<on every="1" when="frame &lt; 30"><hurt/></on><on after="40"><shield frames="10"/><hurt/></on>
		<on after="60"><heal amount="9"/></on></entity>`+level("", "a #"))
	r.hold(0, 59)
	r.expect("health = 1")
	r.hold(0, 1)
	r.expect("health = 3")
}

func TestBlockCanSingleOutOneKind(t *testing.T) {
	r := start(t, walker+`<entity name="b" tile="true"><on touch="foe"><block/></on></entity>`+level("", "h.b.a #####"))
	r.hold(0, 500)
	r.expect("x(a) >= 3 and lives = 3")
	r.until(keyRight, r.holds("x = 2"))
}

func TestSoundIsAskedForOnceInItsFrame(t *testing.T) {
	folder := folderOf(gameXML(`music="a.score"`, `<entity name="a"><on after="2"><sound name="Ping"/></on></entity>`+level("", "haa ###")))
	folder["a.score"] = &fstest.MapFile{Data: []byte("effect ping\n  notes c5:4\n")}
	g, err := load.Game(folder, ".")
	if err != nil {
		t.Fatal(err)
	}
	r := startGame(t, g, 1)
	var heard []string
	for range 3 {
		r.hold(0, 1)
		heard = append(heard, strings.Join(r.World.Sounds, " "))
	}
	if want := []string{"", "ping", ""}; !slices.Equal(heard, want) {
		t.Errorf("heard %q, want %q", heard, want)
	}
}
