package snizard

import (
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// An icon is a cell of art/icons.png.
type icon uint8

const (
	iconStar icon = iota
	iconCoin
	iconClock
	iconHeart
	iconSpell
	iconLock
	iconCross
	iconFlag
	iconPause
)

const iconSize = 11

var icons = sync.OnceValue(func() []*gfx.Sprite {
	return gfx.Must(gfx.LoadSprite(files, "art/icons.png", palette)).Tiles(iconSize, iconSize)
})

func (i icon) sprite() *gfx.Sprite { return icons()[i] }

func pictureOf(item profile.Item) *gfx.Sprite {
	if item.Potion != "" {
		return rules.PotionIcon(item.Potion)
	}
	return rules.Icon(item.Object)
}

func doubled(s *gfx.Sprite) *gfx.Sprite { return s.Scaled(2*s.Size().X, 2*s.Size().Y) }

// largePortraits has each wizard in each pose, at twice the size.
var largePortraits = sync.OnceValue(func() map[level.Character][]*gfx.Sprite {
	all := map[level.Character][]*gfx.Sprite{}
	for _, c := range level.Characters() {
		for pose := range rules.Beaten + 1 {
			all[c] = append(all[c], doubled(rules.Portrait(c, pose)))
		}
	}
	return all
})

func largePortrait(c level.Character, pose rules.Pose) *gfx.Sprite { return largePortraits()[c][pose] }

// walking returns the pose of a wizard who walks on the spot.
func walking(ticks int) rules.Pose { return [...]rules.Pose{rules.Walk, rules.Stride}[ticks/10%2] }

// drawCheering draws a large wizard who jumps for joy, from a place where it would stand.
func drawCheering(b gfx.Bitmap, c level.Character, at image.Point, ticks int) {
	const period, airborne = 48, 28
	pose, t := rules.Cast, ticks%period
	switch {
	case t < airborne/2:
		pose = rules.Leap
	case t < airborne:
		pose = rules.Drop
	}
	height := max(t*(airborne-t), 0) / 16
	b.Draw(largePortrait(c, pose), at.X, at.Y-height)
}
