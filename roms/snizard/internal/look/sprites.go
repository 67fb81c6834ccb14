package look

import (
	"embed"
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

//go:embed art/*.png
var files embed.FS

// An Icon is a cell of art/icons.png.
type Icon uint8

// The icons.
const (
	IconPoints Icon = iota
	IconCoin
	IconClock
	IconHeart
	IconSpell
	IconLock
	IconCross
	IconFlag
	IconPause
)

// IconSize is an icon's width and height.
const IconSize = 11

var icons = sync.OnceValue(func() []*gfx.Sprite {
	return gfx.Must(gfx.LoadSprite(files, "art/icons.png", Palette)).Tiles(IconSize, IconSize)
})

// Sprite returns the icon's picture.
func (i Icon) Sprite() *gfx.Sprite { return icons()[i] }

// ItemPicture returns the picture of an object or a potion.
func ItemPicture(item profile.Item) *gfx.Sprite {
	if item.Potion != "" {
		return rules.PotionIcon(item.Potion)
	}
	return rules.Icon(item.Object)
}

// Doubled returns a sprite at twice its size.
func Doubled(s *gfx.Sprite) *gfx.Sprite { return s.Scaled(2*s.Size().X, 2*s.Size().Y) }

// largePortraits has each wizard in each pose, at twice the size.
var largePortraits = sync.OnceValue(func() map[level.Character][]*gfx.Sprite {
	all := map[level.Character][]*gfx.Sprite{}
	for _, c := range level.Characters() {
		for pose := range rules.Beaten + 1 {
			all[c] = append(all[c], Doubled(rules.Portrait(c, pose)))
		}
	}
	return all
})

// LargePortrait returns a wizard's picture at twice its size.
func LargePortrait(c level.Character, pose rules.Pose) *gfx.Sprite { return largePortraits()[c][pose] }

// largeMasters has each clan's master in each pose, at twice the size.
var largeMasters = sync.OnceValue(func() map[level.Clan][]*gfx.Sprite {
	all := map[level.Clan][]*gfx.Sprite{}
	for _, c := range [...]level.Clan{level.Snakes, level.Snails} {
		for pose := range rules.Beaten + 1 {
			all[c] = append(all[c], Doubled(rules.MasterPortrait(c, pose)))
		}
	}
	return all
})

// LargeMaster returns the picture of a clan's master at twice its size.
func LargeMaster(c level.Clan, pose rules.Pose) *gfx.Sprite { return largeMasters()[c][pose] }

var masterFaces = sync.OnceValue(func() map[level.Clan]*gfx.Sprite {
	return map[level.Clan]*gfx.Sprite{
		level.Snakes: rules.MasterPortrait(level.Snakes, rules.Idle).Cut(gfx.Box(9, 1, 16, 16)),
		level.Snails: rules.MasterPortrait(level.Snails, rules.Idle).Cut(gfx.Box(9, 5, 16, 16)),
	}
})

// RivalIcon returns a rival's picture at the size of a tile. Of a master, only the face fits.
func RivalIcon(c level.Character, mind level.Mind) *gfx.Sprite {
	if mind == level.Master {
		return masterFaces()[c.Clan()]
	}
	return rules.Portrait(c, rules.Idle)
}

// WalkingPose returns the pose of a wizard who walks on the spot.
func WalkingPose(ticks int) rules.Pose { return [...]rules.Pose{rules.Walk, rules.Stride}[ticks/10%2] }

// DrawCheering draws a large wizard who jumps for joy, from a place where it would stand.
func DrawCheering(b gfx.Bitmap, c level.Character, at image.Point, ticks int) {
	const period, airborne = 48, 28
	pose, t := rules.Cast, ticks%period
	switch {
	case t < airborne/2:
		pose = rules.Leap
	case t < airborne:
		pose = rules.Drop
	}
	height := max(t*(airborne-t), 0) / 16
	b.Draw(LargePortrait(c, pose), at.X, at.Y-height)
}

// DrawFireworks draws bursts that take turns, each at a new place in an area.
func DrawFireworks(b gfx.Bitmap, area image.Rectangle, ticks int) {
	const life, reach, sparks = 60, 26, 12
	inks := [...]gfx.Ink{Gold, Lime, Red, Blue}
	for i, ink := range inks {
		t := ticks + i*life/len(inks)
		burst, age := t/life*len(inks)+i, t%life
		centre := area.Min.Add(image.Pt(burst*107%area.Dx(), burst*29%area.Dy()+age*age/400))
		radius := reach - reach*(life-age)*(life-age)/(life*life) // It grows fast, and then slows.
		size := 2 - age*3/(2*life)
		for spark := range fixed.Angle(sparks) {
			way := fixed.Polar(spark*fixed.Turn/sparks, fixed.Int(16))
			direction := image.Pt(way.X.Round(), way.Y.Round())
			outer, inner := centre.Add(direction.Mul(radius).Div(16)), centre.Add(direction.Mul(radius).Div(26))
			b.Fill(gfx.Box(outer.X, outer.Y, size, size), ink)
			b.Fill(gfx.Box(inner.X, inner.Y, size-1, size-1), Light)
		}
	}
}
