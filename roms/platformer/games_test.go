package platformer

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/vconsole/script"
)

func TestGoldenScripts(t *testing.T) { golden.Scripts(t, "testdata/screens", New(nil)) }

// replay plays a script as far as a frame, or to its end, and calls watch after each.
func replay(t *testing.T, file string, disk *vconsole.MemoryDisk, frames int, watch func(*rig)) *rig {
	s, err := script.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	r := boot(t, New(nil).Entry(strings.TrimPrefix(s.Cartridge, "platformer:")), vconsole.Options{Seed: s.Seed, Disk: disk})
	for player := script.Play(s, r.Console); r.Frame() < min(frames, s.End); watch(r) {
		if err := player.Step(); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

// The program retake checks the routes without a console. Those that start at the cover are played on one too.
func TestScriptsFromTheCoverLoseNoLifeThroughTheKeyboard(t *testing.T) {
	for _, name := range New(nil).Entries() {
		files, _ := filepath.Glob("testdata/" + name + "/*.play")
		for _, file := range files {
			t.Run(file, func(t *testing.T) {
				t.Parallel()
				s := replay(t, file, new(vconsole.MemoryDisk), script.MaxFrame, func(r *rig) {
					if r.play().session.Phase == engine.Dying {
						t.Fatalf("a life is lost in frame %d", r.Frame())
					}
				}).play().session
				check.Equal(t, "it has scored or won", s.Score() > 0 || s.LevelsBeaten() > 0, true)
				if strings.HasPrefix(filepath.Base(file), "win") {
					check.Equal(t, "the last phase", s.Phase, engine.Finished)
				}
			})
		}
	}
}

// The menu plays clips without the keyboard, and must show what a player would get.
func TestClipsPlayAsTheirScriptsDo(t *testing.T) {
	for _, s := range New(nil).shelf {
		g, err := s.load()
		if err != nil {
			t.Fatal(err)
		}
		projector := engine.NewProjector(g)
		r := replay(t, s.folder+"/clip.play", new(vconsole.MemoryDisk), g.Clip.End, func(*rig) { projector.Step() })
		check.Equal(t, s.id+": the same state", bytes.Equal(projector.Save(), r.play().session.Save()), true)
		check.Equal(t, s.id+": the same player", projector.World.Player(0).Pos, r.play().session.World.Player(0).Pos)
	}
}

func TestLoadingOnTheSpotGivesTheSameFramesAsNotStopping(t *testing.T) {
	for _, game := range []string{"skybound", "ember-and-brook", "flipside"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			disk := new(vconsole.MemoryDisk)
			first := replay(t, "games/"+game+"/clip.play", disk, 400, func(*rig) {})
			for _, key := range input.Keys() {
				first.Key(uint8(key), false)
			}
			first.MouseButton(input.ButtonLeft, false)
			first.Run(3)
			first.Tap(input.KeyEsc, input.KeyDown, input.KeyReturn) // Save

			second := boot(t, first.cart, vconsole.Options{Seed: 99, Disk: disk})
			second.leaveCover()
			second.Run(3)
			second.Tap(input.KeyEsc, input.KeyDown, input.KeyDown)
			first.Run(pointerFrames)
			second.Run(pointerFrames)
			first.Key(uint8(input.KeyEsc), true)
			second.Key(uint8(input.KeyReturn), true) // Load

			moved := false
			for frame := range 300 {
				before := first.frame()
				for _, r := range []*rig{first, second} {
					r.Key(uint8(input.KeyLeft), frame%90 > 60)
					r.Key(uint8(input.KeyRight), frame%90 < 40 && frame > 5)
					r.Run(1)
				}
				if frame > 1 && !bytes.Equal(first.frame(), second.frame()) {
					t.Fatalf("the frames differ %d after loading", frame)
				}
				moved = moved || frame > 10 && !bytes.Equal(before, first.frame())
			}
			check.Equal(t, "the game went on", moved && first.play().pause == nil, true)
		})
	}
}
