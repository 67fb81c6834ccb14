//go:build system

package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

const (
	soakSeeds = 5
	// soakGrowth is how much the live heap may gain, within one boot or over many.
	soakGrowth = 64 << 10
	// soakPlayShare is the percentage of the frames after a level's opening that must be play.
	soakPlayShare = 50
)

var soakRound = flag.Uint64("soakround", 0, "makes the soak test play other games than its usual ones")

func TestSoak(t *testing.T) {
	for _, s := range soaks(t) {
		t.Run(filepath.Base(s.name), func(t *testing.T) {
			s.patience, s.failures = 30*time.Second, os.TempDir()
			err := s.run()
			t.Logf("%d frames in %d boots, of which %d quit; in play at %d of %d glances", s.played, s.boots, s.quits, s.witness.playing, s.witness.glances)
			t.Logf("heap in KiB: %v over the boots, %v within one of %d frames", s.overBoots, s.withinBoot, s.frames/soakSeeds)
			if err != nil {
				t.Error(err)
			}
		})
	}
}

// A soak is random play of one cartridge. Each seed has a share of the frames, and spends
// it in levels, if the cartridge has them, and in menus.
type soak struct {
	name   string // A script calls the cartridge by this name.
	cart   cartridge.Cartridge
	frames int
	levels []opening
	menus  []opening
	keys   []input.Key // The levels use these keys.

	weighedScene string // A cartridge whose scenes differ much in weight names the one to compare.

	patience time.Duration
	failures string // The script of each failure goes to this folder.

	played, boots, quits  int
	witness               soakWitness
	overBoots, withinBoot soakWeights
}

// An opening is the text of a script that leads to where the monkey takes over.
type opening func(seed uint64) string

type soakWeights struct{ early, late int }

func (w soakWeights) String() string { return fmt.Sprintf("%d → %d", w.early>>10, w.late>>10) }

var (
	errLeak = errors.New("the heap grows")
	errIdle = errors.New("too little of the time is spent in levels")
)

func (s *soak) run() error {
	if err := s.warmUp(); err != nil {
		return err
	}
	for seed := range uint64(soakSeeds) {
		if err := s.playSeed(seed); err != nil {
			return err
		}
		if seed == 1 {
			s.overBoots.early = liveHeap()
		}
	}
	s.overBoots.late = liveHeap()
	if err := s.weighOneBoot(); err != nil {
		return err
	}
	for _, w := range []soakWeights{s.overBoots, s.withinBoot} {
		if w.late-w.early > soakGrowth {
			return fmt.Errorf("%w: %v KiB, where %d more are allowed", errLeak, w, soakGrowth>>10)
		}
	}
	if s.levels != nil && 100*s.witness.playing < soakPlayShare*max(s.witness.glances, 1) {
		return fmt.Errorf("%w: %d of %d glances", errIdle, s.witness.playing, s.witness.glances)
	}
	return nil
}

// warmUp shows each screen that has an opening, so that its art is loaded before any weighing.
func (s *soak) warmUp() error {
	for _, o := range s.menus {
		v, err := s.plan(o, rand.New(rand.NewPCG(0, 0)), nil)
		if err == nil {
			_, err = v.play()
		}
		if err != nil {
			return fmt.Errorf("in an opening: %w", err)
		}
	}
	return nil
}

func (s *soak) playSeed(seed uint64) error {
	const levelFrames, menuFrames = 500, 1000 // of a visit, at most
	chance := rand.New(rand.NewPCG(seed, *soakRound))
	share := s.frames / soakSeeds
	end := s.played + share
	for s.levels != nil && s.played < end-share*2/5 {
		v, err := s.plan(s.levels[s.boots%len(s.levels)], chance, nil)
		if err != nil {
			return err
		}
		s.witness.begun, v.watch = v.script.End, s.witness.watch
		if err := s.unleash(s.player(chance), v, levelFrames); err != nil {
			return err
		}
	}
	// These boots share a disk, so that they meet what the earlier ones have saved.
	for saves := map[string][]byte(nil); s.played < end; {
		v, err := s.plan(s.menus[s.boots%len(s.menus)], chance, saves)
		if err == nil {
			err = s.unleash(s.wanderer(chance), v, min(menuFrames, end-s.played))
		}
		if err == nil {
			saves, err = v.saves()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// plan prepares a visit as far as the end of its opening, whose own saves go over the others.
func (s *soak) plan(o opening, chance *rand.Rand, saves map[string][]byte) (*visit, error) {
	seed := chance.Uint64N(1 << 32)
	opened, err := script.Parse("the opening", "disk\n"+o(seed))
	if err != nil {
		return nil, err
	}
	disk := map[string][]byte{}
	maps.Copy(disk, saves)
	maps.Copy(disk, opened.Saves)
	opened.Cartridge, opened.Seed, opened.Saves = s.name, seed, disk
	return &visit{cart: s.cart, script: opened, patience: s.patience, watch: func(*vconsole.Console) {}}, nil
}

// A soakFailure is a crash or a hang, with the script that repeats it.
type soakFailure struct {
	error
	script string
}

func (f soakFailure) Unwrap() error { return f.error }
func (f soakFailure) Error() string {
	return fmt.Sprintf("%v\nto see it: vconsole run --input %s", f.error, f.script)
}

// unleash plays a visit, and counts the frames after its opening.
func (s *soak) unleash(m monkey, v *visit, frames int) error {
	opened := v.script.End
	m.extend(v.script, frames)
	reached, err := v.play()
	if err == nil && reached <= opened {
		err = errors.New("the cartridge quit during the opening")
	}
	if err != nil {
		path, unwritten := v.record(s.failures)
		return soakFailure{errors.Join(err, unwritten), path}
	}
	s.played += reached - opened
	s.boots++
	if reached < v.script.End {
		s.quits++
	}
	return nil
}

// weighOneBoot looks for what a new boot would sweep away. No script can repeat it,
// since its cartridge cannot quit.
func (s *soak) weighOneBoot() error {
	chance := rand.New(rand.NewPCG(soakSeeds, *soakRound))
	start, m := s.menus[0], s.wanderer(chance)
	if s.levels != nil {
		start, m = s.levels[0], s.player(chance)
	}
	v, err := s.plan(start, chance, nil)
	if err != nil {
		return err
	}
	scale := soakScale{scene: s.weighedScene}
	v.cart, v.watch = unquitting{v.cart}, scale.watch
	m.extend(v.script, s.frames/soakSeeds)
	if _, err := v.play(); err != nil {
		return fmt.Errorf("in the boot that is weighed: %w", err)
	}
	s.withinBoot.early, s.withinBoot.late = scale.earlyAndLate()
	return nil
}

func (s *soak) screen() image.Point {
	if s.cart.Info().Monitor == cartridge.Mono {
		return image.Pt(640, 400)
	}
	return image.Pt(320, 200)
}

// player keeps mostly to the game's own keys.
func (s *soak) player(chance *rand.Rand) monkey {
	return monkey{Rand: chance, screen: s.screen(), favourites: s.keys, strayOneIn: 8}
}

// wanderer is fond of the keys that work menus, Esc among them.
func (s *soak) wanderer(chance *rand.Rand) monkey {
	return monkey{Rand: chance, screen: s.screen(), strayOneIn: 2, favourites: []input.Key{
		input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyTab, input.KeyReturn, input.KeySpace, input.KeyEsc,
	}}
}
