package engine_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

// playerA is a player, a, with some parts.
func playerA(parts string) string {
	return `<entity name="a" player="true" size="12 14">` + parts + `</entity>`
}

func TestHeldAndReleasedKeys(t *testing.T) {
	r := start(t, `<counter name="ups"/>`+playerA(`
		<on every="1" when="held(jump)"><set counter="n" to="n + 1"/></on>
		<on release="jump"><set counter="ups" to="ups + 1"/></on>`)+level("", "a"))
	r.hold(keyJump|keyLeft, 7)
	r.expect("n = 7 and ups = 0")
	r.hold(keyJump, 1)
	r.expect("ups = 0")
	r.hold(0, 3)
	r.expect("n = 8 and ups = 1")
	r.Step(Input{Pressed: keyJump}) // This tap is over within one frame.
	r.expect("ups = 2")
}

func TestFractionsInExpressions(t *testing.T) {
	r := start(t, playerA(`<on event="start"><velocity x="1.5" y="-2"/></on>`)+level(`size="20 12"`, ". . . a"))
	r.hold(0, 1)
	for text, want := range map[string]int{
		"vx = 1.5": 1, "vx > 1": 1, "vx": 1, "-vx": -1, "vx * 100": 150, "vy(a)": -2, "abs(vy) * 2": 4, "speed > 2.49 and speed < 2.51": 1,
		"7 / 2 * 10": 30, "7 / 2.0 * 10": 35, "1 / 0.5": 2, "3 / 0.0": 3, "5.5 % 2 * 2": 3, "min(vx, 2) * 2": 3, "not 0.5": 0, ".5 * 4": 2,
		"999999999.0 * 999999999 * 999999999": MaxCount, "-999999999.0 * 999999999": -MaxCount, "facing-x": 1, "facing-y": 0,
	} {
		check.Equal(t, text, r.value(text), want)
	}
}

func TestExpressionsStandForNumbers(t *testing.T) {
	r := start(t, `<counter name="gear" start="2"/><entity name="b"/>
		<entity name="a" player="true" health="gear + 1"><run speed="gear * 0.75" accel="9" brake="9"/>
			<on key="up"><set counter="gear" to="4"/><hurt amount="{gear - 2}"/></on>
			<on key="down"><spawn entity="b" speed="{min(vx, 1) / 2}, -gear"/></on>
			<on every="gear * 5" when="vx"><set counter="n" to="n + 1"/></on>
			<on every="gear - 9"><score points="1"/></on>
		</entity>`+level(`size="40 12"`, "a"))
	r.hold(keyRight, 30)
	r.expect("vx = 1.5 and health = 3 and n = 3 and score = 30")
	r.hold(keyRight|keyUp, 1)
	r.hold(keyRight|keyDown, 1)
	r.expect("vx = 3 and health = 1 and vx(b) = 0.5 and vy(b) = -4")
}

func TestAFractionIsATrueCondition(t *testing.T) {
	r := start(t, playerA(`<on event="start"><velocity x="0.25"/></on><on after="2" when="vx"><score/></on>`)+level("", "a.."))
	r.hold(0, 2)
	r.expect("score = 100")
}

func TestAGamesOwnNamesHideNewerWords(t *testing.T) {
	start(t, `<counter name="speed" start="7"/><variable name="vx" start="3"/>`+level("", "h")).expect("speed = 7 and vx = 3")
}

func TestVariablesOfOthers(t *testing.T) {
	r := start(t, `<variable name="worth" start="5"/>
		<entity name="b"><on touch="hero"><assign who="other" variable="worth" to="worth + worth(other)"/><remove/></on></entity>`+
		level("", "h..b.... ########", `<place entity="b" at="6 0"><assign variable="worth" to="20"/></place>`))
	r.expect("worth = 5 and worth(b) = 5")
	r.until(keyRight, r.holds("count(b) = 1"))
	r.expect("worth = 10 and worth(b) = 20")
	r.until(keyRight, r.holds("count(b) = 0"))
	r.expect("worth = 30")
}

const roller = `<fall/><run coast="0"/><momentum/>`

func TestMomentumGathersDownhillAndIsLostUphill(t *testing.T) {
	r := start(t, playerA(roller)+level("", `.a............. #\............/ ##\........../# ###\......../## ###############`))
	r.until(0, r.holds("x = 7"))
	// A fall of h pixels gives a speed of the root of 2gh, which is 4.9 for three tiles. It leaves the slope at 45 degrees.
	r.expect("grounded and vx > 3.1 and vx < 3.8")
	r.until(0, r.holds("vx < 0"))
	r.expect("grounded and y <= 1 and x >= 13")
}

func TestMomentumFliesOffARamp(t *testing.T) {
	for parts, flies := range map[string]bool{roller: true, `<fall/><run coast="0"/>`: false} {
		for _, rows := range []string{". . . . a..../............ ##################", ". . . . a..../############ ##################"} {
			r := start(t, playerA(parts+`<on after="2"><velocity x="5"/></on>`)+level("", rows))
			highest := r.feet()
			for range 50 {
				r.hold(0, 1)
				highest = min(highest, r.feet())
			}
			check.Equal(t, parts+" rises a tile above the ramp", highest < 3*Tile, flies)
		}
	}
}

func TestReboundKeepsAShareOfTheSpeed(t *testing.T) {
	r := start(t, playerA(`<fall/><rebound keep="0.5"/><on event="land"><set counter="n" to="n + 1"/></on>`)+level("", "a . . . . . . #"))
	r.until(0, r.grounded)
	r.expect("impact = 6")
	r.hold(0, 1)
	r.expect("vy = -3")
	r.hold(0, 100)
	r.expect("n = 3 and grounded") // It bounces at 3 and 1.5, and 0.75 is too slow.

	r = start(t, playerA(`<rebound keep="0.5"/><on event="start"><velocity x="4" y="0.25"/></on>`)+level("", "a..# ...# ...#"))
	r.until(0, r.holds("vx < 0"))
	r.expect("vx = -2 and vy = 0.25")

	r = start(t, playerA(`<fall/><rebound keep="1"/>`)+level("", `.a.. .... .... .... .... .... #\.. ####`))
	r.until(0, r.grounded)
	r.hold(0, 1)
	r.expect("vx = 6 and vy = 0")
}

func TestWallSlideAndJump(t *testing.T) {
	shaft := level("", "#a..# "+strings.Repeat("#...# ", 12)+"#####")
	r := start(t, playerA(`<fall/><run/><jump/><cling/>`)+shaft)
	r.until(keyLeft, r.holds("clinging"))
	r.hold(0, 30)
	r.expect("clinging and vy = 1 and facing-x = -1")
	r.hold(keyLeft|keyJump, 10)
	r.expect("not clinging and vx = 2.5 and vy < 0 and facing-x = 1")
	r.until(keyRight, r.holds("clinging"))
	r.hold(keyLeft, 3)
	r.expect("not clinging")
	r.hold(keyLeft|keyJump, 1)
	r.expect("vy = -5") // It is within the grace.

	for _, game := range []string{playerA(`<fall/><run/><cling when="n"/>`) + shaft, playerA(`<fall/><run/><cling/>`) + level(`size="3 12"`, "a")} {
		r = start(t, game)
		r.hold(keyLeft, 20)
		r.expect("not clinging and vy = 5")
	}
}

func TestRoamingFacesAndShootsFourWays(t *testing.T) {
	r := start(t, `<entity name="b"><bullet/></entity>`+playerA(`<roam speed="2" accel="2"/><on key="jump"><spawn entity="b" at="16 0"/></on>`)+
		level(`size="20 12"`, ". . . . . . .....a"))
	r.hold(keyUp, 1)
	r.expect("vx = 0 and vy = -2 and facing-y = -1 and facing-x = 0")
	r.hold(keyUp|keyLeft, 1)
	r.expect("facing-y = -1 and vx = vy and speed > 1.95 and speed < 2.05")
	r.hold(keyJump, 2)
	r.expect("speed = 0 and x(b) = x and y(b) < y and vy(b) = -3 and vx(b) = 0")
	r.hold(keyLeft, 1)
	r.expect("facing-x = -1 and facing-y = 0")

	r = start(t, playerA(`<roam straight="true" accel="9"/>`)+level(`size="20 12"`, "a"))
	r.hold(keyRight, 1)
	r.hold(keyRight|keyDown, 3)
	r.expect("vx = 0 and vy = 1.5")
}

func TestRoamingSlipsIntoADoorway(t *testing.T) {
	for at, passes := range map[string]bool{"1.3 2": true, "0.7 2": true, "1.7 2": false} {
		r := start(t, playerA(`<roam/>`)+level(`top="wall"`, "... #.# ...", `<place entity="a" at="`+at+`"/>`))
		r.hold(keyUp, 50)
		check.Equal(t, "through from "+at, r.value("y") == 0, passes)
	}
}

func TestOthersFaceFourWaysAndRepel(t *testing.T) {
	r := start(t, playerA(`<roam/>`)+`<entity name="b"><patrol speed="1"/></entity>
		<entity name="c"><chase flying="true"/><face/><on touch="a" once="true"><repel who="other" speed="4"/></on></entity>`+
		level("", "#.c . . #.a . . . .", `<place entity="b" at="0 1" facing="down"/>`))
	r.hold(0, 5)
	r.expect("vy(b) = 1 and vx(b) = 0 and facing-y(c) = 1")
	r.hold(0, 20)
	r.expect("vy(b) = -1")
	r.until(0, r.holds("vy > 0"))
	r.hold(keyUp, 8)
	r.expect("vy = 4")
	r.hold(keyUp, 1)
	r.expect("vy = 3.5")
}

func TestAPatrolKeepsToOneLine(t *testing.T) {
	r := start(t, `<entity name="b"><patrol speed="1"/><on after="3"><turn to="down"/></on><on touch="hero" once="true"><repel lock="4"/></on></entity>`+
		level(`size="20 12" gravity="0 0"`, "...b . .", `<place entity="hero" at="2.5 2"/>`))
	r.hold(0, 3)
	r.expect("vx(b) = 0 and vy(b) = 1")
	r.until(0, r.holds("vy(b) < 0 and vx(b) > 0"))
	r.hold(0, 5)
	r.expect("vx(b) = 0 and vy(b) = 1")
}

const doors = `<counter name="keys" keep="game"/><variable name="mana"/>
	<entity name="a" player="true" size="12 14" health="3"><fall/><run/>
		<on key="up"><hurt/><assign variable="mana" to="4"/><set counter="keys" to="1"/></on></entity>
	<entity name="b" tile="true"><on touch="a" once="true"><teleport who="other" to="far"/><shake/><flash/></on></entity>
	<entity name="c" tile="true"><on touch="a" once="true"><teleport who="other" to="near"/></on></entity>`

func TestTeleportWithinALevel(t *testing.T) {
	r := start(t, doors+level("", "a.b"+strings.Repeat(".", 50)+"c... "+strings.Repeat("#", 57), `<entrance name="near" at="2 0"/><entrance name="far" at="53 0" facing="left"/>`))
	r.until(keyRight, r.holds("x > 9"))
	r.expect("x = 53 and facing-x = -1")
	check.Equal(t, "in view", r.World.View().Meets(r.World.Box(r.hero())), true)
	r.hold(0, 30)
	r.expect("x > 50")

	r = start(t, playerA(`<on key="up"><teleport by="{n + 2} 0"/></on>`)+level("", "a#."))
	r.hold(keyUp, 1)
	r.expect("x = 2")
}

var twoLevels = level(`name="yard"`, "a.b ###", `<entrance name="near" at="0 0"/>`) + level(`name="cellar"`, "a....c... #########", `<entrance name="far" at="5 0"/>`)

func TestDoorToAnotherLevel(t *testing.T) {
	r := start(t, doors+twoLevels)
	r.hold(keyUp, 1)
	r.until(keyRight, func() bool { return r.Level == 1 })
	check.Equal(t, "phase", r.Phase, Playing)
	r.hold(0, 10)
	r.expect("x = 5 and health = 2 and mana = 4 and keys = 1")
	mustRestore(t, r.Game, r.Save()).expect("x = 5 and keys = 1")
	r.GiveUp()
	r.until(0, r.in(Playing))
	r.hold(0, 10)
	r.expect("x = 5 and health = 3")
}

func TestTheViewScrollsByItself(t *testing.T) {
	r := start(t, level(`scroll="1 0"`, "h"+strings.Repeat(".", 40)+"# "+strings.Repeat("#", 80)))
	r.hold(0, 100)
	check.Equal(t, "camera", r.World.Camera[X], 100*Pixel)
	r.expect("x = 6")
	r.hold(keyRight, 320)
	check.Equal(t, "the hero's right", r.World.Box(r.hero()).Max[X], 41*Tile)
	r.until(0, r.in(Dying))
	check.Equal(t, "the camera at the crush", r.World.Camera[X]/Tile, 41)

	r = start(t, level(`scroll="0.25 0"`, "h "+strings.Repeat("#", 80)))
	r.hold(keyRight, 300)
	check.Equal(t, "the room ahead", r.World.View().Max[X]-r.World.Box(r.hero()).Max[X], Pixel/4)

	r = start(t, level(`scroll="0 -1"`, strings.Repeat(". ", 40)+"h #"))
	r.until(0, r.in(Dying))
	check.Equal(t, "risen", r.World.Risen()/Pixel, 31)
}

func TestTheCameraLooksAhead(t *testing.T) {
	rows := strings.Repeat(".", 30) + "h " + strings.Repeat("#", 80)
	check.Equal(t, "lead", start(t, level(`look="5 0"`, rows)).World.Camera.Sub(start(t, level("", rows)).World.Camera), Vec{5 * Tile, 0})
}

var arenaLevel = level(`size="80 12"`, "h "+strings.Repeat("#", 80), `<arena at="30 0" when="n = 0"/>`)

func TestAnArenaHoldsTheCameraAndThePlayer(t *testing.T) {
	r := start(t, arenaLevel)
	smoothly := func(keys uint32, frames int) {
		for range frames {
			before := r.World.Camera[X]
			r.hold(keys, 1)
			if step := r.World.Camera[X] - before; max(step, -step) > 6*Pixel {
				t.Fatalf("the camera jumped %d pixels", step/Pixel)
			}
		}
	}
	smoothly(keyRight, 500)
	r.expect("x = 49")
	smoothly(keyLeft, 250)
	r.expect("x = 30")
	check.Equal(t, "camera", r.World.Camera[X], 30*Tile)
	r.World.Counters[r.Game.Counter("n")] = 1
	smoothly(keyLeft, 100)
	r.expect("x < 20")
	check.Equal(t, "in view", r.World.View().Meets(r.World.Box(r.hero())), true)
}

func TestAHeapHidesNoOtherKind(t *testing.T) {
	heap := strings.Repeat(`<place entity="a" at="0 0"/>`, 500)
	r := start(t, `<entity name="a"><on touch="hero"><score points="1"/></on></entity>
		<entity name="b"><on touch="c"><set counter="n" to="n + 1"/></on></entity><entity name="c"/>`+level("", "b #", heap, `<place entity="c" at="0 0"/><place entity="hero" at="0 0"/>`))
	r.hold(0, 1)
	r.expect("score = 500 and n = 1")
	check.Equal(t, "crowded", r.World.Crowded, false)

	r = start(t, `<entity name="a"><on touch="a"><set counter="n" to="n + 1"/></on><on touch="hero"><score points="1"/></on></entity>`+level("", "h #", heap))
	r.hold(0, 1)
	r.expect("score = 500 and n > 500 and n <= 2 * 64 * 500")
	check.Equal(t, "crowded", r.World.Crowded, true)
}

func TestNewerPartsSurviveASave(t *testing.T) {
	const hills = `#.................# #..a..............# #\....../\...#....# ###################`
	for name, body := range map[string]string{
		"keys":     playerA(`<run/><on release="jump"><score/></on><on every="1" when="held(up)"><score/></on>`) + level("", hills),
		"momentum": playerA(roller+`<jump/>`) + level(`top="wall"`, hills),
		"rebound":  playerA(`<fall/><run/><jump/><rebound/>`) + level("", hills),
		"cling":    playerA(`<fall/><run/><jump/><cling/>`) + level("", hills),
		"roam":     playerA(`<roam straight="true"/><on key="jump"><repel/></on>`) + level(`top="wall"`, hills),
		"doors":    doors + twoLevels,
		"arena":    strings.Replace(arenaLevel, "<level ", `<level look="vx 0" `, 1),
		"scroll":   level(`scroll="1 0"`, "h "+strings.Repeat("#", 80)),
	} {
		g := mustLoad(t, gameXML(`save="spot" lives="0"`, body))
		steady := startGame(t, g, 1).Session
		stopped := steady.Clone()
		for frame, in := range randomPlay(3, 450) {
			stopped = mustRestore(t, g, stopped.Save()).Session
			steady.Step(in)
			stopped.Step(in)
			if frame%10 == 0 && !bytes.Equal(steady.Save(), stopped.Save()) {
				t.Fatalf("%s: they differ by frame %d", name, frame)
			}
		}
	}
}
