package menu

import (
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// stickerStripe is how far the initials move down, to clear the sticker's stripe.
const stickerStripe = 2

var (
	iconSize = image.Pt(48, 24)
	sticker  = image.Rect(4, 3, 28, 18) // on the blank cartridge
)

// newIcon returns a label's own icon. Failing that it is a cartridge, whose sticker has
// a miniature of the label's picture or else the caption's initials.
func newIcon(label cartridge.Label, caption string) *gfx.Sprite {
	if hasPixels(label.Icon) {
		size := label.Icon.Bounds().Size()
		if size.X > iconSize.X || size.Y > iconSize.Y {
			size = fitted(size, iconSize)
		}
		return inDeskColours(label.Icon, size)
	}

	a := sharedAssets()
	size := a.blank.Size()
	b := gfx.NewBitmap(size.X, size.Y, 4)
	b.Draw(a.blank, 0, 0)
	if hasPixels(label.Picture) {
		b.Draw(inDeskColours(label.Picture, sticker.Size()), sticker.Min.X, sticker.Min.Y)
	} else {
		b.TextCentred(a.bold, sticker.Add(image.Pt(0, stickerStripe)), inkBlue, initials(caption))
	}
	return gfx.NewSprite(size.X, size.Y, func(x, y int) (gfx.Ink, bool) {
		_, opaque := a.blank.At(x, y)
		return b.At(x, y), opaque
	})
}

func inDeskColours(img image.Image, size image.Point) *gfx.Sprite {
	const halfOpaque = 0x8000
	return gfx.NewSprite(size.X, size.Y, func(x, y int) (gfx.Ink, bool) {
		c := sample(img, size, x, y)
		return deskPalette.Nearest(gfx.ColourOf(c)), c.A >= halfOpaque
	})
}

// initials returns those of the first two words.
func initials(text string) string {
	var letters []rune
	for word := range strings.FieldsSeq(text) {
		letters = append(letters, []rune(word)[0])
		if len(letters) == 2 {
			break
		}
	}
	return strings.ToUpper(string(letters))
}
