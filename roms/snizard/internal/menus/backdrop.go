package menus

import (
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// stageFloor is the row on which a scene's wizards stand.
const stageFloor = 132

// skies has the colours behind each picture in art/scenes, from the top down.
var skies = map[string][]gfx.Colour{
	"meadow":        {0x136, 0x257, 0x467, 0x677},
	"cavern":        {0x001, 0x102, 0x113, 0x114},
	"marsh":         {0x011, 0x122, 0x233, 0x453},
	"ruins":         {0x314, 0x623, 0x741, 0x763},
	"frost":         {0x001, 0x012, 0x024, 0x246},
	"tower":         {0x001, 0x103, 0x314, 0x524},
	"duel":          {0x001, 0x202, 0x412, 0x722},
	"clans":         duskSky,
	"ending-snakes": {0x424, 0x733, 0x751, 0x774},
	"ending-snails": {0x246, 0x357, 0x467, 0x677},
	"ending-both":   {0x001, 0x002, 0x114, 0x425},
}

var backdrops = sync.OnceValue(func() map[string]*gfx.Sprite {
	all := map[string]*gfx.Sprite{}
	for name := range skies {
		all[name] = gfx.Must(gfx.LoadSprite(files, "art/scenes/"+name+".png", look.Palette))
	}
	return all
})

// drawBackdrop draws a picture that has the wizards' own palette, so that they can act in it.
func drawBackdrop(screen gfx.Bitmap, sh *shell.Shell, name string) {
	screen.Clear(look.Sky)
	screen.Draw(backdrops()[name], 0, 0)
	sh.Rasters.Palette(0, look.Palette)
	sh.Rasters.Sky(0, stageFloor, skies[name]...)
	sh.Rasters.Sky(panelTop, panelTop+1, look.Palette[look.Sky], look.Palette[look.Sky])
}

// drawStanding draws a wizard or a prop with the middle of its feet at a point.
func drawStanding(screen gfx.Bitmap, picture *gfx.Sprite, feet image.Point, facesLeft bool) {
	if facesLeft {
		picture = picture.Mirrored()
	}
	screen.Draw(picture, feet.X-picture.Size().X/2, feet.Y-picture.Size().Y)
}
