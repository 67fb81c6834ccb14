package session

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/stagedisk"
)

// A ledger adds a number to a list at each press of A, and at its end. With B it works a plain
// file too. It shows all that it knows of the disk.
type ledger struct {
	// done is told of each number once the disk has reported it as written.
	done func(number uint64)
}

type numbers struct{ List []uint64 }

func (ledger) Info() cartridge.Info { return cartridge.Info{Name: "ledger"} }

func (l ledger) Boot(bus cartridge.Bus) error {
	in, screen, disk := input.New(bus), gfx.Screen(bus), bus.Disk()
	file := save.Open(disk, "numbers.json", save.JSON[numbers]())
	var ticks uint64
	var unconfirmed []uint64
	var seen string
	add := func() {
		number := bus.Seed()<<32 + ticks
		unconfirmed = append(unconfirmed, number)
		if file.Change(func(n *numbers) { n.List = append(n.List, number) }) == nil {
			for _, number := range unconfirmed {
				l.done(number)
			}
			unconfirmed = nil
		}
	}
	cartridge.BeforeSwitchOff(bus, add)
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		ticks++
		switch {
		case in.Pressed(input.KeyA):
			add()
		case in.Pressed(input.KeyB):
			seen = fmt.Sprint(disk.Write("plain", fmt.Append(nil, ticks)), disk.Write("plain", nil))
		case in.Pressed(input.KeyC):
			seen = fmt.Sprint(disk.List()) + fmt.Sprint(disk.Read("plain")) + fmt.Sprint(disk.Remove("plain"))
		case in.Pressed(input.KeyD):
			release, alone := save.Claim(disk, "seat")
			cartridge.BeforeSwitchOff(bus, release)
			seen = fmt.Sprint(alone, disk.Remove("plain"))
		case ticks%16 == 0:
			file.Refresh()
		}
		state := crc32.ChecksumIEEE(fmt.Append(nil, file.Value, file.Err(), seen))
		screen.Clear(0)
		screen.Text(gfx.SlimFont(), 0, 0, 1, fmt.Sprint(state))
	})
	return nil
}

// glance is a checksum of the lines that a ledger draws on.
func glance(c *vconsole.Console) uint32 {
	return crc32.ChecksumIEEE(c.Picture().Pix[:12*c.Picture().Stride])
}

func TestNoWriteIsLostAndTheRecordingRepeats(t *testing.T) {
	var failures, foreignWrites int
	for seed := range uint64(12) {
		chance := rand.New(rand.NewPCG(seed, 13))
		real, done := new(vconsole.MemoryDisk), map[uint64]bool{}
		disk := faultyDisk{real, func(stagedisk.Op) bool { return chance.IntN(9) == 0 }}
		cart := ledger{func(number uint64) { done[number] = true }}
		consoles := []*rig{
			record(t, Config{Cartridge: cart, Options: vconsole.Options{Seed: 1, Disk: disk}}),
			start(t, Config{Cartridge: cart, Options: vconsole.Options{Seed: 2, Disk: disk}}),
		}
		recorded, frames := consoles[0], map[int]uint32{}
		recorded.AfterFrame = func(int64, time.Duration) { frames[recorded.guest.Frame()] = glance(recorded.guest.Console) }

		for range 150 {
			switch r, act := consoles[chance.IntN(2)], chance.IntN(30); {
			case act == 0:
				r.rewind()
				check.Equal(t, "the frame that it has gone back to", r != recorded || glance(r.guest.Console) == frames[r.guest.Frame()] || r.guest.Frame() == 0, true)
			case act == 1:
				r.Reset()
				r.hold(1)
			case act < 6:
				r.hold(chance.IntN(150))
			default:
				r.tap([]input.Key{input.KeyA, input.KeyA, input.KeyB, input.KeyC, input.KeyD}[chance.IntN(5)])
			}
			kept := save.Open(real, "numbers.json", save.JSON[numbers]()).Value.List
			for number := range done {
				if !slices.Contains(kept, number) {
					t.Fatalf("seed %d: %X was reported as written, and is gone", seed, number)
				}
			}
		}
		check.Must(t, recorded.Close())
		last := recorded.replayed(func(c *vconsole.Console) {
			if glance(c) != frames[c.Frame()] {
				t.Fatalf("seed %d: the recording differs in frame %d", seed, c.Frame())
			}
		})
		check.Equal(t, "frames replayed", last.Frame(), recorded.guest.Frame())
		check.Equal(t, "enough was written to tell", len(done) > 15, true)
		failures += strings.Count(recorded.recorded(), " fail ")
		foreignWrites += strings.Count(recorded.recorded(), " save ")
	}
	check.Equal(t, "the recordings have failures and others' writes", failures > 100 && foreignWrites > 100, true)
}
