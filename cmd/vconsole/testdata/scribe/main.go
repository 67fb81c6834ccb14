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
	var release func()
	claim := func() {
		var alone bool
		release, alone = save.Claim(bus.Disk(), "ann")
		fmt.Println("alone:", alone)
	}
	bus.Handle(cartridge.VBL, func() {
		in.Update()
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

func main() { app.Main(scribe{}) }
