package gallery

import (
	"embed"
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/shifter/picture"
)

//go:embed title.png
var art embed.FS

var titlePicture = sync.OnceValue(func() *picture.Picture {
	return gfx.Must(picture.FromImage(gfx.Must(gfx.LoadImage(art, "title.png"))))
})

type viewer struct {
	Cartridge
	bus     cartridge.Bus
	in      *input.Driver
	beam    gfx.Beam
	rasters gfx.Rasters

	current     int
	picture     *picture.Picture
	shownFrames int64 // Its colours have cycled for this long.
	caption     caption
	wayOut      ui.WayOut
	pinned      bool // The user has asked for the caption.
	linger      int  // The caption stays for this many more frames anyway.
}

// lingerFrames is how long the caption stays after a page is turned.
const lingerFrames = 100

func newViewer(bus cartridge.Bus, c Cartridge) *viewer {
	v := &viewer{Cartridge: c, bus: bus, in: input.New(bus), beam: gfx.NewBeam(bus), pinned: c.captioned}
	v.load()
	return v
}

// load reads the current file, and sets the shifter up for it.
func (v *viewer) load() {
	v.picture, v.shownFrames = titlePicture(), 0
	v.caption = caption{needed: v.pages() == 0}
	if v.pages() > 0 {
		v.loadPage()
	}
	if v.pages() > 1 {
		v.caption.count = fmt.Sprintf("%d/%d", v.current+1, v.pages())
	}
	v.bus.Write8(cartridge.Resolution, uint8(v.picture.Resolution))
	cartridge.UseSTEColours(v.bus, v.picture.STE())
}

// pages counts the files, and after them the subfolders that cannot be read.
func (v *viewer) pages() int { return len(v.list.Files) + len(v.list.Unread) }

func (v *viewer) loadPage() {
	if past := v.current - len(v.list.Files); past >= 0 {
		unread := v.list.Unread[past]
		v.showProblem(unread.Name, unread)
		return
	}
	file := v.list.Files[v.current]
	p, err := picture.Load(v.fsys, file)
	if err != nil {
		v.showProblem(file, err)
		return
	}
	v.picture, v.caption.heading = p, v.list.Within(file)
	v.caption.detail = strings.Join(append([]string{describe(file, p)}, p.Warnings...), "; ")
}

func (v *viewer) showProblem(name string, err error) {
	v.caption.heading, v.caption.needed = v.list.Within(name), true
	v.caption.detail = strings.TrimPrefix(err.Error(), name+": ")
}

func (v *viewer) frame() {
	v.in.Update()
	v.obey()

	copy(v.bus.RAM()[cartridge.DefaultScreen:], v.picture.Screen[:])
	for ink, colour := range v.picture.PaletteAfter(v.shownFrames * picture.FrameMicros) {
		gfx.SetColour(v.bus, gfx.Ink(ink), gfx.Colour(colour))
	}
	v.shownFrames++
	rows := v.picture.Size().Y
	v.linger = max(v.linger-1, 0)
	if v.pinned || v.linger > 0 || v.caption.needed {
		rows = v.drawCaption()
	}
	if v.picture.Resolution != cartridge.ResHigh {
		v.race(rows)
	}
}

// keys returns the help that comes before the way out.
func (v *viewer) keys() string {
	switch v.pages() {
	case 0:
		return ""
	case 1:
		return v.in.Help("{Space}: caption     ", "{fire}: caption     ", "Tap: caption     ")
	}
	return v.in.Help("← →: turn     {Space}: caption     ", "← →: turn     {fire}: caption     ", "Tap: next     Fire: caption     ")
}

// drawCaption returns its first row.
func (v *viewer) drawCaption() (top int) {
	screen, keys := gfx.Screen(v.bus), v.keys()
	if v.pages() == 0 {
		v.caption.heading = v.in.Help("Drop a picture or a folder here", "", "Tap Open to choose pictures")
		v.caption.detail = v.in.Help("Degas, NEOchrome, Spectrum 512 or IFF. Or: vconsole run FILE", "", "Degas, NEOchrome, Spectrum 512 or IFF.")
	}
	inks := captionInksFor(screen, v.picture.Palette[0])
	top, keysEnd := v.caption.draw(screen, inks, keys)
	screen.Text(gfx.SlimFont(), keysEnd.X, keysEnd.Y, inks.dim, v.wayOut.Label(v.in))
	v.wayOut.Draw(screen, v.in, image.Point{}, keysEnd, inks.text)
	v.wayOut.DrawPointer(screen, v.in, v.in.Pointer(), inks.text, inks.paper)
	return top
}

func (v *viewer) obey() {
	step := ui.Direction(v.in)
	switch {
	case v.wayOut.Update(v.in), v.in.PressedLetter(input.KeyQ):
		v.bus.PowerOff()
	case step != image.Point{} && v.pages() > 1:
		v.turn(step.X + step.Y)
	case v.in.Clicked() && v.pages() > 1:
		v.turn(1)
	case v.anyKey() || v.in.ButtonsPressed() != 0:
		v.pinned, v.linger = !v.pinned, 0
	case v.in.PointerMoved() && v.linger > 0: // It may be on its way to the caption.
		v.linger = lingerFrames
	}
}

func (v *viewer) anyKey() bool {
	for key := range v.in.Presses {
		if !key.IsModifier() {
			return true
		}
	}
	return false
}

func (v *viewer) turn(pages int) {
	v.current = (v.current + pages + v.pages()) % v.pages()
	v.linger = lingerFrames
	v.load()
}
