package route

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// maxChanges is how many keys go down or up in a frame. The keyboard's line is slow.
const maxChanges = 3

// A chord is a set of a keyboard's keys, with a bit for each.
type chord uint64

// A keyboard has Return, the arrows, and a key for each of a game's controls.
type keyboard struct {
	keys     []input.Key
	controls []uint32 // Each key works these controls.
	named    map[string]chord
	steering chord
}

const returnKey chord = 1

// arrows are in the order of engine.Steps, and follow Return on every keyboard.
var arrows = []input.Key{input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown}

func newKeyboard(g *engine.Game) *keyboard {
	k := &keyboard{keys: append([]input.Key{input.KeyReturn}, arrows...), named: map[string]chord{}}
	works := map[input.Key]uint32{}
	for i, control := range g.Keys {
		for _, key := range control.Keys {
			works[key] |= 1 << i
		}
	}
	for i, control := range g.Keys {
		// A key that works nothing else is best.
		key := control.Keys[max(0, slices.IndexFunc(control.Keys, func(key input.Key) bool { return works[key] == 1<<i }))]
		if !slices.Contains(k.keys, key) {
			k.keys = append(k.keys, key)
		}
		k.named[control.Name] = 1 << slices.Index(k.keys, key)
		if strings.HasSuffix(control.Name, "left") || strings.HasSuffix(control.Name, "right") {
			k.steering |= k.named[control.Name]
		}
	}
	for _, key := range k.keys {
		k.controls = append(k.controls, works[key])
	}
	return k
}

func (k *keyboard) chord(names ...string) (c chord, err error) {
	for _, name := range names {
		if k.named[name] == 0 {
			return 0, fmt.Errorf("the game has no key named %q", name)
		}
		c |= k.named[name]
	}
	return c, nil
}

// A player is a session and the state of its controls.
type player struct {
	*engine.Session
	keyboard *keyboard
	held     chord
	pointer  image.Point // It counts from the corner of the view.
	button   bool
	click    bool // The next step sees a click.
}

func (p player) clone() player {
	p.Session = p.Session.Clone()
	return p
}

// copyFrom is like clone, but uses the memory that the player has.
func (p *player) copyFrom(from *player) {
	own := p.Session
	own.CopyFrom(from.Session)
	*p = *from
	p.Session = own
}

// step runs a frame with as much of a chord as the line can carry.
func (p *player) step(want chord) {
	in, changes := engine.Input{Pointer: p.pointer, Button: p.button, Click: p.click, Start: p.click}, 0
	for i, key := range p.keyboard.keys {
		bit := chord(1) << i
		if (p.held^want)&bit != 0 && changes < maxChanges {
			changes++
			p.held ^= bit
			if want&bit != 0 {
				in.Pressed |= p.keyboard.controls[i]
				in.Start = in.Start || key == input.KeyReturn || key == input.KeySpace
				if way := slices.Index(arrows, key); way >= 0 {
					in.Step = engine.Steps[way]
				}
			}
		}
		if p.held&bit != 0 {
			in.Held |= p.keyboard.controls[i]
		}
	}
	p.click = false
	p.Session.Step(in)
}

func (p *player) dead() bool { return p.Phase == engine.Dying || p.Phase == engine.GameOver }
