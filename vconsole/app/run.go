package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/diskname"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/host/link"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

const maxScale = settings.MaxScale

func (p *program) runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "play a cartridge in a window",
		ArgsUsage: "[CART]",
		Description: "Tap the right Alt key in the window for the console's own commands.\n\n" +
			p.examples("run CART --fullscreen", "run CART --seed 7 --record game.play"),
		Flags: setupFlags("a fresh one", "the user's save folder",
			numberFlag("scale", "open the window at `N` times the picture's size"),
			switchFlag("fullscreen", "start on the whole screen"),
			switchFlag("crt", "look like a monitor of the time"),
			switchFlag("border", "show the border around a colour picture"),
			switchFlag("mute", "start with the sound off"),
			numberFlag("volume", "set the volume to `N`, from 0 to 100"),
			settingsFlag(),
			&cli.StringFlag{Name: "record", Usage: "write what you do to `FILE`, a .play script", TakesFile: true},
			switchFlag("watch", "reload the file, folder or Go program at each save, and replay to the same frame"),
			&cli.StringFlag{Name: "listen", Usage: "plug in the link cable, and wait for a partner at `ADDR`, such as :7160"},
			&cli.StringFlag{Name: "connect", Usage: "plug in the link cable, and call a partner at `HOST:PORT`"},
		),
		Action: p.play,
	}
}

// An attraction is what a window is to show: a session, or a child process that has one.
type attraction struct {
	session.Config
	recording  *session.Recording
	reloads    <-chan session.Reload
	startChild func(context.Context, session.Speaker) (session.Player, error)

	dumpCommand string // This starts the command that shows it without a window.
}

var errRecordAndWatch = wrongCallf("--record and --watch do not go together: a recording needs files that hold still")

func (p *program) play(c *cli.Context) error {
	prefs, err := loadSettings(c)
	if err != nil {
		return err
	}
	what, isGo, err := p.goProgram(c)
	if !isGo {
		what, err = p.ownAttraction(c)
	}
	if err != nil {
		return err
	}
	defer what.Cable.Close()
	err = p.show(c.Context, prefs, what)
	if toldAlready(err) {
		return errReported
	}
	return err
}

// ownAttraction returns one of this program's cartridges.
func (p *program) ownAttraction(c *cli.Context) (what attraction, err error) {
	s, err := p.setup(c)
	if err != nil {
		return what, err
	}
	what = p.attractionOf(s)
	if c.Bool("watch") {
		what.Watched, what.reloads = true, p.watch(c.Context, s.path, watchInterval)
	}
	what.recording, err = s.recording(c)
	if err != nil {
		return what, err
	}
	what.Cable, err = cableFor(c)
	return what, err
}

func (p *program) attractionOf(s *setup) (what attraction) {
	what.dumpCommand = p.name + " dump " + cmp.Or(s.path, s.name)
	what.Cartridge, what.Script, what.Shelf = s.cartridge, s.script, p.cartridges
	what.Unsaved = s.script != nil && s.diskDir == ""
	what.OptionsFor = func(cart cartridge.Cartridge) vconsole.Options { return p.windowOptions(s, cart) }
	what.Options = what.OptionsFor(s.cartridge)
	if s.script != nil && (s.script.Border || s.script.Saves != nil) {
		what.Options.Border = s.options.Border // A recording says whether it had one.
	}
	return what
}

// playInPage is all that a page does. It has no command line, so its download leaves the commands out.
func (p *program) playInPage(ctx context.Context) error {
	if len(p.cartridges) == 0 {
		return errNoCartridge
	}
	home := p.cartridges.Home()
	return p.show(ctx, preferencesIn(userSettings()), p.attractionOf(&setup{cartridge: home, name: home.Info().Name}))
}

// windowOptions returns those for the cartridge that the window starts with, or for a later one.
func (p *program) windowOptions(s *setup, cart cartridge.Cartridge) vconsole.Options {
	options := s.options
	if !s.hasSeed {
		options.Seed = uint64(rand.Uint32())
	}
	if !s.hasBorder {
		user, ok := cart.(cartridge.BorderUser)
		options.Border = ok && user.WantsBorder()
	}
	var err error
	options.Disk, err = s.windowDisk(cart.Info())
	if err != nil {
		p.warn("%s", savesWarning(err, runtime.GOOS))
	}
	return options
}

// windowDisk returns a cartridge's disk, or nil for one in memory.
func (s *setup) windowDisk(info cartridge.Info) (cartridge.Disk, error) {
	switch {
	case s.diskDir == "" && s.script != nil && s.script.Saves != nil:
		return nil, nil // The script has a disk of its own, so the real saves stay out of it.
	case s.diskDir == "":
		return userDisk(info)
	case info.Name == s.cartridge.Info().Name:
		return s.options.Disk, nil
	}
	if err := diskname.Check(info.Name); err != nil {
		return nil, err
	}
	return vconsole.FolderDisk(filepath.Join(s.diskDir, info.Name)), nil
}

func savesWarning(cause error, goos string) string {
	warning := fmt.Sprintf("saves will not be kept (%v)", cause)
	if goos == "js" { // a web page has no command line
		return warning
	}
	return warning + "; choose a folder with --disk"
}

// cableFor returns what --listen or --connect asks for, or nil.
func cableFor(c *cli.Context) (cable *link.Cable, err error) {
	flag := "listen"
	switch {
	case c.IsSet("listen") && c.IsSet("connect"):
		return nil, wrongCallf("give --listen on one machine and --connect on the other, not both")
	case c.IsSet("listen"):
		cable, err = link.Listen(c.String(flag))
	case c.IsSet("connect"):
		flag = "connect"
		cable, err = link.Connect(c.Context, c.String(flag))
	}
	if err != nil {
		err = fmt.Errorf("--%s %s: %w", flag, c.String(flag), err)
		if errors.Is(err, link.ErrAddress) {
			err = wrongCall{err}
		}
	}
	return cable, err
}

// recording returns what --record asks for, or nil.
func (s *setup) recording(c *cli.Context) (*session.Recording, error) {
	if !c.IsSet("record") {
		return nil, nil
	}
	r := &session.Recording{Path: c.String("record"), Cartridge: s.name, Files: s.ledger.Files}
	switch {
	case extension(r.Path) != ".play":
		return nil, wrongCallf("--record %s: expected a name that ends in .play", r.Path)
	case c.Bool("watch"):
		return nil, errRecordAndWatch
	case sameFile(r.Path, c.String("input")):
		return nil, wrongCallf("--record %s: that is the script being played; choose another name", r.Path)
	case holdsAnything(r.Path):
		return nil, wrongCallf("--record %s: the file exists, and a recording cannot be made again; choose another name, or delete it first", r.Path)
	case s.path == "":
		return r, nil
	}
	// The path counts from the script, so that the two can move together.
	from, err1 := filepath.Abs(filepath.Dir(r.Path))
	path, err2 := filepath.Abs(s.path)
	if relative, err := filepath.Rel(from, path); err == nil {
		path = "." + string(filepath.Separator) + relative
	}
	r.Cartridge = filepath.ToSlash(path)
	return r, cmp.Or(err1, err2)
}

func holdsAnything(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
