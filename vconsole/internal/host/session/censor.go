package session

import (
	"maps"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A censor copies a guest's tape into a script that holds none of its secrets.
type censor struct {
	guest  *guest
	public *script.Script
	copied int // So many of the tape's events are done.

	// altered says that the script may show other pictures than the player saw.
	altered bool
	// The copy is out of date once the cartridge has added to either of these counts.
	redactions, concealed int

	held     map[input.Key]input.Key // For each key that is down, this has the one in the script.
	unshared map[input.Key]bool      // These Shift keys are down, but not in the script.
}

// newCensor starts a script afresh, but for its expectations and its list of files.
func newCensor(g *guest, public *script.Script) *censor {
	c := &censor{
		guest: g, public: public, redactions: g.disk.redactions, concealed: len(g.concealed),
		held: map[input.Key]input.Key{}, unshared: map[input.Key]bool{},
	}
	public.Seed, public.Border, public.Saves, public.Events = g.tape.Seed, g.tape.Border, map[string][]byte{}, nil
	for name, data := range g.tape.Saves {
		if data, keep := c.redact(name, data); keep {
			public.Saves[name] = data
		}
	}
	return c
}

func (c *censor) outdated(g *guest) bool {
	return g != c.guest || g.disk.redactions != c.redactions || len(g.concealed) != c.concealed
}

func (c *censor) redact(name string, data []byte) ([]byte, bool) {
	if c.guest.disk.redact == nil {
		return data, true
	}
	recorded, keep := c.guest.disk.redact(name, slices.Clone(data))
	c.altered = c.altered || !keep || !slices.Equal(recorded, data)
	return recorded, keep
}

// copyUpTo brings the script up to a frame.
func (c *censor) copyUpTo(frame int) {
	for events := eventsUpTo(c.guest.tape.Events, frame); c.copied < len(events); c.copied++ {
		for _, a := range c.standIn(events[c.copied].Action) {
			c.public.Events = append(c.public.Events, script.Event{Frame: events[c.copied].Frame, Action: a})
		}
	}
}

func (c *censor) standIn(action script.Action) []script.Action {
	switch a := action.(type) {
	case privateAnswer:
		c.altered = c.altered || a.standIn != a.Text
		action = script.Answer{Text: a.standIn}
	case script.Save:
		data, keep := c.redact(a.Name, []byte(a.Data))
		if !keep {
			return nil
		}
		action = script.Save{Name: a.Name, Data: string(data)}
	case script.Key, script.Typed:
		return c.standInKey(action)
	case script.Reset:
		clear(c.held)
		clear(c.unshared)
	}
	return []script.Action{action}
}

// standInKeys take the place of a secret's keys. There are several, for keys that overlap.
var standInKeys = []input.Key{input.KeyX, input.KeyZ, input.KeyQ, input.KeyJ, input.KeyK, input.KeyV, input.KeyW}

func (c *censor) standInKey(action script.Action) (actions []script.Action) {
	a, _ := keyOf(action)
	shown, isHeld := c.held[a.Key]
	switch {
	case !a.Down && c.unshared[a.Key]:
		delete(c.unshared, a.Key)
		return nil
	case !a.Down && isHeld:
		delete(c.held, a.Key)
		return []script.Action{script.Key{Key: shown}}
	case !a.Down:
		return []script.Action{a}
	case c.guest.concealed[c.copied]:
		c.altered = true
		c.held[a.Key] = c.freeKey()
		dead := action == script.Typed{Key: a.Key} // It must add nothing to the text.
		return []script.Action{Press{Key: c.held[a.Key], Own: dead}.action()}
	case isShift(a.Key) && c.shiftsASecret(a.Key):
		c.unshared[a.Key] = true
		return nil
	}
	for _, shift := range []input.Key{input.KeyLeftShift, input.KeyRightShift} {
		if c.unshared[shift] { // It is still down, and now matters.
			delete(c.unshared, shift)
			actions = append(actions, script.Key{Key: shift, Down: true})
		}
	}
	c.held[a.Key] = a.Key
	return append(actions, action)
}

func isShift(k input.Key) bool { return k == input.KeyLeftShift || k == input.KeyRightShift }

// shiftsASecret reports whether the first key under the Shift that is going down is a secret's.
// Showing that Shift would give away where the capitals are.
func (c *censor) shiftsASecret(shift input.Key) bool {
	for i := c.copied + 1; i < c.guest.next; i++ {
		if k, ok := keyOf(c.guest.tape.Events[i].Action); ok && (k.Down || k.Key == shift) {
			return c.guest.concealed[i]
		}
	}
	return false
}

func (c *censor) freeKey() input.Key {
	down := slices.Collect(maps.Values(c.held))
	i := slices.IndexFunc(standInKeys, func(k input.Key) bool { return !slices.Contains(down, k) })
	return standInKeys[max(i, 0)]
}
