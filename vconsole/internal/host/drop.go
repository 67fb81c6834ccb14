package host

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/tree"
	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// A drop is what has come of the files that were dropped on the window, or picked on the page.
type drop struct {
	session.Reload
	passedOver []string // These lines tell what is left out.
}

// A fileViewer is a cartridge that has been opened on tunes or pictures.
type fileViewer interface {
	Files() []string
	Warnings() []string
}

// A captioner shows a file bare, as an export needs it, unless it is asked for a caption.
type captioner interface{ WithCaption() cartridge.Cartridge }

// takeDrops opens what is dropped on the window, away from it so that the game goes on meanwhile.
func (w *window) takeDrops() {
	if files := ebiten.DroppedFiles(); files != nil && w.local == nil {
		w.overlay.Say("This window is for the Go program alone")
	} else if files != nil {
		go func() {
			select {
			case w.dropped <- openDropped(w.cfg.Shelf, files):
			case <-w.ctx.Done():
			}
		}()
	}
	select {
	case d := <-w.dropped:
		w.startDropped(d)
	default:
	}
}

func (w *window) startDropped(d drop) {
	if c, ok := d.Cartridge.(captioner); ok {
		d.Cartridge = c.WithCaption()
	}
	if d.Err == nil {
		d.Err = w.local.Change(d.Cartridge)
	}
	w.overlay.Trouble = overlay.Trouble{} // That was about an earlier file.
	if d.Err != nil {
		w.complain("That cannot be opened:", d.Err)
		return
	}
	w.closePanel()
	w.warnOf(d.Cartridge, false)
	if len(d.passedOver) > 0 {
		text := strings.Join(append(d.passedOver, w.overlay.Trouble.Text), "\n")
		w.show(overlay.Trouble{Heading: "Not all of that has been opened:", Text: strings.TrimSpace(text)})
	}
}

// openDropped takes several files as a folder of them.
func openDropped(cartridges shelf.Shelf, files fs.FS) (d drop) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		d.Err = err
		return d
	}
	if len(entries) != 1 {
		return openTogether(cartridges, files)
	}
	// With its real path, a game.xml can reach the pictures beside it.
	if entry, ok := entries[0].(ebiten.AbsPather); ok {
		d.Cartridge, d.Err = cartridges.Open(entry.AbsPath(), nil)
	} else {
		d.Cartridge, d.Err = cartridges.OpenIn(files, entries[0].Name())
	}
	if viewer, ok := d.Cartridge.(fileViewer); ok && viewer.Files() != nil {
		d.passedOver = viewer.Warnings()
	}
	return d
}

func openTogether(cartridges shelf.Shelf, files fs.FS) (d drop) {
	all, err := tree.Walk(files, ".")
	if err != nil {
		d.Err = err
		return d
	}
	var ledger shelf.Ledger
	d.Cartridge, d.Err = cartridges.OpenIn(ledger.Watch(files), ".")
	if errors.Is(d.Err, shelf.ErrNothingInside) {
		d.Err = fmt.Errorf("%s: no cartridge here plays these together; open one at a time", listOf(all.Files))
	}
	if d.Err != nil {
		return d
	}

	used := map[string]bool{}
	viewer, isViewer := d.Cartridge.(fileViewer)
	if isViewer {
		for _, name := range viewer.Files() {
			used[name] = true
		}
		// What it says of the folder as a whole is said below, by name.
		d.passedOver = slices.DeleteFunc(viewer.Warnings(), func(line string) bool { return strings.HasPrefix(line, ".:") })
	} else {
		for name := range ledger.Inputs() {
			used[name] = true
		}
	}
	// A game may read its subfolders later.
	unused := slices.DeleteFunc(all.Files, func(name string) bool { return used[name] || !isViewer && path.Dir(name) != "." })
	if len(unused) > 0 {
		d.passedOver = append(d.passedOver, "Passed over: "+listOf(unused)+". Open each kind by itself.")
	}
	return d
}

func listOf(names []string) string {
	const most = 8
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
