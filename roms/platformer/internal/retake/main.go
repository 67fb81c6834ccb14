// Retake plays the built-in platform games to write their scripts again: the wins and the
// climb in roms/platformer/testdata, and each game's clip.play.
//
//	go generate ./roms/platformer/...
//
// A game's file lists the way through each level. A game that cannot be won that way
// fails, says where, and keeps its old scripts.
package main

//go:generate go run .

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/vconsole/vconsole/roms/internal/engine/load"
	"github.com/vconsole/vconsole/roms/internal/route"
)

// A game is a folder's name, and the function that plays it and writes its scripts.
type game struct {
	name string
	play func(take) error
}

var games = []game{
	{"acorn-run", playAcornRun},
	{"ember-and-brook", playEmberAndBrook},
	{"flipside", playFlipside},
	{"skybound", playSkybound},
}

func main() {
	failures := make([]error, len(games))
	var playing sync.WaitGroup
	for i, g := range games {
		playing.Go(func() {
			if err := g.retake(); err != nil {
				failures[i] = fmt.Errorf("%s: %w", g.name, err)
			}
		})
	}
	playing.Wait()
	if err := errors.Join(failures...); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (g game) retake() error {
	loaded, err := load.Game(os.DirFS(gamesFolder), g.name)
	if err != nil {
		return err
	}
	return g.play(take{route.New(loaded, 1), g.name})
}
