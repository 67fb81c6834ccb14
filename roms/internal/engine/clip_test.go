package engine_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

func withClip(script string) fstest.MapFS {
	folder := folderOf(gameXML(`clip="clip.play"`, `<entity name="a"><on event="click"><set counter="n" to="n+1"/></on></entity>`+
		level("", "h....a ######")))
	folder["clip.play"] = &fstest.MapFile{Data: []byte(script)}
	return folder
}

func TestClipPlaysKeysAndTheMouse(t *testing.T) {
	g, err := load.Game(withClip(`cartridge platformer:test
		seed 7
		5 tap Return # leaves the cover
		100 down Right
		110 mouse 30 48
		120 click left
		130 click right
		200 end`), ".")
	if err != nil {
		t.Fatal(err)
	}
	p, frames := NewProjector(g), 0
	for p.Step() {
		frames++
	}
	check.Equal(t, "frames", frames, 200)
	check.Equal(t, "seed", p.Seed, 7)
	check.Equal(t, "the pointer's row in the view", p.Input().Pointer.Y, 48-ViewTop)
	(&rig{Session: p.Session, t: t}).expect("x = 5 and n = 1")
}

func TestClipPassesOverWhatARecordingSaysOfTheDisk(t *testing.T) {
	g, err := load.Game(withClip(`version 2
		cartridge "My Games/test"
		seed 7
		disk
		save progress.json "{}\n"

		file game.xml `+strings.Repeat("ab", 32)+`
		0 save "best scores.txt" "300\n"
		0 fail lock "it is in use"
		5 down Return
		7 up Return
		7 answer "true"
		8 erase progress.json
		100 down Right
		200 end`), ".")
	if err != nil {
		t.Fatal(err)
	}
	p := NewProjector(g)
	for p.Step() {
	}
	(&rig{Session: p.Session, t: t}).expect("x = 5")
}
