package platformer

import (
	"bytes"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
)

// loseWalk plays until the game is over, with a score.
func loseWalk(t *testing.T, disk *vconsole.MemoryDisk) *rig {
	r := boot(t, opened(t, folderWith(walk), "walk"), vconsole.Options{Disk: disk})
	r.leaveCover()
	for range 2 {
		r.Run(30)
		r.Tap(input.KeyR)
		r.ExpectValue(`scene = "pause"`)
		r.Tap(input.KeyR)
		r.Run(engine.DyingFrames)
	}
	r.ExpectValue(`scene = "gameOver"`)
	r.Run(deafFrames)
	return r
}

func TestInitialsAreKeptHoweverTheLastScreenIsLeft(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"Return and R": func(r *rig) {
			r.Tap(input.KeyReturn, input.KeyR)
			r.ExpectValue(`scene = "card"`)
			r.ExpectValue("score = 0")
		},
		"fire": func(r *rig) {
			for range 3 {
				r.HoldStick(input.StickFire, 2)
			}
		},
		"Esc": func(r *rig) { r.Tap(input.KeyEsc) },
		"off": func(r *rig) { check.Equal(t, "switching off", r.SwitchOff(), nil) },
	} {
		disk := new(vconsole.MemoryDisk)
		r := loseWalk(t, disk)
		id := r.play().id
		r.Tap(input.KeyR, input.KeyUp)
		leave(r)
		table, _ := disk.Read(id + scoresSuffix)
		check.Equal(t, name+": the table is signed", strings.HasSuffix(string(table), " by RA\n"), true)
	}
}

func TestThePauseDimsAllButTheHUD(t *testing.T) {
	r := boot(t, New(nil).Entry("skybound"), vconsole.Options{})
	for r.play().session.Phase != engine.Playing {
		r.Tap(input.KeyReturn)
	}
	before, stride := r.frame(), r.Picture().Stride
	r.play().pause = newPause(r.play())
	r.Run(1)
	after := r.frame()
	check.Equal(t, "the HUD is the same", bytes.Equal(before[:hudRows*stride], after[:hudRows*stride]), true)
	light := func(frame []byte) (sum int) {
		for y := 30; y < 150; y++ {
			for x := range 80 {
				sum += int(frame[y*stride+4*x+1]) // The green stands for the light.
			}
		}
		return sum
	}
	check.Equal(t, "the level is darker", light(after) < light(before)*2/3, true)
}

func TestALookTakesThePlaceOfTheChosenColours(t *testing.T) {
	game := strings.Replace(walk, "<legend>", `<look paper="201" accent="574"/><legend>`, 1)
	r := boot(t, opened(t, folderWith(game), "walk"), vconsole.Options{})
	r.leaveCover()
	r.Tap(input.KeyEsc)
	r.Run(1)
	check.Equal(t, "the panel", gfx.ColourOf(r.Picture().At(102, 100)), 0x201)
	check.Equal(t, "the chosen button", gfx.ColourOf(r.Picture().At(114, 56)), 0x574)

	_, err := New(nil).Open(folderWith(strings.Replace(game, "201", "901", 1)), "walk")
	check.Equal(t, "a bad colour is a mistake", err != nil && strings.Contains(err.Error(), "paper"), true)
}

func TestAGameThatUsesRKeepsIt(t *testing.T) {
	r := boot(t, opened(t, folderWith(strings.Replace(walk, `keys="Right"`, `keys="R"`, 1)), "walk"), vconsole.Options{})
	r.leaveCover()
	r.Hold(input.KeyR, 10)
	r.ExpectValue("player.x > 24")
	r.Tap(input.KeyEsc, input.KeyR)
	r.ExpectValue(`scene = "pause"`)
}
