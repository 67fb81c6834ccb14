package menu

import (
	"embed"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
)

//go:embed art/*.png menu.score
var files embed.FS

// The first inks are the same on every row, so the window and the pointer use no others.
// Beside the window's picture, the rest are that picture's.
const (
	inkDesk gfx.Ink = iota
	inkBlack
	inkWhite
	inkBlue
	inkShadow // on the desk
	inkSilver
	inkGrey
	inkCream
	inkYellow
	inkOrange
	inkRed
	inkBrown
	inkIce
	inkSky

	fixedInks = int(inkShadow)
)

// deskPalette has the inks above, and more colours for the icons.
var deskPalette = gfx.Palette{
	0x042, 0x000, 0x777, 0x125, 0x021, 0x556, 0x334, 0x764,
	0x760, 0x730, 0x612, 0x421, 0x467, 0x247, 0x426, 0x472,
}

type assets struct {
	slim, bold         *gfx.Font
	emblem, logo, plug *gfx.Sprite
	blank              *gfx.Sprite // This cartridge has nothing on its sticker.
}

// sharedScore is read at the first sound, so that the first frame does not wait for it.
var sharedScore = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "menu.score")) })

var sharedAssets = sync.OnceValue(func() *assets {
	sprite := func(name string) *gfx.Sprite { return gfx.Must(gfx.LoadSprite(files, "art/"+name+".png", deskPalette)) }
	return &assets{
		slim: gfx.SlimFont(), bold: gfx.BoldFont().Proportional(),
		emblem: sprite("emblem"), logo: sprite("logo"), plug: sprite("plug"), blank: sprite("blank"),
	}
})
