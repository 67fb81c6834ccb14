// Package scenery gives each of Snizard's levels the looks of its world: ground, backdrop,
// sky and palette. It also tells rivals from the player. Nothing here changes how a level plays.
//
// The pictures are in art, with a folder for each world. docs/snizard-worlds.md describes them.
package scenery

import (
	"embed"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

//go:embed art
var files embed.FS

// A world has so many landmarks, and so many hours by day and again by night. The two numbers
// share no factor, so counting through both at once meets every pair.
const (
	landmarks = 4
	hours     = 3
	views     = landmarks * hours
)

// A view is a level's own arrangement of its world. It is the level's [engine.Skin].
type view struct {
	world    *world
	light    *lighting
	hour     *hour
	number   int
	scramble int // It moves the layers along, so that one landmark stands in many places.

	// These keep what was last worked out for drawing.
	terrain *terrain
	still   gfx.Bitmap
	stillOf *shot
}

// Dress gives an engine's level the looks and the tune of l, by day or by night.
func Dress(blank *engine.Level, l *level.Level, backdrop level.Backdrop) {
	w := worlds()[l.Setting()]
	v := &view{world: w, light: &w.day, number: viewNumber(l), scramble: int(crc32.ChecksumIEEE([]byte(l.Title)) >> 8)}
	if backdrop == level.Night {
		v.light = &w.night
	}
	v.hour = &v.light.hours[v.number%hours]
	blank.Skin, blank.Sky, blank.Palette = v, v.hour.sky, v.palette(blank.Palette)
	blank.Tune = string(l.Setting())
	if len(l.Masters()) > 0 {
		blank.Tune = "duel"
	}
}

// viewNumber counts the campaigns' levels of one world, so that no two of them look alike.
// Any other level goes by its title.
func viewNumber(l *level.Level) int {
	if l.ID != "" {
		if n := slices.Index(campaignLevels()[l.Setting()], l.ID); n >= 0 {
			return n % views
		}
	}
	return int(crc32.ChecksumIEEE([]byte(l.Title)) % views)
}

// campaignLevels lists each world's levels: the campaigns' first ones, then their second ones, and so on.
var campaignLevels = sync.OnceValue(func() map[level.World][]string {
	ids, longest := map[level.World][]string{}, 0
	for _, c := range level.Campaigns() {
		longest = max(longest, len(c.Levels))
	}
	for place := range longest {
		for _, c := range level.Campaigns() {
			if place < len(c.Levels) {
				l := c.Levels[place]
				ids[l.Setting()] = append(ids[l.Setting()], l.ID)
			}
		}
	}
	return ids
})

// scatter gives each pair of numbers another that looks like chance.
func scatter(a, b int) int {
	n := uint32(a)*0x9E3779B1 ^ uint32(b)*0x85EBCA77
	return int((n ^ n>>15) * 0x2C1B3C6D >> 12)
}
