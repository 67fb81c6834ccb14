package shelf

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge"
)

func offersOthers(cart cartridge.Cartridge) bool {
	_, ok := cart.(cartridge.Menu)
	return ok
}

// Home returns the cartridge that the program starts with: its menu, or else its first.
func (s Shelf) Home() cartridge.Cartridge {
	return s[max(slices.IndexFunc(s, offersOthers), 0)]
}

// Others returns all but the menu.
func (s Shelf) Others() Shelf { return slices.DeleteFunc(slices.Clone(s), offersOthers) }

// Menu returns a menu of the other cartridges, or nil if the shelf has none.
func (s Shelf) Menu(choose func(cartridge.Cartridge)) cartridge.Cartridge {
	if i := slices.IndexFunc(s, offersOthers); i >= 0 {
		return s[i].(cartridge.Menu).Offer(s.Others(), choose)
	}
	return nil
}

// IsMenu reports whether a cartridge is the shelf's menu, or one that it has offered.
func (s Shelf) IsMenu(cart cartridge.Cartridge) bool {
	i := slices.IndexFunc(s, offersOthers)
	return i >= 0 && s[i].Info().Name == cart.Info().Name
}
