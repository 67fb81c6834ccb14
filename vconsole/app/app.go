// Package app is the vconsole command. An author's own program gets all of it with
//
//	func main() { app.Main(myGame{}) }
//
// and then plays in a window, dumps frames, exports sound and publishes itself, as
// docs/commands.md describes. "vconsole new DIR" makes such a program.
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/interrupt"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/internal/watchdog"
)

// Exit codes.
const (
	exitOK        = 0
	exitFailure   = 1
	exitWrongCall = 2
)

// Main runs the command on the process's command line with the given cartridges,
// and exits: with 0 on success, 1 on failure and 2 on a wrong call. With no command
// it plays the one that is a [cartridge.Menu], or else the first.
func Main(cartridges ...cartridge.Cartridge) {
	setUpProcess()
	ctx := interrupt.Context(func() {
		atomicfile.Abandon()
		os.Exit(exitFailure)
	})
	p := &program{
		name:       strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"),
		cartridges: cartridges,
		stdout:     os.Stdout,
		stderr:     os.Stderr,
	}
	context.AfterFunc(ctx, watchdog.Hurry)
	watchdog.SetEnd(func(err error) {
		p.complain(err)
		atomicfile.Abandon()
		os.Exit(exitFailure)
	})
	if runtime.GOOS == "js" {
		os.Exit(p.exitCode(p.playInPage(ctx)))
	} else {
		os.Exit(p.main(ctx, os.Args[1:]))
	}
}

type program struct {
	name           string
	cartridges     shelf.Shelf
	stdout, stderr io.Writer
	saying         sync.Mutex
	barShownOn     *os.File // It is nil while no progress bar shows.
}

// The user has already been told of these failures.
var (
	errReported                = errors.New("failed")
	errReportedWrongCall error = wrongCall{errReported}
)

var errNoCartridge = errors.New("the program has no cartridge; give app.Main one")

// A wrongCall is a mistake on the command line.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

func (p *program) main(ctx context.Context, args []string) int { return p.exitCode(p.run(ctx, args)) }

// exitCode also tells the user of the error.
func (p *program) exitCode(err error) int {
	if err == nil {
		return exitOK
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	readerHasLeft := errors.Is(err, syscall.EPIPE) // as after "| head"
	if err != errReported && err != errReportedWrongCall && !readerHasLeft {
		p.complain(err)
	}
	if _, wrong := errors.AsType[wrongCall](err); wrong {
		return exitWrongCall
	}
	return exitFailure
}

func (p *program) run(ctx context.Context, args []string) error {
	if len(p.cartridges) == 0 {
		return errNoCartridge
	}
	app := p.app()
	if len(args) > 0 {
		switch args[0] {
		case completeWord:
			p.complete(app, args[1:])
			return nil
		case "--version", "-version":
			_, err := fmt.Fprintln(p.stdout, p.version())
			return err
		}
		if err := p.missingCommand(app, args[0]); err != nil {
			return err
		}
	}
	args, err := flagsFirst(app, withCommand(args))
	if err != nil {
		return err
	}
	return app.RunContext(ctx, append([]string{p.name}, args...))
}

// missingCommand returns advice for a first word that is something other than a command.
func (p *program) missingCommand(app *cli.App, word string) error {
	_, err := os.Stat(word)
	switch {
	case app.Command(word) != nil || isHelp(word) || shelf.LooksLikePath(word) || strings.HasPrefix(word, "-"):
	case p.cartridges.Named(word) != nil:
		return wrongCallf("%s is a cartridge, not a command; try: %s run %[1]s", word, p.name)
	case err == nil:
		return wrongCallf("%s is not a command; to open it, try: %s run %s", word, p.name, shellPath(word))
	case word == "version":
		return wrongCallf("version is not a command; try: %s --version", p.name)
	}
	return nil
}

func (p *program) app() *cli.App {
	app := &cli.App{
		Name:        p.name,
		HelpName:    p.name,
		Usage:       "an Atari ST with Go where the 68000 was",
		Description: p.description(),
		Writer:      p.stdout,
		ErrWriter:   p.stderr,
		Flags:       []cli.Flag{switchFlag("version", "print the version")},
		Commands: []*cli.Command{
			p.runCommand(),
			p.listCommand(),
			p.dumpCommand(),
			p.exportCommand(),
			p.testCommand(),
			p.checkCommand(),
			p.newCommand(),
			p.convertCommand(),
			p.webCommand(),
			p.bundleCommand(),
			p.settingsCommand(),
			p.completionCommand(),
		},
		OnUsageError:   func(_ *cli.Context, err error, _ bool) error { return wrongCall{err} },
		ExitErrHandler: func(*cli.Context, error) {},
	}
	for _, c := range app.Commands {
		c.OnUsageError, c.HideHelpCommand = app.OnUsageError, true
	}
	return app
}

func (p *program) warn(format string, args ...any) {
	p.say("warning: " + fmt.Sprintf(format, args...))
}

func (p *program) complain(err error) { p.say(fmt.Sprintf("%s: %v", p.name, err)) }

// say writes a line to standard error, from any goroutine.
func (p *program) say(line string) {
	p.saying.Lock()
	defer p.saying.Unlock()
	p.wipeBar()
	fmt.Fprintln(p.stderr, line)
}
