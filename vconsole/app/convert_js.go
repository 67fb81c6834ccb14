package app

import "github.com/urfave/cli/v2"

// A page converts no pictures, and must not download the code for it.

func (p *program) convertCommand() *cli.Command { return nil }
func pictureFormats() []string                  { return nil }
