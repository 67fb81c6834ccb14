package app

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/host"
)

const maxScale = 16

func (p *program) runCommand() *cli.Command {
	return &cli.Command{
		Name:        "run",
		Usage:       "play a cartridge in a window",
		ArgsUsage:   "CART",
		Description: "Hold the right Alt key in the window to see the console's own keys.\n\n" + p.name + " run academia --fullscreen",
		Flags: setupFlags("a fresh one", "the user's save folder",
			numberFlag("scale", "open the window at `N` times the picture's size"),
			switchFlag("fullscreen", "start on the whole screen"),
			switchFlag("crt", "look like a monitor of the time"),
			switchFlag("border", "show the border around a colour picture"),
			&cli.StringFlag{Name: "record", Usage: "write what you do to `FILE`, a .play script", TakesFile: true},
			switchFlag("watch", "open the file or folder again each time that it is saved"),
			&cli.StringFlag{Name: "listen", Usage: "plug in the link cable, and wait for a partner at `ADDR`, such as :7160"},
			&cli.StringFlag{Name: "connect", Usage: "plug in the link cable, and call a partner at `HOST:PORT`"},
			switchFlag("mute", "start with the sound off"),
		),
		Action: p.play,
	}
}

func (p *program) play(c *cli.Context) error {
	scale, err := wholeNumber(c, "scale", 0, 1, maxScale)
	if err != nil {
		return err
	}
	s, err := p.setup(c)
	if err != nil {
		return err
	}
	if user, ok := s.cartridge.(cartridge.BorderUser); ok && !c.IsSet("border") && (s.script == nil || s.script.Saves == nil) {
		s.options.Border = user.WantsBorder()
	}
	if !s.hasSeed {
		s.options.Seed = uint64(rand.Uint32())
	}
	if s.options.Disk == nil {
		if s.options.Disk, err = host.UserDisk(s.cartridge.Info()); err != nil {
			p.warn("saves will not be kept (%v); choose a folder with --disk", err)
		}
	}

	var reloads <-chan host.Reload
	if c.Bool("watch") {
		if s.path == "" {
			return wrongCallf("--watch needs a file or a folder, and %s is built in", s.cartridge.Info().Name)
		}
		reloads = p.watch(c.Context, s.path, watchInterval)
	}

	recording, err := s.recording(c)
	if err != nil {
		return err
	}
	cable, err := cableFor(c)
	if err != nil {
		return err
	}
	defer cable.Close()

	err = host.Run(c.Context, host.Config{
		Cartridge: s.cartridge, Options: s.options, Script: s.script, Reloads: reloads, Recording: recording, Cable: cable,
		Scale: scale, Fullscreen: c.Bool("fullscreen"), CRT: c.Bool("crt"), Mute: c.Bool("mute"), Log: p.stderr,
	})
	if errors.Is(err, host.ErrNoDisplay) {
		return fmt.Errorf("%w; without one, try: %s dump %s --frames 60 -o frame.png", err, p.name, cmp.Or(s.path, s.name))
	}
	return err
}

// cableFor returns what --listen or --connect asks for, or nil.
func cableFor(c *cli.Context) (cable *host.Cable, err error) {
	flag := "listen"
	switch {
	case c.IsSet("listen") && c.IsSet("connect"):
		return nil, wrongCallf("give --listen on one machine and --connect on the other, not both")
	case c.IsSet("listen"):
		cable, err = host.Listen(c.String(flag))
	case c.IsSet("connect"):
		flag = "connect"
		cable, err = host.Connect(c.Context, c.String(flag))
	}
	if err != nil {
		if err = fmt.Errorf("--%s %s: %w", flag, c.String(flag), err); errors.Is(err, host.ErrAddress) {
			err = wrongCall{err}
		}
	}
	return cable, err
}

// recording returns what --record asks for, or nil.
func (s *setup) recording(c *cli.Context) (*host.Recording, error) {
	if !c.IsSet("record") {
		return nil, nil
	}
	r := &host.Recording{Path: c.String("record"), Cartridge: s.name, Files: s.ledger.Files}
	switch {
	case extension(r.Path) != ".play":
		return nil, wrongCallf("--record %s: expected a name that ends in .play", r.Path)
	case c.Bool("watch"):
		return nil, wrongCallf("--record and --watch do not go together: a recording needs files that hold still")
	case sameFile(r.Path, c.String("input")):
		return nil, wrongCallf("--record %s: that is the script being played; choose another name", r.Path)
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

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
