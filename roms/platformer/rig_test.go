package platformer

import (
	"bytes"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// A rig works the cartridge through the keyboard's controller alone, and can look inside.
type rig struct {
	golden.Rig
	cart   Cartridge
	t      testing.TB
	inside *platformer
}

func boot(t testing.TB, cart cartridge.Cartridge, options vconsole.Options) *rig {
	r := &rig{cart: cart.(Cartridge), t: t}
	r.Rig = golden.Boot(t, check.Spy(cart, func(bus cartridge.Bus) func() {
		r.inside = newPlatformer(bus, r.cart)
		return r.inside.Frame
	}), options)
	return r
}

// The buttons of the menu, and of the pause.
const (
	menuPlay = iota
	menuContinue
	menuBrowse
	menuOptions
)

const (
	pauseResume = iota
	pauseSave
	pauseLoad
	pauseRetry
	pauseExit
)

func (r *rig) pressInMenu(button int)  { r.Click(40+79*button, 190) }
func (r *rig) pressInPause(button int) { r.Click(160, 56+20*button) }

func (r *rig) play() *play {
	r.t.Helper()
	p, ok := r.inside.Scenes.Top().(*play)
	if !ok {
		r.t.Fatalf("the screen is a %T, not a game", r.inside.Scenes.Top())
	}
	return p
}

func (r *rig) leaveCover() {
	r.Tap(input.KeySpace)
	if r.play().session.Phase == engine.Telling {
		r.Tap(input.KeyEsc)
	}
	if r.play().session.Phase == engine.OnMap {
		r.Tap(input.KeySpace)
	}
	if r.play().session.Phase == engine.Telling {
		r.Tap(input.KeyEsc) // The level has a story of its own.
	}
	r.Run(engine.CardFrames)
}

func (r *rig) heroX() int { return r.play().session.World.Player(0).Pos.Pixels().X }

func (r *rig) frame() []byte { return bytes.Clone(r.Picture().Pix) }

// walk is a game of two levels, each won by walking right.
const walk = `<game title="Walk" save="spot" lives="2">
	<key name="left" keys="Left"/> <key name="right" keys="Right"/>
	<entity name="hero" player="true"> <fall/> <run/> <on every="10"><score points="1"/></on> </entity>
	<entity name="ground" tile="true" solid="true"/>
	<cheat code="more" text="More lives"><set counter="lives" to="9"/></cheat>
	<legend>@=hero #=ground</legend>
	<level name="one"><rows>.@......
		########</rows><win when="x > 5"/></level>
	<level name="two"><rows>.@......
		########</rows><win when="x > 5"/></level>
</game>`

func folderWith(game string) fstest.MapFS {
	return fstest.MapFS{"walk/game.xml": {Data: []byte(game)}}
}

func opened(t testing.TB, fsys fs.FS, name string) Cartridge {
	t.Helper()
	cart, err := New(nil).Open(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	return cart.(Cartridge)
}

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
