// Package host puts a console on a desk: a window, a speaker, the keyboard, the
// mouse and gamepads. It is the only importer of Ebitengine. The console itself, with its
// tape and its disk, is in package session.
//
// The guest runs on a goroutine of its own, paced by the clock, so its speed and
// its sound do not depend on the display. The window reads the controls, and shows
// the newest frame.
package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/diskname"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/host/speaker"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// ErrNoDisplay means that there is nowhere to open a window.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Config says what to run, and how.
type Config struct {
	session.Config

	Recording *session.Recording    // It may be nil.
	Reloads   <-chan session.Reload // It may be nil.

	// StartChild, if it is set, gives a session in another process. All of the above is then left out.
	StartChild func(context.Context, session.Speaker) (session.Player, error)

	Settings     settings.Settings
	SettingsFile *settings.File // It keeps what the user changes in the window, and may be nil.
	Mute         bool
	Mistakes     error // The settings have these, to be shown at the start.

	Log io.Writer // It takes warnings, the names of files written, and the cartridge's log.
}

// Run opens the window, and returns when that is closed, a cartridge powers off
// with no menu to go back to, or ctx ends. It can be called once in a process, on the main goroutine.
func Run(ctx context.Context, cfg Config) error {
	if cfg.Log == nil {
		cfg.Log = io.Discard
	}
	sound := speaker.NewQueue()
	s, err := newPlayer(ctx, cfg, sound)
	if err != nil {
		return err
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	w := newWindow(ctx, cfg, s, sound)
	err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{
		X11ClassName: "vconsole", X11InstanceName: "vconsole",
		DisableHiDPI: inBrowser, // The page counts the device's pixels itself, and follows a zoom.
	})
	if err != nil && !w.started {
		err = fmt.Errorf("%w (%w)", ErrNoDisplay, err)
	}
	stop()
	s.Lock()
	defer s.Unlock()
	err = errors.Join(err, s.Close())
	w.passOnNews()
	return err
}

func newPlayer(ctx context.Context, cfg Config, sound *speaker.Queue) (session.Player, error) {
	noDisplay := func() bool { return runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" || ebiten.Monitor() == nil }
	if cfg.StartChild != nil {
		if noDisplay() {
			return nil, ErrNoDisplay
		}
		child, err := cfg.StartChild(ctx, sound)
		if err == nil {
			go child.Run(ctx)
		}
		return child, err
	}
	surroundings := desk()
	surroundings.Speaker, surroundings.Log = sound, cfg.Log
	s, err := session.New(cfg.Config, surroundings)
	switch {
	case err != nil:
	case noDisplay():
		err = ErrNoDisplay
	case cfg.Recording != nil:
		err = s.Record(*cfg.Recording)
	}
	return s, err
}

// UserDisk returns a cartridge's disk in the user's configuration folder.
func UserDisk(info cartridge.Info) (cartridge.Disk, error) {
	if err := diskname.Check(info.Name); err != nil {
		return nil, fmt.Errorf("the cartridge's name cannot be a save folder: %w", err)
	}
	return userFolder("saves", info.Name)
}
