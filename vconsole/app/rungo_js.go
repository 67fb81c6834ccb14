package app

import "github.com/urfave/cli/v2"

// A page cannot build Go programs.

func (p *program) goProgram(*cli.Context) (what attraction, found bool, err error) {
	return what, false, nil
}
func toldAlready(error) bool { return false }
