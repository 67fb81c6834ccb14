package platformer

import (
	"io/fs"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
)

// Alone returns the game in a folder as a cartridge of its own. It starts at the game's cover,
// has its own disk, and leads to no other game.
func Alone(fsys fs.FS, folder string) cartridge.Cartridge {
	game := usersGame(fsys, folder)
	return alone{Cartridge{shelf: []source{game}, start: &game, isAlone: true}}
}

// alone has none of the methods with which a Cartridge opens or lists other games.
type alone struct{ inner Cartridge }

func (a alone) Info() cartridge.Info {
	return cartridge.Info{Name: a.inner.start.id, Title: a.inner.Info().Title}
}

func (a alone) Boot(bus cartridge.Bus) error { return a.inner.Boot(bus) }
func (a alone) Label() cartridge.Label       { return a.inner.Label() }
func (a alone) Scores() []*music.Score       { return a.inner.Scores() }
