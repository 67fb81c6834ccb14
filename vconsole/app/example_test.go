package app_test

import (
	"log"
	"os"
	"os/exec"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/app"
)

// bats is the game.
type bats struct{}

func (bats) Info() cartridge.Info { return cartridge.Info{Name: "bats", Title: "Bats and Ball"} }

func (bats) Boot(cartridge.Bus) error { return nil }

// This is all that an author's main does.
func program() { app.Main(bats{}) }

// Main ends its process, so the example starts another: itself, as the program.
func init() {
	if os.Getenv("EXAMPLE_IS_THE_PROGRAM") == "1" {
		program()
	}
}

func ExampleMain() {
	list := exec.Command(os.Args[0], "list")
	list.Env, list.Stdout = append(os.Environ(), "EXAMPLE_IS_THE_PROGRAM=1"), os.Stdout
	if err := list.Run(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// bats  Bats and Ball
}
