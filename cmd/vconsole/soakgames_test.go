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
	pictures, err := filepath.Abs("../../roms/gallery/testdata/pictures")
	if err != nil {
		t.Fatal(err)
	}
	gallery, err := named["gallery"].(cartridge.Opener).Open(os.DirFS(filepath.Dir(pictures)), "pictures")
	if err != nil {
		t.Fatal(err)
	}
	isMenu := func(c cartridge.Cartridge) bool { return c.Info().Name == "menu" }
	menu := named["menu"].(cartridge.Menu).Offer(slices.DeleteFunc(all, isMenu), func(cartridge.Cartridge) {})

	list := []*soak{soakAcademia(named["academia"]), soakSnizard(t, named["snizard"])}
	platformer := named["platformer"].(cartridge.Collection)
	for _, name := range platformer.Entries() {
		list = append(list, soakPlatformGame(t, name, platformer.Entry(name)))
	}
	return append(list,
		soakFromPowerOn("platformer", named["platformer"], soakGameFrames),
		soakFromPowerOn("demo", named["demo"], soakOtherFrames),
		soakFromPowerOn("jukebox", named["jukebox"], soakOtherFrames),
		soakFromPowerOn(pictures, gallery, soakOtherFrames),
		soakFromPowerOn("menu", menu, soakOtherFrames),
	)
}

func openingOf(text string) opening { return func(uint64) string { return text } }

func soakFromPowerOn(name string, cart cartridge.Cartridge, frames int) *soak {
	return &soak{name: name, cart: cart, frames: frames, menus: []opening{openingOf("")}}
}

var soakArrows = []input.Key{input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight}

func soakAcademia(cart cartridge.Cartridge) *soak {
	s := soakFromPowerOn("academia", cart, soakGameFrames)
	s.levels = []opening{openingOf("5 tap Tab\n10 tap Return\n40 end")}
	s.keys = slices.Concat(soakArrows, []input.Key{input.KeyUp, input.KeyUp})
	s.witness.hud = image.Rect(0, 0, 112, 26) // "SCORE:"
	return s
}

// soakPlatformGame starts each level from a save that names it.
func soakPlatformGame(t *testing.T, name string, cart cartridge.Cartridge) *soak {
	var game struct {
		Keys []struct {
			Names string `xml:"keys,attr"`
		} `xml:"key"`
		Levels []struct {
			Name string `xml:"name,attr"`
		} `xml:"level"`
	}
	if err := xml.Unmarshal(soakFile(t, "platformer/games/"+name+"/game.xml"), &game); err != nil {
		t.Fatal(err)
	}
	s := soakFromPowerOn("platformer:"+name, cart, soakGameFrames)
	s.witness.hud = image.Rect(0, 0, 320, 1)
	for _, control := range game.Keys {
		key, _ := input.ParseKey(strings.Fields(control.Names)[0])
		s.keys = append(s.keys, key)
	}
	const pauseAndLoad = "5 tap Space\n10 tap Esc\n15 tap Down\n20 tap Down\n25 tap Return\n105 end"
	for _, level := range game.Levels {
		s.levels = append(s.levels, func(seed uint64) string {
			body := fmt.Sprintf(`{"Level": %q, "Progress": {"Seed": %d}}`, level.Name, seed)
			save := fmt.Sprintf("platformer save 1 %08x\n%s", crc32.ChecksumIEEE([]byte(body)), body)
			return fmt.Sprintf("save %s.save %q\n%s", name, save, pauseAndLoad)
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

	type place struct{ tab, row image.Point }
	var won []string
	var places []place
	for i, campaign := range []string{"snakes", "snails", "both"} {
		files, _ := filepath.Glob("../../roms/snizard/internal/level/campaigns/" + campaign + "/*.json")
		for n := range files {
			won = append(won, fmt.Sprintf(`"%s/%d": {"won": true}`, campaign, n+1))
			places = append(places, place{image.Pt(50+105*i, 29), image.Pt(70, 50+26*n)})
		}
	}
	profile := fmt.Sprintf(`{"version": 1, "name": "ann", "coins": 500, "points": 99000, "character": "shadow-snake",
		"inventory": [{"object": "spike"}, {"potion": "speed"}], "settings": {"difficulty": 2}, "seenStory": true,
		"levels": {%s}, "ownLevels": [{"name": "Café Pond", "data": %q}]}`,
		strings.Join(won, ","), soakFile(t, "snizard/internal/level/testdata/level-v1.json"))
	digest := sha256.Sum256([]byte("ann"))
	// after gives the opening that logs in, clicks on some places, and perhaps starts a try.
	after := func(try bool, clicks ...image.Point) opening {
		text, frame := fmt.Sprintf("save profile-%x.json %q\n5 tap Return\n", digest[:6], profile), 10
		for _, at := range clicks {
			text += fmt.Sprintf("%d mouse %d %d\n%d click left\n", frame, at.X, at.Y, frame+3)
			frame += 8
		}
		if try {
			text += fmt.Sprintf("%d tap P\n", frame)
		}
		return openingOf(fmt.Sprintf("%s%d end", text, frame+15))
	}

	play, wizards, store, freeplay := image.Pt(30, 170), image.Pt(97, 161), image.Pt(160, 161), image.Pt(223, 161)
	ownLevel, newLevel, nextRound := image.Pt(100, 33), image.Pt(260, 34), image.Pt(260, 76)
	s.levels = []opening{after(true, freeplay, ownLevel)}
	s.menus = append(s.menus, after(false), after(false, wizards), after(false, store),
		after(false, freeplay), after(false, freeplay, newLevel), after(false, freeplay, nextRound))
	for _, p := range places {
		s.levels = append(s.levels, after(true, play, p.tab, p.row))
		s.menus = append(s.menus, after(false, play, p.tab, p.row)) // the blueprint
	}
	return s
}

func soakFile(t *testing.T, name string) []byte {
	data, err := os.ReadFile("../../roms/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
