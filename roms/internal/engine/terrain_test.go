package engine_test

import (
	"reflect"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

func TestEndlessLevelKeepsItsSize(t *testing.T) {
	r := start(t, tower(""))
	r.hold(0, 20_000)
	r.expect("height > 1000 and count(shelf) < 300")
	if n := len(r.World.Snapshot().Scene.Chunks); n > 12 {
		t.Errorf("%d chunks are kept", n)
	}
}

func TestGenerationFollowsTheSeed(t *testing.T) {
	g := mustLoad(t, gameXML("", tower(`shift="true"`)))
	chunks := func(seed uint64) any {
		r := startGame(t, g, seed)
		r.hold(0, 2000)
		return r.World.Snapshot().Scene.Chunks
	}
	check.Equal(t, "the same for one seed", reflect.DeepEqual(chunks(1), chunks(1)), true)
	check.Equal(t, "the same for two seeds", reflect.DeepEqual(chunks(1), chunks(2)), false)
}

func TestCountedPiecesEndWithTheLast(t *testing.T) {
	r := start(t, `<entity name="a"/>`+level("", "h. ##", `<generate toward="right" count="21"><piece>###</piece>
		<last>.a
		##</last></generate><win when="touch(hero, a)"/>`))
	r.until(keyRight, r.in(Cleared))
	r.expect("x(a) = 2 + 20*3 + 1")
}
