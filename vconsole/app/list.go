package app

import (
	"fmt"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge"
)

func (p *program) listCommand() *cli.Command {
	return &cli.Command{
		Name:      "list",
		Usage:     "name the cartridges",
		ArgsUsage: "[CART]",
		Action:    p.list,
	}
}

func (p *program) list(c *cli.Context) error {
	cartridges := p.cartridges
	if c.NArg() > 0 {
		name, err := oneArgument(c)
		if err != nil {
			return err
		}
		cart, err := p.find(name)
		if err != nil {
			return err
		}
		cartridges = []cartridge.Cartridge{cart}
	}
	table := tabwriter.NewWriter(p.stdout, 0, 0, 2, ' ', 0)
	for _, cart := range cartridges {
		fmt.Fprintf(table, "%s\t%s\n", cart.Info().Name, cart.Info().Title)
	}
	return table.Flush()
}
