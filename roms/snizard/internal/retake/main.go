// Retake plays every campaign level by its route in package campaigntest, to write the
// scripts in roms/snizard/testdata/wins again.
//
//	go generate ./roms/snizard/...
package main

//go:generate go run .

import (
	"fmt"
	"os"

	"github.com/vconsole/vconsole/roms/snizard/internal/campaigntest"
)

func main() {
	if err := campaigntest.RecordWins(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
