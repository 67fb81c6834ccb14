// Scribe is an author's program for the tests of saves in a browser. It prints what happens.
//
//	1, 2  add the odd or the even scores up to 100, one in each frame
//	A     adds a score of 7
//	P     plays: the score of 500 is entered only when the cartridge is switched off
//	C     claims the name "ann"
//	R     releases that claim, and takes it again at once
package main

import (
	"fmt"
	"sync"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/vconsole/app"
)

const places = 100

type scribe struct{}

func (scribe) Info() cartridge.Info { return cartridge.Info{Name: "scribe", Title: "Scribe"} }

func (scribe) Boot(bus cartridge.Bus) error {
	in, scores := input.New(bus), save.OpenScores(bus.Disk(), "scores.txt", places)
	var next uint32
	sayReady := sync.OnceFunc(func() { fmt.Println("ready") })
	var release func()
	claim := func() {
		var alone bool
		release, alone = save.Claim(bus.Disk(), "ann")
		fmt.Println("alone:", alone)
	}
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		sayReady()
		switch {
		case in.Pressed(input.Key1):
			next = 1
		case in.Pressed(input.Key2):
			next = 2
		case in.Pressed(input.KeyA):
			scores.Add(7)
			fmt.Println("added, error:", scores.Err())
		case in.Pressed(input.KeyP):
			cartridge.BeforeSwitchOff(bus, func() { scores.Add(500) })
			fmt.Println("playing")
		case in.Pressed(input.KeyC):
			claim()
		case in.Pressed(input.KeyR):
			release()
			claim()
		}
		if next == 0 {
			return
		}
		scores.Add(next)
		next += 2
		if next > places {
			next = 0
			fmt.Println("done, error:", scores.Err())
		}
	})
	return nil
}

// A menu starts the first cartridge at once.
type menu struct{ startFirst func() }

func (menu) Info() cartridge.Info { return cartridge.Info{Name: "menu"} }

func (menu) Offer(others []cartridge.Cartridge, start func(cartridge.Cartridge)) cartridge.Cartridge {
	return menu{func() { start(others[0]) }}
}

func (m menu) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, func() {
		m.startFirst()
		bus.PowerOff()
	})
	return nil
}

func main() { app.Main(menu{}, scribe{}) }
