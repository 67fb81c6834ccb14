package rules

import (
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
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
func Portrait(c level.Character, p Pose) *gfx.Sprite {
	anims := [...]string{"idle", "idle", "walk", "walk", "jump", "fall", "cast", "beaten"}
	return picture(string(c), anims[p], int(p%2))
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
