package engine_test

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

func longLevel(attributes, players string) string {
	return level(attributes, strings.Repeat(". ", 10)+players+" "+strings.Repeat("#", 60))
}

func TestFollowingCameraStaysInTheLevel(t *testing.T) {
	r := start(t, longLevel("", "h"))
	check.Equal(t, "camera at the start", r.World.Camera, Vec{})
	r.until(keyRight, r.holds("x = 30"))
	if off := r.World.Box(r.hero()).Middle()[X] - r.World.View().Middle()[X]; fixed.Abs(off) > Tile {
		t.Errorf("the hero is %d pixels off the middle", off/Pixel)
	}
	r.until(keyRight, r.holds("x = 59"))
	check.Equal(t, "camera at the end", r.World.Camera, Vec{40 * Tile, 0})
}

func TestRoomCamera(t *testing.T) {
	r := start(t, longLevel(`camera="rooms"`, "h"))
	r.until(keyRight, r.holds("x = 19"))
	check.Equal(t, "camera in the first room", r.World.Camera, Vec{})
	r.until(keyRight, r.holds("x = 22"))
	check.Equal(t, "camera in the second", r.World.Camera, Vec{20 * Tile, 0})
}

func TestCameraFramesTwoPlayers(t *testing.T) {
	r := start(t, `<entity name="a" player="true"><fall/></entity>`+longLevel(`camera="both"`, ".....ha"))
	r.hold(keyRight, 400)
	view := r.World.View()
	check.Equal(t, "the runner's side", r.World.Box(r.hero()).Max[X], view.Max[X])
	check.Equal(t, "the other is in view", r.World.Player(1).Pos[X] >= view.Min[X], true)
	r.expect("x > 22")
}

// bouncer climbs a generated tower by itself.
const bouncer = `<entity name="a" like="hero"><on event="land"><bounce speed="6"/></on></entity>`

func tower(generate string) string {
	return bouncer + level(`camera="up"`, "a. .. ##", `<generate `+generate+`><piece>--
		..</piece><piece from="50">-.
		..</piece><last>##</last></generate>`)
}

func TestUpwardCameraNeverGoesDown(t *testing.T) {
	r := start(t, tower(""))
	for last := r.World.Camera[Y]; r.value("height") < 20; last = r.World.Camera[Y] {
		r.hold(0, 1)
		if r.World.Camera[Y] > last || r.World.Frame > 2000 {
			t.Fatalf("in frame %d the camera went from %d to %d", r.World.Frame, last, r.World.Camera[Y])
		}
	}
	r.hero().Pos[Y] = r.World.View().Max[Y] + Tile
	r.hold(0, 1)
	check.Equal(t, "phase below the view", r.Phase, Dying)
}
