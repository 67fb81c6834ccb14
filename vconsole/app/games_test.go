package app

import (
	"bytes"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// twoSkies is won at once in its first level, and never in its second, whose sky is red.
const twoSkies = `<game music="a.score" tune="theme"><entity name="hero" player="true"/><legend>@=hero</legend>
<level sky="007"><rows>@</rows><win when="1"/></level>
<level sky="700"><rows>@</rows><win when="0"/></level></game>`

func TestACollectionsEntriesHaveNames(t *testing.T) {
	inEmptyFolder(t, nil)
	check.Equal(t, "listed", strings.Contains(succeed(t, "list").stdout, "platformer:flipside"), true)
	succeed(t, "dump Platformer:Flipside --frames 2 -o a.png")
	for _, name := range []string{"platformer:flipsid", "academia:flipside"} {
		r := callWith(t.Context(), "dump "+name+" --frames 2 -o a.png")
		check.Equal(t, name+" is refused", r.code == 2 && strings.Contains(r.stderr, "platformer:flipside"), true)
	}
}

func TestAGamesFolderIsNoFolderOfTunes(t *testing.T) {
	inEmptyFolder(t, map[string]string{"g/game.xml": twoSkies, "g/a.score": song})
	check.Equal(t, "check", strings.Contains(succeed(t, "check g").stdout, "levels: 2"), true)
	succeed(t, "export g --seconds 1 -o g.wav")
	data, _ := os.ReadFile("g.wav")
	check.Equal(t, "a WAV file", bytes.HasPrefix(data, []byte("RIFF")), true)
}

func TestAWatchedGameStartsAfreshAtItsLevel(t *testing.T) {
	inEmptyFolder(t, map[string]string{"g/game.xml": twoSkies, "g/a.score": song})
	p, options := &program{cartridges: testCartridges}, vconsole.Options{Disk: new(vconsole.MemoryDisk)}
	cart, err := p.cartridges.Open("g", nil)
	if err != nil {
		t.Fatal(err)
	}
	const spaceBar = 0x39
	first := golden.Boot(t, cart, options)
	first.Key(spaceBar, true)
	first.Run(300)

	reloads := p.watch(t.Context(), "g", time.Millisecond)
	os.WriteFile("new", []byte(strings.Replace(twoSkies, "700", "070 070", 1)), 0o666)
	os.Rename("new", "g/game.xml")
	second := golden.Boot(t, (<-reloads).Cartridge.(cartridge.Resumer).Resumed(), options)
	second.Run(3)
	check.Equal(t, "the edited sky", second.Picture().RGBAAt(160, 150), color.RGBA{0, 255, 0, 255})
}

func TestWatchFollowsAMapsFiles(t *testing.T) {
	inEmptyFolder(t, nil)
	succeed(t, "new --platformer g")
	check.Must(t, os.Mkdir("g/sets", 0o777))
	for _, name := range []string{"scenery.tsx", "scenery.png"} {
		check.Must(t, os.Rename("g/"+name, "g/sets/"+name))
	}
	moved := strings.Replace(string(readFile(t, "g/orchard.tmx")), "scenery.tsx", "sets/scenery.tsx", 1)
	check.Must(t, os.WriteFile("g/orchard.tmx", []byte(moved), 0o666))
	succeed(t, "check g")

	// Each file is broken in turn, and is read before those that were broken earlier.
	reloads := (&program{cartridges: testCartridges}).watch(t.Context(), "g", time.Millisecond)
	for _, name := range []string{"sets/scenery.png", "sets/scenery.tsx", "orchard.tmx"} {
		check.Must(t, os.WriteFile("new", []byte("broken"), 0o666))
		check.Must(t, os.Rename("new", "g/"+name))
		if err := (<-reloads).Err; err == nil || !strings.Contains(filepath.ToSlash(err.Error()), name+":") {
			t.Errorf("after %s was broken, the error is %v", name, err)
		}
	}
}
