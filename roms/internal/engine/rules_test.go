package engine_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

// walker is stomped from above, and hurts from anywhere else.
const walker = `<entity name="a" size="14 14" tags="foe"><fall/><patrol/>
	<on touch="player" side="top"><hurt/><bounce who="other"/><score points="100"/></on>
	<on touch="player" side="sides bottom"><hurt who="other"/></on></entity>`

func TestPatrolTurnsAtWallsAndCarefullyAtLedges(t *testing.T) {
	r := start(t, walker+`<entity name="b" like="a"><patrol careful="true"/></entity>`+
		level("", "h#..a#...b.. ######.####."))
	seen := map[string][]int{}
	for range 600 {
		r.hold(0, 1)
		for _, name := range []string{"a", "b"} {
			seen[name] = append(seen[name], r.value("x("+name+")"))
		}
	}
	check.Equal(t, "a's range", Vec{slices.Min(seen["a"]), slices.Max(seen["a"])}, Vec{2, 4})
	check.Equal(t, "b's range", Vec{slices.Min(seen["b"]), slices.Max(seen["b"])}, Vec{7, 10})
}

func TestStompFromAnyHeight(t *testing.T) {
	// One that survives must not count the same stomp twice, or as a touch from the side.
	for _, health := range []int{1, 2} {
		for height := range 12 {
			foe := fmt.Sprintf(`<entity name="b" like="a" health="%d"><patrol speed="0"/></entity>`, health)
			r := start(t, walker+foe+level("", "h "+strings.Repeat(". ", height)+"b #"))
			r.until(0, r.holds("score > 0"))
			r.hold(0, 10)
			check.Equal(t, "phase", r.Phase, Playing)
			r.expect(fmt.Sprintf("score = 100 and count(b) = %d and not falling", health-1))
		}
	}
}

func TestStompingTwoAtOnceIsSafe(t *testing.T) {
	r := start(t, walker+`<entity name="b" like="a"><patrol speed="0"/></entity>`+
		level("", "... .h. ... ... ... ###", `<place entity="b" at="0.6 4"/><place entity="b" at="1.4 4"/>`))
	r.until(0, r.holds("count(b) = 0"))
	check.Equal(t, "phase", r.Phase, Playing)
}

func TestDeathCostsALifeAndStartsTheLevelAgain(t *testing.T) {
	r := start(t, walker+level("", "h"+strings.Repeat(".", 40)+"a "+strings.Repeat("#", 42)))
	from := r.hero().Pos
	for lives := 2; lives > 0; lives-- {
		r.until(keyRight, r.in(Dying))
		check.Equal(t, "the camera has moved", r.World.Camera[X] > 0, true)
		r.until(0, r.in(Playing))
		check.Equal(t, "lives", r.value("lives"), lives)
		check.Equal(t, "place", r.hero().Pos, from)
		check.Equal(t, "camera", r.World.Camera[X], 0)
	}
	r.until(keyRight, r.in(GameOver))
}

const flagAndCoins = `<entity name="a" tile="true"><on touch="player"><checkpoint/></on></entity>
	<entity name="b" tile="true"><on touch="player"><collect/><set counter="n" to="n+1"/><score points="10"/></on></entity>`

func TestCheckpoint(t *testing.T) {
	for death, after := range map[string]string{"restart": "count(b) = 2 and n = 0", "respawn": "count(b) = 0 and n = 2"} {
		r := start(t, flagAndCoins+level(`death="`+death+`"`, "hb"+strings.Repeat(".", 38)+"a.b.... "+strings.Repeat("#", 44)))
		for range 2 {
			r.until(keyRight, r.in(Dying))
			r.until(0, r.in(Playing))
			r.hold(0, 1)
			r.expect("x = 40 and grounded and count(hero) = 1 and " + after)
			check.Equal(t, "the hero is in view", r.World.View().Meets(r.World.Box(r.hero())), true)
		}
	}
}

const forms = `<entity name="b" like="hero" size="14 28" health="2" immune="50"><on event="hurt"><become entity="c"/></on>
		<on touch="a"><score points="1000"/></on></entity>
	<entity name="c" like="hero"><on touch="a"><become entity="b"/></on></entity>
	<entity name="a" size="8 8"><on touch="player"><collect/></on></entity>`

func TestPowerUp(t *testing.T) {
	r := start(t, forms+`<entity name="thorn" tile="true"><on touch="player"><hurt who="other"/></on></entity><legend>^=thorn</legend>`+
		level("", "........ c.a..^.. ########"))
	r.until(keyRight, r.holds("collected(a) = 1"))
	check.Equal(t, "form", r.form(), "b")
	check.Equal(t, "feet", r.feet(), 2*Tile)
	r.until(keyRight, r.holds("x = 7"))
	check.Equal(t, "form after the thorn", r.form(), "c")
	check.Equal(t, "phase", r.Phase, Playing)
}

func TestTwoPowerUpsAtOnceStack(t *testing.T) {
	r := start(t, forms+level("", "..... c.a.. #####", `<place entity="a" at="2 1"/>`))
	r.hold(keyRight, 30)
	r.expect("collected(a) = 2 and count(b) = 1 and score = 1000")
}

func TestGrowingWaitsForRoom(t *testing.T) {
	r := start(t, forms+level("", "####... c.a.... #######"))
	r.until(keyRight, r.holds("x = 3"))
	check.Equal(t, "form in the tunnel", r.form(), "c")
	r.until(keyRight, r.holds("x = 5"))
	check.Equal(t, "form outside", r.form(), "b")
	check.Equal(t, "feet", r.feet(), 2*Tile)
}

func TestBlockHitFromBelow(t *testing.T) {
	r := start(t, `<entity name="a" tile="true" solid="true">
			<on touch="player" side="bottom"><spawn entity="b" at="0 -16"/><become entity="ground"/></on></entity>
		<entity name="b"><fall/></entity>`+level("", ". a . h #"))
	for range 2 {
		r.hold(keyJump, 30)
		r.hold(0, 10)
	}
	r.expect("count(a) = 0 and count(ground) = 2 and count(b) = 1 and y(b) = 0")
}

func TestOnceIsOnceForEachTouch(t *testing.T) {
	const counts = `<on touch="hero" once="true"><set counter="n" to="n+1"/></on></entity>`
	for _, tt := range []struct{ kind, rows string }{
		{`tile="true"`, "h.a..a.. ########"},
		{``, "h.a..a.. ########"},
		{`tile="true" solid="true"`, "h....... ##aa####"},
		{`solid="true"`, "h....... ##aa####"},
	} {
		// At a pixel a frame, the hero lies flush with each before it overlaps.
		r := start(t, `<entity name="a" `+tt.kind+`>`+counts+`<entity name="b" like="hero" tags="hero"><run speed="1" accel="1" brake="1"/></entity>`+
			level("", strings.Replace(tt.rows, "h", "b", 1)))
		r.hold(0, 1)
		r.hold(keyRight, 150)
		check.Equal(t, "touches of "+tt.kind, r.value("n"), 2)
	}
}

const shooter = `<entity name="b" size="4 4"><bullet/><on touch="foe"><kill who="other"/><remove/></on></entity>
	<entity name="c" like="hero"><on key="up"><spawn entity="b" at="12 0" speed="4 0" most="2"/></on>
		<on event="click"><spawn entity="b" speed="4 0" aim="pointer"/></on></entity>`

func TestShotDestroysTheLastFoeAndTheNextLevelStarts(t *testing.T) {
	r := start(t, walker+shooter+level("", "c......a ########", `<win when="count(foe) = 0"/>`)+flat)
	r.until(keyUp, r.in(Cleared))
	r.expect("destroyed(a) = 1 and count(b) = 0")
	r.until(0, r.in(Playing))
	check.Equal(t, "level", r.Level, 1)
}

func TestNoShootingThroughAWall(t *testing.T) {
	r := start(t, walker+shooter+level("", "c#..a #####"))
	r.hold(keyRight, 20)
	r.hold(keyUp, 40)
	r.expect("count(a) = 1 and destroyed(b) = 1")
}

func TestShotTowardAClick(t *testing.T) {
	r := start(t, walker+shooter+level(`size="20 12"`, "c #"))
	r.Step(Input{Click: true, Pointer: image.Pt(108, 109)})
	if v := r.the("b").Vel; v[X] != v[Y] || fixed.Abs(Length(v)-4*Pixel) > 4 {
		t.Errorf("speed = %v, want 4 pixels along the diagonal", v)
	}
}

func TestFoesReachThePlayer(t *testing.T) {
	for _, behaviour := range []string{
		`<shoot entity="b" every="30" speed="3 0" aim="player"/>`,
		`<fall/><chase/>`, `<chase flying="true"/>`, `<fall/><hop forward="0.5" speed="2"/>`,
	} {
		r := start(t, `<entity name="b" size="8 8"><on touch="hero"><hurt who="other"/></on></entity>
			<entity name="a" like="b">`+behaviour+`</entity>`+level("", "a...... ......h #######"))
		r.until(0, r.in(Dying))
	}
}

func TestDragging(t *testing.T) {
	r := start(t, `<entity name="a" solid="top"><drag range="3 0"/></entity>`+level(`size="20 12"`, "h a"))
	r.Step(Input{Click: true, Button: true, Pointer: image.Pt(8, 24)})
	for range 20 {
		r.Step(Input{Button: true, Pointer: image.Pt(200, 100)})
	}
	r.expect("x(a) = 3 and y(a) = 1 and x = 3")
}

func TestAClickThatGrabsIsNoEvent(t *testing.T) {
	r := start(t, `<entity name="a" solid="top"><drag/><on event="click"><score points="1"/></on></entity>`+level(`size="20 12"`, "h a"))
	r.Step(Input{Click: true, Button: true, Pointer: image.Pt(8, 24)})
	r.expect("score = 0")
	r.Step(Input{Click: true, Button: true, Pointer: image.Pt(200, 100)})
	r.expect("score = 1")
}

func TestFireHurtsOneOfTwoPlayersWithTheirOwnKeys(t *testing.T) {
	r := start(t, `<entity name="a" tile="true"/>
		<entity name="b" like="hero"><run left="up" right="down"/><on touch="a"><kill/></on></entity>`+level("", "bh.a... #######"))
	r.hold(keyRight, 60)
	r.expect("x(hero) = 6 and x(b) = 0")
	r.until(keyDown, r.in(Dying))
	r.expect("destroyed(b) = 1 and destroyed(hero) = 0")
}

func TestManyPlayersOnTheSameKeys(t *testing.T) {
	r := start(t, level("", "h.h.h....... ############"))
	r.hold(keyRight, 10)
	r.hold(keyRight|keyJump, 10)
	for n := 1; n < 3; n++ {
		check.Equal(t, "offset", r.World.Player(n).Pos.Sub(r.hero().Pos), Vec{2 * n * Tile, 0})
	}
	r.expect("x > 0 and not grounded")
}

func TestDoorThatTheJumpKeyOpens(t *testing.T) {
	r := start(t, `<entity name="a" solid="true"><on key="jump"><switch name="open" to="toggle"/></on><slide when="open"/></entity>`+
		level("", "... ... h.a ###"))
	r.hold(keyJump, 40)
	r.expect("y(a) = 0")
	r.hold(0, 1)
	r.hold(keyJump, 40)
	r.expect("y(a) = 2")
}

func TestHeldSwitch(t *testing.T) {
	r := start(t, `<entity name="a" tile="true"><on touch="hero"><switch name="plate" to="hold"/></on></entity>`+level("", "h.a... ######"))
	r.until(keyRight, r.holds("x = 2"))
	r.expect("plate")
	r.until(keyRight, r.holds("x = 4"))
	r.expect("not plate")
}

func TestTimers(t *testing.T) {
	r := start(t, `<entity name="a"><on every="10"><set counter="n" to="n+1"/></on><on after="35"><remove/></on></entity>`+
		level("", "h.a ###", `<lose when="time >= 2"/>`))
	r.until(0, r.in(Dying))
	r.expect("n = 3 and frame = 100 and count(hero) = 0")
	check.Equal(t, "entities left", len(r.World.Entities), 0)
}

func TestTwoExitsAndTheEnd(t *testing.T) {
	game := `<entity name="a"/><entity name="b"/>` +
		level("", "a.h.b #####", `<win when="touch(hero, a)"/><win when="touch(hero, b)" next="secret"/>`) + flat +
		level(`name="secret"`, "a.h.b #####", `<win when="time > 0 AND (touch(hero, a) OR touch(hero, b))" next="end"/>`)
	for key, next := range map[uint32]int{keyLeft: 1, keyRight: 2} {
		r := start(t, game)
		r.until(key, r.in(Card))
		check.Equal(t, "level", r.Level, next)
		r.Begin(2)
		r.until(key, r.in(Finished))
		r.hold(0, ClosingFrames)
		r.Step(Input{Start: true})
		check.Equal(t, "phase", r.Phase, Ended)
	}
}

func TestFormAndKeptCountersGoOnToTheNextLevel(t *testing.T) {
	stage := level("", "..... c.a.. #####", `<win when="collected(a)"/>`)
	r := start(t, forms+`<counter name="kept" keep="game"/>`+stage+stage)
	r.World.Counters[2], r.World.Counters[3] = 5, 7
	r.until(keyRight, r.in(Card))
	r.expect("count(b) = 1 and n = 0 and kept = 7")
}

func TestCheatForEndlessLives(t *testing.T) {
	r := start(t, `<cheat code="more"><set counter="lives" to="9"/></cheat>`+level("", "h ."))
	r.Cheats = []*Cheat{&r.Game.Cheats[0]}
	for range 12 {
		r.until(0, r.in(Dying))
		r.until(0, r.in(Playing))
	}
	check.Equal(t, "cheated", r.Cheated, true)
}

func TestSleepersWaitForTheCamera(t *testing.T) {
	r := start(t, `<entity name="a"><patrol/></entity>`+level("", "h"+strings.Repeat(".", 58)+"a "+strings.Repeat("#", 60)))
	r.hold(0, 200)
	check.Equal(t, "awake", len(r.World.Entities), 1)
	r.expect("count(a) = 1")
	r.until(keyRight, r.holds("x(a) > 0"))
	r.expect("x(a) = 59")
}

func TestForgivingKey(t *testing.T) {
	const flipper = `<entity name="a" player="true" size="12 14"><fall/><run/>
		<on key="jump" when="grounded" grace="3" early="4"><gravity/></on></entity>`
	drop := flipper + level("", "a. .. .. #. .. ..")
	r := start(t, drop)
	r.until(0, r.grounded)
	landing := r.World.Frame
	for frames := range 7 {
		r := start(t, drop)
		r.hold(0, landing-frames)
		r.hold(keyJump, 10)
		check.Equal(t, fmt.Sprintf("flipped by a press %d frames early", frames), r.value("flipped"), Truth(frames <= 4))

		r = start(t, drop)
		r.until(0, r.grounded)
		r.until(keyRight, r.holds("not grounded"))
		r.hold(0, frames)
		r.hold(keyJump, 1)
		check.Equal(t, fmt.Sprintf("flipped by a press %d frames late", frames), r.value("flipped"), Truth(frames < 3))
	}
}

func TestOnlyTheLastCheckpointIsCurrent(t *testing.T) {
	r := start(t, `<entity name="a"><on touch="hero" when="not checkpoint"><checkpoint/><score points="100 * x"/></on></entity>`+
		level("", "h.a..a.. ########"))
	r.hold(keyRight, 80)
	r.expect("score = 200 + 500")
	r.hold(keyLeft, 80)
	r.expect("score = 200 + 500 + 200")
}

func TestRunawayRulesHitALimit(t *testing.T) {
	for name, entity := range map[string]string{
		"each spawns two":       `><on every="1"><spawn entity="a"/><spawn entity="a"/></on>`,
		"spawns as it starts":   `><on event="start">` + strings.Repeat(`<spawn entity="a"/>`, 3) + `</on>`,
		"spawns on touch":       `><on event="start"><spawn entity="a"/></on><on touch="a"><spawn entity="a"/></on>`,
		"hurt sets off hurts":   `health="1000"><on every="1"><hurt/></on><on event="hurt">` + strings.Repeat("<heal/><hurt/>", 50) + `</on>`,
		"a heap that is shoved": `solid="true"><fall/><patrol/><on touch="a"><push/></on><on every="1"><spawn entity="a" at="16 0"/></on>`,
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, `<entity name="a" `+entity+`</entity>`+level("", "h#....a# ########"))
			r.until(0, func() bool { return r.World.Crowded })
			r.hold(0, 3)
			if n := len(r.World.Entities); n > MaxAwake || r.Phase != Playing {
				t.Errorf("%d entities, in phase %d", n, r.Phase)
			}
		})
	}
}

func TestEndlessSpawningStopsAtMaxAwake(t *testing.T) {
	r := start(t, `<entity name="a"><on every="1"><spawn entity="a"/></on></entity>`+level("", "ha ##"))
	r.hold(0, 100)
	check.Equal(t, "entities", len(r.World.Entities), MaxAwake)
	check.Equal(t, "counted", r.value("count(any) - count(ground)"), MaxAwake)
}
