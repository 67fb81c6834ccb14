package examples_test

import (
	"os"
	"path"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/roms/platformer"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestEachPlatformGameIsWonAndShown(t *testing.T) {
	page := read(t, "../platformer-examples.md")
	games, err := os.ReadDir("games")
	if err != nil || len(games) == 0 {
		t.Fatalf("found %d games: %v", len(games), err)
	}
	for _, game := range games {
		t.Run(game.Name(), func(t *testing.T) {
			dir := path.Join("games", game.Name())
			if !strings.Contains(page, "(examples/"+dir+"/picture.png)") || !strings.Contains(read(t, dir, "win.play"), "expect picture.png") {
				t.Error("its picture must be on the page, and its win must expect it")
			}
			golden.Scripts(t, dir, platformer.New(nil))
		})
	}
}

func TestThePlatformListingsComeFromTheGames(t *testing.T) {
	for _, section := range strings.Split(read(t, "../platformer-examples.md"), "\n## ")[1:] {
		game := read(t, "..", path.Dir(picture.FindStringSubmatch(section)[1]), "game.xml")
		_, listing, found := strings.Cut(section, "```xml\n")
		if !found {
			t.Errorf("%.20q has no listing", section)
		}
		listing, _, _ = strings.Cut(listing, "```")
		for line := range strings.Lines(listing) {
			if !strings.Contains(game, strings.TrimSpace(line)) {
				t.Errorf("the game lacks the line %q", line)
			}
		}
	}
}
