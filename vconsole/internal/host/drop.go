package host

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// takeDrops opens what is dropped on the window, away from it so that the game goes on meanwhile.
func (w *window) takeDrops() {
	if files := ebiten.DroppedFiles(); files != nil && w.local == nil {
		w.overlay.Say("This window is for the Go program alone")
	} else if files != nil {
		go func() {
			cart, err := openDropped(w.cfg.Shelf, files)
			select {
			case w.dropped <- session.Reload{Cartridge: cart, Err: err}:
			case <-w.ctx.Done():
			}
		}()
	}
	select {
	case r := <-w.dropped:
		if r.Err == nil {
			r.Err = w.local.Change(r.Cartridge)
		}
		w.overlay.Trouble = overlay.Trouble{} // That was about an earlier file.
		w.complain("That cannot be opened:", r.Err)
		if r.Err == nil {
			w.warnOf(r.Cartridge, false)
		}
	default:
	}
}

// openDropped takes several files as a folder of them.
func openDropped(cartridges shelf.Shelf, files fs.FS) (cartridge.Cartridge, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return nil, err
	}
	if len(entries) != 1 {
		return cartridges.OpenIn(files, ".")
	}
	// With its real path, a game.xml can reach the pictures beside it.
	if entry, ok := entries[0].(ebiten.AbsPather); ok {
		return cartridges.Open(entry.AbsPath(), nil)
	}
	return cartridges.OpenIn(files, entries[0].Name())
}
