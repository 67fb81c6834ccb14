package rules

import (
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/scenery"
)

// Icon returns an object's picture, facing right.
func Icon(o level.Object) *gfx.Sprite { return picture(string(o), "idle", 0) }

// PotionIcon returns a potion's picture.
func PotionIcon(p level.Potion) *gfx.Sprite { return picture("flask-"+string(p), "idle", 0) }

// A Pose is one of a wizard's pictures.
type Pose uint8

// The poses.
const (
	Idle Pose = iota
	Blink
	Walk
	Stride
	Leap
	Drop
	Cast
	Beaten
)

// Portrait returns a wizard's picture, facing right.
func Portrait(c level.Character, p Pose) *gfx.Sprite { return posed(string(c), p) }

// MasterPortrait returns the picture of a clan's master, which is twice as tall as a wizard's.
func MasterPortrait(c level.Clan, p Pose) *gfx.Sprite { return posed("master-"+string(c.Master()), p) }

func posed(entity string, p Pose) *gfx.Sprite {
	anims := [...]string{"idle", "idle", "walk", "walk", "jump", "fall", "cast", "beaten"}
	return picture(entity, anims[p], int(p%2))
}

// picture returns nil for a name that game.xml lacks.
func picture(entity, anim string, frame int) *gfx.Sprite {
	if t := loaded().Type(entity); t != nil {
		for _, a := range t.Anims {
			if a.Name == anim {
				return a.Frames[frame%len(a.Frames)][0]
			}
		}
	}
	return nil
}

// dressRivals gives each kind of rival pictures of its own, made from those of the player's kind.
func dressRivals(g *engine.Game) {
	for _, c := range level.Characters() {
		t := g.Type("rival-" + string(c))
		var anims []*engine.Anim
		for n, plain := range t.Anims {
			anim := *plain
			anim.Frames = nil
			for i, frame := range plain.Frames {
				right := scenery.Rival(frame[0], n+i)
				anim.Frames = append(anim.Frames, [4]*gfx.Sprite{right, right.Mirrored()}) // No wizard is ever upside down.
			}
			anims = append(anims, &anim)
		}
		t.Anims = anims
	}
}

// The values of the variable "casting", by which game.xml picks a wizard's anim.
const (
	atEase int32 = iota
	casting
	windingUp
	reeling
)

func (z *wizard) bearing() int32 {
	switch {
	case z.mind == level.Master && z.Waiting > 0 && z.Potions[shieldPotion] > 0:
		return reeling
	case z.Winding > 0:
		return windingUp
	case z.Casting > 0:
		return casting
	}
	return atEase
}
