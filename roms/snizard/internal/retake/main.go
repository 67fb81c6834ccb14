// Retake plays campaign levels by their files of steps, and writes their layouts and scripts in
// roms/snizard/testdata/wins again. It reads both from the disk, so one build serves for every edit.
//
//	retake snakes/3          tell what happens, and draw an overview
//	retake -check snakes/3   apply the tests' checks too
//	retake                   store every level's win, as go generate does
//	retake -sheet FILE       draw a contact sheet of all levels
package main

//go:generate go run .

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/roms/snizard/internal/campaigntest"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	check := flag.Bool("check", false, "apply every check of the tests")
	on := flag.String("on", "normal", "show the attempt on this `difficulty`")
	pictures := flag.String("pictures", os.TempDir(), "write the overviews to this `folder`")
	quiet := flag.Bool("quiet", false, "tell only what fails, and draw nothing")
	sheet := flag.String("sheet", "", "write a contact sheet to this PNG `file`, and play nothing")
	flag.Parse()

	i := slices.IndexFunc(level.Difficulties(), func(d level.Difficulty) bool { return strings.EqualFold(d.String(), *on) })
	if i < 0 {
		return fmt.Errorf("-on %s: choose easy, normal or hard", *on)
	}
	folder, err := findSnizard()
	if err != nil {
		return err
	}
	campaigns, err := campaigntest.ReadCampaigns(folder, flag.Args()...)
	if err != nil {
		return err
	}
	if *sheet != "" {
		return campaigntest.ContactSheet(*sheet, campaigns)
	}
	o := campaigntest.Options{Difficulty: level.Difficulties()[i], Pictures: *pictures, Check: *check}
	if flag.NArg() > 0 && !*quiet {
		o.Tell = os.Stdout
	}
	return campaigntest.Retake(folder, campaigns, o)
}

// findSnizard returns roms/snizard of the repository that the working directory is in.
func findSnizard() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		folder := filepath.Join(dir, "roms", "snizard")
		if _, err := os.Stat(folder); err == nil {
			return folder, nil
		}
	}
	return "", errors.New("there is no roms/snizard here or above; run this inside the repository")
}
