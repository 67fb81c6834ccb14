package app

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/urfave/cli/v2"
)

func (p *program) listCommand() *cli.Command {
	return &cli.Command{
		Name:        "list",
		Usage:       "name the cartridges, one cartridge's tunes and effects, or a folder's files",
		ArgsUsage:   "[CART]",
		Description: p.examples("list", "list CART"),
		Action:      p.orGoProgram(p.list),
	}
}

func (p *program) list(c *cli.Context) error {
	table := tabwriter.NewWriter(p.stdout, 0, 0, 2, ' ', 0)
	if c.NArg() == 0 && len(p.cartridges.Names()) > 1 {
		for _, name := range p.cartridges.Names() {
			fmt.Fprintf(table, "%s\t%s\n", name, p.cartridges.Named(name).Info().Title)
		}
		return table.Flush()
	}
	name, err := oneArgument(c)
	if c.NArg() == 0 {
		name, err = p.cartridges.Home().Info().Name, nil
	}
	if err != nil {
		return err
	}
	cart, err := p.find(name, nil)
	if err != nil && p.isSpareMusic(name) {
		return p.describeMusic(name)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "%s  %s\n", cart.Info().Name, cart.Info().Title)
	if files, ok := cart.(fileViewer); ok {
		for _, file := range files.Files() {
			fmt.Fprintf(p.stdout, "  %s\n", file)
		}
	}
	if p.cartridges.Named(name) == nil {
		p.warnOfContents(cart, name)
		listSubtunes(table, name)
	}
	for _, score := range p.musicOf(cart) {
		for _, t := range score.Tunes {
			fmt.Fprintf(table, "  tune\t%s\t%.1f s\n", t.Name, t.Seconds())
		}
		for _, e := range score.Effects {
			fmt.Fprintf(table, "  effect\t%s\t%.1f s\n", e.Name, e.Seconds())
		}
	}
	return table.Flush()
}

// listSubtunes names the pieces of a file that has several. One that cannot play has its reason for a length.
func listSubtunes(table io.Writer, path string) {
	file, _, err := loadMusic(path)
	if err != nil || file.Tune == nil {
		return
	}
	for i, s := range file.Tune.Subtunes {
		t, err := file.Tune.Subtune(i + 1)
		if err != nil {
			fmt.Fprintf(table, "  tune\t%d\t%s\t%v\n", i+1, s.Name, err)
		} else {
			fmt.Fprintf(table, "  tune\t%d\t%s\t%.1f s\n", i+1, s.Name, t.Seconds(t.Length))
		}
	}
}
