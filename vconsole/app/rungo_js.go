package app

import "github.com/urfave/cli/v2"

// A page cannot build Go programs.

func (p *program) goProgram(*cli.Context) (what attraction, found bool, err error) {
	return what, false, nil
}
func toldAlready(error) bool { return false }

func (p *program) orGoProgram(action cli.ActionFunc) cli.ActionFunc { return action }
func (p *program) programOfScript(string) string                    { return "" }
func (p *program) handOver(*cli.Context, string, ...string) (handed bool, err error) {
	return false, nil
}
