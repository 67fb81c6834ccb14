//go:build system

package main

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
)

const (
	soakGameFrames  = 100_000
	soakOtherFrames = 10_000
)

// soaks reaches every level as a user could: by saves on the disk, keys and clicks.
func soaks(t *testing.T) []*soak {
	all, named := cartridges(), map[string]cartridge.Cartridge{}
	for _, cart := range all {
		named[cart.Info().Name] = cart
	}
	isMenu := func(c cartridge.Cartridge) bool { return c.Info().Name == "menu" }
	menu := named["menu"].(cartridge.Menu).Offer(slices.DeleteFunc(all, isMenu), func(cartridge.Cartridge) {})

	list := []*soak{soakAcademia(named["academia"]), soakSnizard(t, named["snizard"])}
	// Its games load once for all boots, on first use, which could otherwise come late.
	named["platformer"].(music.Soundtrack).Scores()
	platformer := named["platformer"].(cartridge.Collection)
	for _, name := range platformer.Entries() {
		list = append(list, soakPlatformGame(t, name, platformer.Entry(name)))
	}
	allGames := soakFromPowerOn("platformer", named["platformer"], soakGameFrames)
	allGames.weighedScene = "menu" // Each game has been weighed by itself, and they differ.
	return append(list,
		allGames,
		soakFromPowerOn("demo", named["demo"], soakOtherFrames),
		soakFromPowerOn("jukebox", named["jukebox"], soakOtherFrames),
		soakOpened(t, named["gallery"], "gallery/testdata/pictures"),
		soakOpened(t, named["snizard"], "snizard/internal/level/testdata/level-v1.json"),
		soakOpened(t, named["platformer"], "internal/engine/testdata/sample"),
		soakFromPowerOn("menu", menu, soakOtherFrames),
	)
}

func openingOf(text string) opening { return func(uint64) string { return text } }

func soakFromPowerOn(name string, cart cartridge.Cartridge, frames int) *soak {
	return &soak{name: name, cart: cart, frames: frames, menus: []opening{openingOf("")}}
}

// soakOpened plays a file or a folder under roms.
func soakOpened(t *testing.T, opener cartridge.Cartridge, name string) *soak {
	path, err := filepath.Abs("../../roms/" + name)
	if err != nil {
		t.Fatal(err)
	}
	cart, err := opener.(cartridge.Opener).Open(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		t.Fatal(err)
	}
	return soakFromPowerOn(path, cart, soakOtherFrames)
}

var soakArrows = []input.Key{input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight}

func soakAcademia(cart cartridge.Cartridge) *soak {
	s := soakFromPowerOn("academia", cart, soakGameFrames)
	s.levels = []opening{openingOf("5 tap Tab\n10 tap Return\n40 end")}
	s.keys = slices.Concat(soakArrows, []input.Key{input.KeyUp, input.KeyUp})
	s.witness.hud = image.Rect(0, 0, 112, 26) // "SCORE:"
	return s
}

// A soakGame is what the soak needs of a platform game's XML.
type soakGame struct {
	Keys []struct {
		Names string `xml:"keys,attr"`
	} `xml:"key"`
	Levels []struct {
		Name string `xml:"name,attr"`
	} `xml:"level"`
	Includes []struct {
		File string `xml:"file,attr"`
	} `xml:"include"`
}

// read adds a file, and those that it includes.
func (g *soakGame) read(t *testing.T, game, file string) {
	g.Includes = nil
	if err := xml.Unmarshal(soakFile(t, "platformer/games/"+game+"/"+file), g); err != nil {
		t.Fatal(err)
	}
	for _, include := range g.Includes {
		g.read(t, game, include.File)
	}
}

// soakPlatformGame starts each level from a save that names it.
func soakPlatformGame(t *testing.T, name string, cart cartridge.Cartridge) *soak {
	var game soakGame
	game.read(t, name, "game.xml")
	s := soakFromPowerOn("platformer:"+name, cart, soakGameFrames)
	s.witness.hud = image.Rect(0, 0, 320, 1)
	for _, control := range game.Keys {
		key, _ := input.ParseKey(strings.Fields(control.Names)[0])
		s.keys = append(s.keys, key)
	}
	// This goes by the menu, so that its thumbnails do not count as growth when play strays there.
	const menuAndContinue = "5 tap Esc\n10 tap Right\n15 tap Return\n105 end"
	for _, level := range game.Levels {
		s.levels = append(s.levels, func(seed uint64) string {
			body := fmt.Sprintf(`{"Level": %q, "Progress": {"Seed": %d}}`, level.Name, seed)
			save := fmt.Sprintf("platformer save 1 %08x\n%s", crc32.ChecksumIEEE([]byte(body)), body)
			return fmt.Sprintf("save %s.save %q\n%s", name, save, menuAndContinue)
		})
	}
	s.menus = append(s.menus, s.levels[len(s.levels)-1])
	return s
}

// soakSnizard logs in as a player who has won everything, and has a level of their own.
func soakSnizard(t *testing.T, cart cartridge.Cartridge) *soak {
	s := soakFromPowerOn("snizard", cart, soakGameFrames)
	s.keys = slices.Concat(soakArrows, soakArrows, []input.Key{input.KeySpace, input.KeySpace, input.KeyX, input.Key1, input.Key2, input.KeyR})
	s.witness.hud = image.Rect(306, 0, 320, 16) // the pause button

	var won, places, seen []string
	for i, campaign := range []string{"snakes", "snails", "both"} {
		for n, name := range strings.Fields(string(soakFile(t, "snizard/internal/level/campaigns/"+campaign+"/order.txt"))) {
			won = append(won, fmt.Sprintf(`"%s/%s": {"won": true}`, campaign, name))
			places = append(places, soakClick(50+105*i, 29)+"; "+soakClick(30+52*(n%6), 54+35*(n/6)))
		}
		for _, part := range []string{"meadow", "cavern", "marsh", "ruins", "frost", "tower", "duel"} {
			seen = append(seen, fmt.Sprintf(`"%s-%s"`, campaign, part))
		}
	}
	profile := fmt.Sprintf(`{"version": 2, "name": "ann", "clan": "snakes", "coins": 500, "points": 99000, "character": "shadow-snake",
		"inventory": [{"object": "spike"}, {"potion": "speed"}], "settings": {"difficulty": 2}, "seenStory": true,
		"seenScenes": [%s], "levels": {%s}, "ownLevels": [{"name": "Café Pond", "data": %q}]}`,
		strings.Join(seen, ","), strings.Join(won, ","), soakFile(t, "snizard/internal/level/testdata/level-v1.json"))
	digest := sha256.Sum256([]byte("ann"))
	// after gives the opening that logs in, and then takes some steps.
	after := func(steps ...string) opening {
		text, frame := fmt.Sprintf("save profile-%x.json %q\n5 tap Return\n", digest[:6], profile), 10
		for _, step := range steps {
			for event := range strings.SplitSeq(step, "; ") {
				text, frame = fmt.Sprintln(text, frame, event), frame+5
			}
		}
		return openingOf(fmt.Sprintln(text, frame+10, "end"))
	}

	const try, cheatToWin, goOn = "tap P", "tap F4", "tap Return; tap Return"
	play, wizards, store, freeplay := soakClick(30, 170), soakClick(97, 161), soakClick(160, 161), soakClick(223, 161)
	ownLevel, newLevel, nextRound := soakClick(100, 33), soakClick(260, 34), soakClick(260, 76)
	story, deal, build := soakClick(97, 178), soakClick(150, 157), soakClick(200, 177)
	newPlayer := func(seed uint64) string {
		return fmt.Sprintf("5 mouse 270 161\n8 click left\n15 type \"z%d\\n\\n\"\n90 end", seed)
	}
	s.levels = []opening{after(freeplay, ownLevel, try)}
	s.menus = append(s.menus, newPlayer, after(), after(story), after(wizards), after(store), after(freeplay), after(freeplay, newLevel),
		after(freeplay, nextRound), after(freeplay, nextRound, deal, build), after(freeplay, ownLevel, try, cheatToWin),
		after(play, places[len(places)-1], try, cheatToWin, goOn))
	for _, place := range places {
		s.levels = append(s.levels, after(play, place, try))
		s.menus = append(s.menus, after(play, place)) // the blueprint
	}
	return s
}

func soakClick(x, y int) string { return fmt.Sprintf("mouse %d %d; click left", x, y) }

func soakFile(t *testing.T, name string) []byte {
	data, err := os.ReadFile("../../roms/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
