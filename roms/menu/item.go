package menu

import (
	"cmp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// An item is a cartridge on the desktop. Its art is made when it is first shown.
type item struct {
	cart    cartridge.Cartridge
	id      string // It is NAME or NAME:ENTRY, as on the command line.
	caption string
	icon    func() *gfx.Sprite
	card    func() *card
}

// itemsOf puts the entries of each collection before the collection itself.
func itemsOf(cartridges []cartridge.Cartridge) (items []item) {
	for _, cart := range cartridges {
		name := cart.Info().Name
		if collection, ok := cart.(cartridge.Collection); ok {
			for _, entry := range collection.Entries() {
				if game := collection.Entry(entry); game != nil {
					items = append(items, newItem(game, name+":"+entry, entry))
				}
			}
		}
		items = append(items, newItem(cart, name, name))
	}
	return items
}

func newItem(cart cartridge.Cartridge, id, name string) item {
	name = capitalised(oneLine(strings.ReplaceAll(name, "-", " ")))
	title := cmp.Or(oneLine(cart.Info().Title), name, "Untitled")
	caption := title
	if gfx.SlimFont().Width(title) > longCaption {
		caption = cmp.Or(name, title)
	}
	label := sync.OnceValue(func() cartridge.Label {
		if labelled, ok := cart.(cartridge.Labelled); ok {
			return labelled.Label()
		}
		return cartridge.Label{}
	})
	return item{
		cart: cart, id: oneLine(id), caption: caption,
		icon: sync.OnceValue(func() *gfx.Sprite { return newIcon(label(), caption) }),
		card: sync.OnceValue(func() *card { return newCard(title, label()) }),
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
