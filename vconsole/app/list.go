package app

import (
	"fmt"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
)

func (p *program) listCommand() *cli.Command {
	return &cli.Command{
		Name:        "list",
		Usage:       "name the cartridges, or one cartridge's tunes and effects",
		ArgsUsage:   "[CART]",
		Description: p.name + " list academia",
		Action:      p.list,
	}
}

func (p *program) list(c *cli.Context) error {
	cartridges := p.cartridges
	if c.NArg() > 0 {
		name, err := oneArgument(c)
		if err != nil {
			return err
		}
		cart, err := p.find(name, nil)
		if err != nil {
			return err
		}
		cartridges = []cartridge.Cartridge{cart}
	}
	table := tabwriter.NewWriter(p.stdout, 0, 0, 2, ' ', 0)
	for _, cart := range cartridges {
		fmt.Fprintf(table, "%s\t%s\n", cart.Info().Name, cart.Info().Title)
	}
	if c.NArg() == 0 {
		return table.Flush()
	}
	table.Flush()
	for _, score := range scoresOf(cartridges[0]) {
		for _, name := range score.Names() {
			kind, t := "effect", score.Record(name)
			if score.Tune(name) != nil {
				kind = "tune"
			}
			fmt.Fprintf(table, "  %s\t%s\t%.1f s\n", kind, name, t.Seconds(t.Length))
		}
	}
	return table.Flush()
}

func scoresOf(cart cartridge.Cartridge) []*music.Score {
	if soundtrack, ok := cart.(music.Soundtrack); ok {
		return soundtrack.Scores()
	}
	return nil
}
