package platformer

import (
	"bytes"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func check[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// A rig works the cartridge through the keyboard's controller alone, and can look inside.
type rig struct {
	*vconsole.Console
	cart   Cartridge
	t      testing.TB
	inside *platformer
}

func (r *rig) Info() cartridge.Info { return r.cart.Info() }

func (r *rig) Boot(bus cartridge.Bus) error {
	r.inside = newPlatformer(bus, r.cart)
	bus.Handle(cartridge.VBL, r.inside.tick)
	return nil
}

func boot(t testing.TB, cart cartridge.Cartridge, options vconsole.Options) *rig {
	r := &rig{cart: cart.(Cartridge), t: t}
	r.Console = golden.Boot(t, r, options)
	return r
}

func (r *rig) run(frames int) { golden.Step(r.t, r.Console, frames) }

func (r *rig) tap(keys ...input.Key) {
	for _, k := range keys {
		r.Key(uint8(k), true)
		r.Key(uint8(k), false)
		r.run(3)
	}
}

func (r *rig) hold(k input.Key, frames int) {
	r.Key(uint8(k), true)
	r.run(frames)
	r.Key(uint8(k), false)
	r.run(2)
}

func (r *rig) click(x, y int) {
	r.Mouse(x, y)
	r.run(3)
	r.MouseButton(vconsole.ButtonLeft, true)
	r.run(2)
	r.MouseButton(vconsole.ButtonLeft, false)
	r.run(3)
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
	pauseExit
)

func (r *rig) pressInMenu(button int)  { r.click(40+79*button, 190) }
func (r *rig) pressInPause(button int) { r.click(160, 70+20*button) }

func (r *rig) play() *play {
	r.t.Helper()
	p, ok := r.inside.scene.(*play)
	if !ok {
		r.t.Fatalf("the screen is a %T, not a game", r.inside.scene)
	}
	return p
}

func (r *rig) leaveCover() {
	r.tap(input.KeySpace)
	r.run(engine.CardFrames)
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
