package expect

import (
	"context"
	"fmt"
	"hash/maphash"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A rehearsal is a first play of a script, which the one that updates its files must repeat.
type rehearsal struct {
	seed   maphash.Seed
	values map[int][]string // The script expects these, by frame.
	frames []fingerprint
}

type fingerprint struct{ picture, sound, values uint64 }

// rehearse plays as far as it can. The second play reports whatever has stopped it.
func rehearse(ctx context.Context, cart cartridge.Cartridge, s *script.Script) *rehearsal {
	r := &rehearsal{seed: maphash.MakeSeed(), values: map[int][]string{}}
	for _, e := range s.Expects {
		if e.File == "" {
			r.values[e.Frame] = append(r.values[e.Frame], e.Value.Name)
		}
	}
	console, err := vconsole.New(cart, s.Options())
	if err != nil {
		return r
	}
	for player := script.Play(s, console); err == nil && ctx.Err() == nil && console.Frame() < s.End; {
		err = player.Step()
		if console.Frame() > len(r.frames) {
			r.frames = append(r.frames, r.fingerprint(console))
		}
	}
	return r
}

func (r *rehearsal) fingerprint(c *vconsole.Console) fingerprint {
	var sound, values maphash.Hash
	sound.SetSeed(r.seed)
	values.SetSeed(r.seed)
	for _, w := range c.SoundWrites() {
		sound.Write([]byte{byte(w.Reg), w.Value})
		maphash.WriteComparable(&sound, w.Hz)
	}
	for _, name := range r.values[c.Frame()] {
		value, _ := c.Value(name) // The expectation reports one that cannot be read.
		fmt.Fprintln(&values, value)
	}
	return fingerprint{maphash.Bytes(r.seed, c.Picture().Pix), sound.Sum64(), values.Sum64()}
}

const usualCauses = `The usual causes:
  - the clock, as in time.Now: count frames instead
  - ranging over a map: sort its keys, or use a slice
  - the functions of math/rand: seed a source of your own with bus.Seed()
  - a goroutine, or a package variable that one Boot leaves changed for the next`

// compare returns an error if a console's last frame is not as it was. A nil rehearsal accepts any.
func (r *rehearsal) compare(c *vconsole.Console) error {
	if r == nil {
		return nil
	}
	var what string
	switch now, i := r.fingerprint(c), c.Frame()-1; {
	case i >= len(r.frames):
		what = "the first had ended by then"
	case now.picture != r.frames[i].picture:
		what = "the pictures differ"
	case now.sound != r.frames[i].sound:
		what = "the sounds differ"
	case now.values != r.frames[i].values:
		what = "the values differ"
	default:
		return nil
	}
	return fmt.Errorf("two plays of this script part in frame %d: %s. Its test would fail at random, so nothing is updated. %s", c.Frame(), what, usualCauses)
}
