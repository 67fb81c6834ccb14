package app

import (
	"cmp"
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
	"github.com/vconsole/vconsole/vconsole/internal/host"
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
			switchFlag("watch", "open the file or folder again each time that it is saved"),
			&cli.StringFlag{Name: "listen", Usage: "plug in the link cable, and wait for a partner at `ADDR`, such as :7160"},
			&cli.StringFlag{Name: "connect", Usage: "plug in the link cable, and call a partner at `HOST:PORT`"},
		),
		Action: p.play,
	}
}

func (p *program) play(c *cli.Context) error {
	cfg := host.Config{Mute: c.Bool("mute"), Log: p.stderr}
	if err := loadSettings(c, &cfg); err != nil {
		return err
	}
	s, err := p.setup(c)
	if err != nil {
		return err
	}
	cfg.Cartridge, cfg.Script, cfg.Shelf = s.cartridge, s.script, p.cartridges
	cfg.Unsaved = s.script != nil && !c.IsSet("disk")
	cfg.OptionsFor = func(cart cartridge.Cartridge) vconsole.Options { return p.windowOptions(c, s, cart) }
	cfg.Options = cfg.OptionsFor(s.cartridge)
	if s.script != nil && (s.script.Border || s.script.Saves != nil) {
		cfg.Options.Border = s.options.Border // a recording says whether it had one
	}

	if c.Bool("watch") {
		if s.path == "" {
			return wrongCallf("--watch needs a file or a folder, and %s is built in", s.cartridge.Info().Name)
		}
		cfg.Reloads = p.watch(c.Context, s.path, watchInterval)
	}

	cfg.Recording, err = s.recording(c)
	if err != nil {
		return err
	}
	cfg.Cable, err = cableFor(c)
	if err != nil {
		return err
	}
	defer cfg.Cable.Close()

	err = host.Run(c.Context, cfg)
	if errors.Is(err, host.ErrNoDisplay) {
		return fmt.Errorf("%w; without one, try: %s dump %s --frames 60 -o frame.png", err, p.name, cmp.Or(s.path, s.name))
	}
	return err
}

// windowOptions returns those for the cartridge that the window starts with, or for a later one.
func (p *program) windowOptions(c *cli.Context, s *setup, cart cartridge.Cartridge) vconsole.Options {
	options := s.options
	if !s.hasSeed {
		options.Seed = uint64(rand.Uint32())
	}
	if !c.IsSet("border") {
		user, ok := cart.(cartridge.BorderUser)
		options.Border = ok && user.WantsBorder()
	}
	var err error
	options.Disk, err = s.windowDisk(c, cart.Info())
	if err != nil {
		p.warn("%s", savesWarning(err, runtime.GOOS))
	}
	return options
}

// windowDisk returns a cartridge's disk, or nil for one in memory.
func (s *setup) windowDisk(c *cli.Context, info cartridge.Info) (cartridge.Disk, error) {
	switch {
	case !c.IsSet("disk") && s.script != nil && s.script.Saves != nil:
		return nil, nil // The script has a disk of its own, so the real saves stay out of it.
	case !c.IsSet("disk"):
		return host.UserDisk(info)
	case info.Name == s.cartridge.Info().Name:
		return s.options.Disk, nil
	}
	if err := diskname.Check(info.Name); err != nil {
		return nil, err
	}
	return vconsole.FolderDisk(filepath.Join(c.String("disk"), info.Name)), nil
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
		return nil, wrongCallf("--record and --watch do not go together: a recording needs files that hold still")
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
