package engine_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

var flat = level("", "............ ..h......... ############")

func TestWalking(t *testing.T) {
	r := start(t, flat)
	r.hold(keyRight, 20)
	check.Equal(t, "speed", r.hero().Vel, Vec{2 * Pixel, 0})
	r.hold(keyRight, 200)
	check.Equal(t, "right side at the level's wall", r.World.Box(r.hero()).Max, Vec{12 * Tile, 2 * Tile})
	r.hold(keyLeft, 200)
	check.Equal(t, "left side at the level's wall", r.hero().Pos[X], 0)
	check.Equal(t, "facing", r.hero().Facing, -1)
}

func TestLeftAndRightTogetherIsStandingStill(t *testing.T) {
	r := start(t, flat)
	from := r.hero().Pos
	r.hold(keyLeft|keyRight, 30)
	check.Equal(t, "place", r.hero().Pos, from)
}

func TestJumpHeightFollowsThePress(t *testing.T) {
	last := 0
	for _, press := range []int{1, 4, 8, 30} {
		r := start(t, flat)
		r.hold(0, 1)
		height := 0
		for frame := range 60 {
			r.hold(keyJump*uint32(Truth(frame < press)), 1)
			height = max(height, 2*Tile-r.feet())
		}
		if height <= last || !r.grounded() {
			t.Errorf("a press of %d frames rose %d, after %d for a shorter one; grounded %v", press, height, last, r.grounded())
		}
		last = height
	}
	check.Equal(t, "a full jump in pixels", last/Pixel, 52) // 5 + 4.75 + … + 0.25
}

func TestGraceAtALedge(t *testing.T) {
	for late := range 8 {
		r := start(t, level("", "h....... ##...... ........ ........ ........"))
		r.hold(0, 1)
		r.until(keyRight, func() bool { return !r.grounded() })
		r.hold(keyRight, late)
		r.hold(keyJump, 1)
		check.Equal(t, fmt.Sprintf("jumping %d frames late", late), r.hero().Vel[Y] < 0, late < 5)
	}
}

func TestPressBeforeLanding(t *testing.T) {
	drop := level("", "h . . . #")
	r := start(t, drop)
	r.until(0, r.grounded)
	landing := r.World.Frame
	for early := range 9 {
		r := start(t, drop)
		r.hold(0, landing-early)
		r.hold(keyJump, early+1)
		check.Equal(t, fmt.Sprintf("jumping %d frames early", early), r.hero().Vel[Y] < 0, early <= 6)
	}
}

func TestNothingPassesAWallAtAnySpeed(t *testing.T) {
	for _, wall := range []string{`tile="true"`, `tile="true" size="1 16"`, `size="1 16"`} {
		for _, speed := range []string{"0.3", "15", "17", "64", "9000"} {
			r := start(t, `<entity name="a" solid="true" `+wall+`/>
				<entity name="b" size="2 2"><patrol speed="`+speed+`"/></entity>`+level("", "h.a.b..a.... ############"))
			for range 300 {
				r.hold(0, 1)
				if x := r.the("b").Pos[X]; x < 2*Tile+Tile/2 || x > 7*Tile+Tile/2 {
					t.Fatalf("at speed %s it passed a wall with %s", speed, wall)
				}
			}
		}
	}
}

func TestRandomThrowsNeverEndInAWall(t *testing.T) {
	r := start(t, level("", `############ #h.........# #..#...##..# #........../ #../\..../## #./##\../### ############`))
	random := rand.New(rand.NewPCG(1, 2))
	for frame := range 20_000 {
		if frame%7 == 0 {
			limit := Pixel << random.IntN(8)
			r.hero().Vel = Vec{random.IntN(2*limit) - limit, random.IntN(2*limit) - limit}
		}
		before := *r.hero()
		r.hold(random.Uint32N(8), 1)
		// Slopes round by less than a pixel.
		raised := *r.hero()
		raised.Pos[Y] -= Pixel / 8
		if r.World.InWall(r.hero()) && r.World.InWall(&raised) {
			t.Fatalf("frame %d: from %v at speed %v into a wall at %v", frame, before.Pos, before.Vel, r.hero().Pos)
		}
	}
}

func TestOneWayPlatform(t *testing.T) {
	r := start(t, level("", "... --- .h. ###"))
	r.hold(0, 1)
	r.hold(keyJump, 60)
	check.Equal(t, "feet", r.feet(), Tile)
}

func TestPlatformsCarry(t *testing.T) {
	for _, solid := range []string{"top", "true"} {
		for _, motion := range []string{`<path points="4 0"/>`, `<path points="0 3" speed="3"/>`, `<path points="3 -3, 0 2" speed="1.7"/>`, `<fly swing="2 2"/>`} {
			// Whichever of the two moves first.
			for _, order := range [][2]string{{"a", "hero"}, {"hero", "a"}} {
				at := map[string]string{"hero": "5 4", "a": "5 5"}
				r := start(t, fmt.Sprintf(`<entity name="a" solid=%q size="32 16">%s</entity>
					<level size="20 12"><place entity=%q at=%q/><place entity=%q at=%q/><win when="0"/></level>`,
					solid, motion, order[0], at[order[0]], order[1], at[order[1]]))
				offset, home, moved := r.hero().Pos.Sub(r.the("a").Pos), r.the("a").Pos, false
				for frame := range 400 {
					r.hold(0, 1)
					moved = moved || Length(r.the("a").Pos.Sub(home)) > 2*Tile
					if got := r.hero().Pos.Sub(r.the("a").Pos); got != offset || !r.grounded() {
						t.Fatalf("%s %s %v: in frame %d the rider is at %v, want %v; grounded %v", solid, motion, order, frame, got, offset, r.grounded())
					}
				}
				check.Equal(t, motion+" has moved", moved, true)
			}
		}
	}
}

const pusher = `<entity name="a" solid="true"><fall/></entity>
	<entity name="b" like="hero"><on touch="a"><push/></on></entity>`

func TestPushingABoxUpToAWall(t *testing.T) {
	r := start(t, pusher+level("", "b.a....# ########"))
	r.hold(keyRight, 100)
	check.Equal(t, "the box", r.the("a").Pos, Vec{6 * Tile, 0})
	check.Equal(t, "the pusher's side", r.World.Box(r.hero()).Max[X], 6*Tile)
}

func TestPushingABoxIntoAHoleOfItsOwnWidth(t *testing.T) {
	r := start(t, pusher+level("", "b.a......... #####.###### ############"))
	r.hold(keyRight, 150)
	check.Equal(t, "the box", r.the("a").Pos, Vec{5 * Tile, Tile})
	r.expect("x = 11")
}

func TestOnlyAPusherMovesABox(t *testing.T) {
	r := start(t, pusher+level("", "h.a....# ########"))
	r.hold(keyRight, 100)
	check.Equal(t, "the box", r.the("a").Pos, Vec{2 * Tile, 0})
}

func TestLiftRaisesABoxWithItsRider(t *testing.T) {
	r := start(t, pusher+`<entity name="c" solid="true"><slide to="0 -3" when="time = 0"/></entity>`+level("", ". . . h a c #"))
	r.hold(0, 49)
	check.Equal(t, "feet at the top", r.feet(), Tile)
	r.hold(0, 60)
	check.Equal(t, "feet at the bottom", r.feet(), 4*Tile)
}

func TestDoorStopsOnWhatIsUnderIt(t *testing.T) {
	r := start(t, `<entity name="a" solid="true"><slide to="0 2" when="1"/></entity>`+level("", "a . h #"))
	r.hold(0, 60)
	check.Equal(t, "feet", r.feet(), 3*Tile)
	check.Equal(t, "the door's foot", r.World.Box(r.the("a")).Max[Y], r.hero().Pos[Y])
}

func TestSolidThatShovesAlsoTouches(t *testing.T) {
	r := start(t, `<entity name="a" solid="true"><patrol/><on touch="hero" once="true"><set counter="n" to="n+1"/></on></entity>`+
		level("", "....h.a ######"))
	r.hold(0, 80)
	r.expect("n = 1 and x < 4")
}

func TestSlopesKeepFeetOnTheGroundAndSpeedUp(t *testing.T) {
	const gentle = `<entity name="a" tile="true" solid="true" slope="0 8"/><entity name="b" tile="true" solid="true" slope="8 16"/>`
	for _, hill := range []string{`...../#\..... h.../###\....`, `...../\...... h.../##\.....`, `.....ab#\.... h..ab####\...`} {
		for _, speed := range []string{"0.3", "1", "2", "3.3", "6"} {
			r := start(t, gentle+`<entity name="c" like="hero"><run speed="`+speed+`" accel="9" brake="9"/></entity>`+
				level("", strings.Replace(hill, "h", "c", 1)+" #############"))
			r.hold(0, 1)
			for _, leg := range []struct {
				key  uint32
				goal string
			}{{keyRight, "x >= 11"}, {keyLeft, "x <= 1"}} {
				r.until(leg.key, func() bool {
					if !r.grounded() || r.hero().Blocked&(SideLeft|SideRight) != 0 {
						t.Fatalf("%s at speed %s: blocked on sides %04b at %v", hill, speed, r.hero().Blocked, r.hero().Pos.Pixels())
					}
					return r.value(leg.goal) != 0
				})
				check.Equal(t, "feet", r.feet(), 2*Tile)
			}
		}
	}
}

func TestStandingOnASlope(t *testing.T) {
	r := start(t, level("", ".h. ... ./# ###"))
	r.until(0, r.grounded)
	at := r.hero().Pos
	r.hold(0, 50)
	check.Equal(t, "place", r.hero().Pos, at)
}

func TestWaterAndQuicksand(t *testing.T) {
	sunk := func(wade string) (*rig, int) {
		r := start(t, `<entity name="a" tile="true"><on touch="hero">`+wade+`</on></entity>`+level("", "h a a a a a a #"))
		r.until(0, r.grounded)
		return r, r.World.Frame
	}
	_, air := sunk("")
	r, water := sunk(`<wade who="other"/>`)
	_, sand := sunk(`<wade who="other" lift="0.1" drag="0.5"/>`)
	if water < 2*air || sand < 4*water {
		t.Errorf("sinking took %d frames in air, %d in water and %d in sand", air, water, sand)
	}
	for range 15 {
		r.hold(keyJump, 8)
		r.hold(0, 2)
	}
	r.expect("y <= 1")
}

func TestLadder(t *testing.T) {
	r := start(t, `<entity name="a" tile="true"/><entity name="b" tile="true" solid="top" tags="a"/>
		<entity name="c" like="hero"><climb on="a"/></entity>`+level("", "... #b# .a. .a. ca. ###"))
	r.until(keyRight, r.holds("x = 1"))
	r.hold(0, 10)
	r.hold(keyUp, 20)
	at := r.feet()
	r.hold(0, 20)
	check.Equal(t, "feet while holding on", r.feet(), at)
	r.hold(keyUp, 80)
	check.Equal(t, "feet at the top", r.feet(), Tile)
	r.hold(keyDown, 80)
	check.Equal(t, "feet at the bottom", r.feet(), 5*Tile)
}

const flipper = `<entity name="a" player="true" size="12 14"><fall/><run/><on key="jump" when="grounded"><gravity/></on></entity>`

func TestGravityFlips(t *testing.T) {
	r := start(t, flipper+level("", "###### ...... ...... a..... ######"))
	r.hold(0, 1)
	r.hold(keyJump, 1)
	r.hold(0, 2)
	r.hold(keyJump, 40) // not grounded, so nothing
	r.hold(keyRight, 20)
	r.expect("grounded and y = 1 and x > 0")
	r.hold(keyJump, 40)
	check.Equal(t, "feet", r.feet(), 4*Tile)
}

func TestSidewaysGravity(t *testing.T) {
	r := start(t, level(`gravity="0.25 0"`, "h..# ...# ...# ...#"))
	r.until(0, r.grounded)
	r.hold(keyRight, 15)
	r.expect("x = 2 and y > 0")
	r.hold(keyJump, 5)
	r.expect("x = 1")
}

func TestEdges(t *testing.T) {
	t.Run("wrapping sides", func(t *testing.T) {
		r := start(t, level(`sides="wrap"`, "...h.. ######"))
		r.until(keyRight, r.holds("x = 0"))
		check.Equal(t, "speed", r.hero().Vel, Vec{2 * Pixel, 0})
		r.until(keyLeft, r.holds("x = 5"))
		r.expect("grounded")
	})
	t.Run("wrapping bottom", func(t *testing.T) {
		r := start(t, level(`bottom="wrap"`, ". . h ."))
		r.until(0, r.holds("y = 0"))
		check.Equal(t, "phase", r.Phase, Playing)
	})
	t.Run("out of the top and back", func(t *testing.T) {
		r := start(t, level("", "h #"))
		r.until(0, r.grounded)
		r.until(keyJump, r.holds("y < -1"))
		r.until(0, r.grounded)
		check.Equal(t, "feet", r.feet(), Tile)
	})
	t.Run("a pit, and falling up for good", func(t *testing.T) {
		for _, gravity := range []string{"0 0.25", "0 -0.25"} {
			r := start(t, level(`gravity="`+gravity+`"`, "h ."))
			r.until(0, r.in(Dying))
		}
	})
}

func TestEntitiesMeetAcrossAWrappingEdge(t *testing.T) {
	const things = `<entity name="a" solid="top" size="48 16"/><entity name="b" size="48 8"><on touch="hero"><collect/></on></entity>`
	for _, at := range [][2]int{{0, 19}, {19, 0}} {
		r := start(t, things+fmt.Sprintf(`<level sides="wrap" size="20 12"><win when="0"/>
			<place entity="hero" at="%d 0"/><place entity="b" at="%d 2"/><place entity="a" at="%[2]d 5"/></level>`, at[0], at[1]))
		r.hold(0, 50)
		r.expect("grounded and y = 4 and collected(b)")
	}
}

func TestPlatformCarriesAroundAWrappingEdge(t *testing.T) {
	r := start(t, `<entity name="a" solid="top" size="48 16"><patrol speed="1.5"/></entity>`+
		level(`sides="wrap" size="20 12"`, "..h .a."))
	for range 500 {
		r.hold(0, 1)
		platform := r.World.Box(r.the("a"))
		if off := r.World.NearestImage(platform, r.World.Box(r.hero())).Middle()[X] - platform.Middle()[X]; off != Tile || !r.grounded() {
			t.Fatalf("in frame %d the rider is %d off the middle; grounded %v", r.World.Frame, off, r.grounded())
		}
	}
}

func TestARiderOnTwoPlatformsIsCarriedOnce(t *testing.T) {
	r := start(t, `<entity name="a" solid="top"><path points="8 0"/></entity>
		<level size="20 12"><place entity="a" at="5 5"/><place entity="a" at="6 5"/><place entity="hero" at="5.5 4"/><win when="0"/></level>`)
	offset := r.hero().Pos.Sub(r.the("a").Pos)
	r.hold(0, 40)
	check.Equal(t, "the rider's place on them", r.hero().Pos.Sub(r.the("a").Pos), offset)
}
