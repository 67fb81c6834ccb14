package session

import (
	"slices"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/stagedisk"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A guest is a console on its way along a tape.
type guest struct {
	*vconsole.Console
	disk *tapeDisk
	tape *script.Script // It has all that has happened, and then any events that are to come.
	next int            // This is the index of the first of those.

	// concealed has the index of each press that was part of a secret.
	concealed map[int]bool

	marks []uint32      // These are checksums of some of its pictures.
	took  time.Duration // All its frames have cost the host this much.
}

// boot powers a console on at the start of a tape. The disk adds to the tape what Boot asks of it.
func boot(cart cartridge.Cartridge, options vconsole.Options, tape *script.Script, disk *tapeDisk) (*guest, error) {
	g := &guest{disk: disk, tape: tape, concealed: map[int]bool{}}
	disk.Disk = tape.Options().Disk.(*stagedisk.Disk)
	g.next = len(eventsUpTo(tape.Events, 0))

	options.Disk = disk
	var err error
	g.Console, err = vconsole.New(cart, options)
	var others []script.Action
	for _, a := range disk.endFrame() {
		if file, ok := a.(script.Save); ok {
			tape.Saves[file.Name] = []byte(file.Data)
		} else {
			others = append(others, a)
		}
	}
	g.insert(0, 0, others)
	if err != nil {
		disk.disconnect()
	}
	return g, err
}

// step runs the tape's next frame.
func (g *guest) step() error {
	frame, first := g.Frame()+1, g.next
	g.disk.NextFrame()
	for ; g.next < len(g.tape.Events) && g.tape.Events[g.next].Frame <= frame; g.next++ {
		g.tape.Events[g.next].Action.Apply(g.Console)
	}
	began := time.Now()
	err := g.Step()
	g.took += time.Since(began)
	if g.Frame() >= markEvery*(len(g.marks)+1) {
		g.marks = append(g.marks, markOf(g))
	}
	// These come before the frame's controls, since a reset among those uses the disk at once.
	g.insert(first, frame, g.disk.endFrame())
	for _, key := range g.Concealed() {
		g.conceal(key)
	}
	return err
}

func (g *guest) insert(at, frame int, actions []script.Action) {
	var events []script.Event
	for _, a := range actions {
		events = append(events, script.Event{Frame: frame, Action: a})
	}
	g.tape.Events = slices.Insert(g.tape.Events, at, events...)
	g.next += len(events)
}

// maxKeyDelay is more frames than a key can wait in the keyboard's controller.
const maxKeyDelay = 30

// conceal marks the latest press of a key that is not marked yet.
func (g *guest) conceal(key input.Key) {
	for i := g.next - 1; i >= 0 && g.tape.Events[i].Frame > g.Frame()-maxKeyDelay; i-- {
		if pressed, _ := keyOf(g.tape.Events[i].Action); pressed == (script.Key{Key: key, Down: true}) && !g.concealed[i] {
			g.concealed[i] = true
			return
		}
	}
}

// concealUnseenKeys is for the end of a tape. The cartridge has not seen the last frame's keys,
// and if it was taking a secret they may be part of that.
func (g *guest) concealUnseenKeys() {
	const typingFrames = 250
	typing := false
	for i := len(eventsUpTo(g.tape.Events, g.Frame()-typingFrames)); i < g.next; i++ {
		e := g.tape.Events[i]
		key, isKey := keyOf(e.Action)
		if typing && isKey && key.Down && e.Frame >= g.Frame() {
			g.concealed[i] = true
		}
		typing = typing || g.concealed[i]
	}
}

// switchOff gives the cartridge its chance to save, and returns its crash if it has had one.
func (g *guest) switchOff() error {
	g.disk.NextFrame()
	err := g.SwitchOff()
	g.disk.endFrame()
	g.disk.disconnect()
	return err
}

func eventsUpTo(events []script.Event, frame int) []script.Event {
	end, _ := slices.BinarySearchFunc(events, frame+1, func(e script.Event, frame int) int { return e.Frame - frame })
	return events[:end]
}
