package rules

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// romp plays at random, and returns the run after each frame.
func romp(t *testing.T, c level.Character, seed uint64) (frames []*Run) {
	r, err := New(Setup{Level: fair(), Character: c, Rank: 2, Coins: 3, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	dice, held := rand.New(rand.NewPCG(seed, 1)), Right
	for frames = append(frames, r.Clone()); r.Frame() < 5*Second && !r.Over(); frames = append(frames, r.Clone()) {
		c := Controls{Held: held}
		switch dice.IntN(40) {
		case 0, 1, 2:
			held = Keys(dice.IntN(64))&^Left | Right
		case 3:
			c.Drink = level.Shield
		case 4:
			c.Place = one(level.Objects()[dice.IntN(len(level.Objects()))], dice.IntN(40), floor)
		}
		r.Step(c)
	}
	return frames
}

func same(t *testing.T, a, b *Run) bool {
	state := func(r *Run) []byte {
		text, err := json.Marshal(r.world.State)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	return bytes.Equal(state(a), state(b)) && slices.Equal(a.wizards, b.wizards) && a.outcome == b.outcome
}

var rompers = []level.Character{level.FireSnake, level.GardenSnake, level.InkSnail, level.ZombieSnail}

func checkReplay(t *testing.T, replay *Replay, frames []*Run) {
	t.Helper()
	check.Equal(t, "length", replay.Len(), len(frames)-1)
	for i := range frames {
		if !same(t, replay.Seek(i), frames[i]) {
			t.Fatalf("frame %d of the replay differs", i)
		}
	}
	for i := len(frames) - 1; i >= 0; i -= 67 {
		if !same(t, replay.Seek(i), frames[i]) {
			t.Fatalf("going back, frame %d of the replay differs", i)
		}
	}
}

func TestAReplayShowsTheFramesThatWerePlayed(t *testing.T) {
	for seed, c := range rompers {
		frames := romp(t, c, uint64(seed))
		checkReplay(t, frames[len(frames)-1].Replay(), frames)
	}
}

func TestALoadedRunGoesOnAsItWouldHave(t *testing.T) {
	for seed, c := range rompers {
		frames := romp(t, c, uint64(seed))
		last := frames[len(frames)-1]
		for at := 0; at < len(frames); at += 23 {
			r, err := Restore(frames[at].Save())
			if err != nil || !same(t, r, frames[at]) {
				t.Fatalf("%s: saved in frame %d, the run differs; error %v", c, at, err)
			}
			r.playTo(last.Frame(), last.log)
			if !same(t, r, last) {
				t.Fatalf("%s: saved in frame %d, the run ends otherwise", c, at)
			}
			if at == 46 {
				checkReplay(t, r.Replay(), frames[at:])
			}
		}
	}
}

func TestRestore(t *testing.T) {
	sample, err := os.ReadFile("testdata/run-1.save")
	if err != nil {
		t.Fatal(err)
	}
	flipped := slices.Clone(sample)
	flipped[len(flipped)/2] ^= 1
	for _, tt := range []struct {
		name string
		data []byte
		want error
	}{
		{"the sample", sample, nil},
		{"empty", nil, save.ErrDamaged},
		{"cut short", sample[:len(sample)-2], save.ErrDamaged},
		{"a wrong bit", flipped, save.ErrDamaged},
		{"newer", bytes.Replace(sample, []byte("run 1"), []byte("run 3"), 1), save.ErrNewer},
	} {
		r, err := Restore(tt.data)
		if !errors.Is(err, tt.want) {
			t.Errorf("%s: error %v, want %v", tt.name, err, tt.want)
		} else if err == nil {
			check.Equal(t, "frame and coins", [2]int{r.Frame(), r.Coins()}, [2]int{2 * Second, 1})
			r.until(0, func() bool { return r.RivalsLeft() == 0 })
			check.Equal(t, "what the rival walks into", r.Rivals()[0].By, level.Salt)
		}
	}
}
