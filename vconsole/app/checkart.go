package app

import (
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

// An artListener stands between a cartridge and its bus, and hears what art.Set.Show has to report.
type artListener struct {
	cartridge.Cartridge
	cartridge.Bus
	reports []string
}

func (l *artListener) Boot(bus cartridge.Bus) error {
	l.Bus = bus
	return l.Cartridge.Boot(l)
}

func (l *artListener) NoteArt(report string) {
	if !slices.Contains(l.reports, report) {
		l.reports = append(l.reports, report)
	}
}

// checkOwnArt runs a game's first frame, and says how far the colours that it has shown were moved.
func (p *program) checkOwnArt(cart cartridge.Cartridge) error {
	listener := &artListener{Cartridge: cart}
	console, err := vconsole.New(listener, vconsole.Options{})
	if err != nil {
		return err
	}
	if err := console.Step(); err != nil {
		return err
	}
	if listener.reports == nil {
		listener.reports = []string{"it starts, and its first frame shows no art whose colours had to move"}
	}
	for _, report := range listener.reports {
		fmt.Fprintf(p.stdout, "%s: %s\n", cart.Info().Name, report)
	}
	return nil
}
