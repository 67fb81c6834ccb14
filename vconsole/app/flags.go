package app

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// withCommand puts run in front of arguments that have no command: none, flags, or a file.
func withCommand(args []string) []string {
	if len(args) > 0 {
		asksForHelp := slices.Contains([]string{"-h", "-help", "--help"}, args[0])
		isCommand := !strings.HasPrefix(args[0], "-") && !shelf.LooksLikePath(args[0])
		if asksForHelp || isCommand {
			return args
		}
	}
	return append([]string{"run"}, args...)
}

func isHelp(word string) bool { return word == "help" || word == "h" }

// flagsFirst checks the command and the names of its flags, and moves the flags in
// front of the plain arguments, because cli reads none after the first of those.
func flagsFirst(app *cli.App, args []string) ([]string, error) {
	if strings.HasPrefix(args[0], "-") {
		return args, nil
	}
	if isHelp(args[0]) {
		if len(args) > 1 && !isHelp(args[1]) && app.Command(args[1]) == nil {
			return nil, unknownCommand(app, args[1])
		}
		return args, nil
	}
	command := app.Command(args[0])
	if command == nil {
		return nil, unknownCommand(app, args[0])
	}

	takesValue := map[string]bool{"h": false, "help": false}
	var names []string
	for _, f := range command.Flags {
		_, isSwitch := f.(*cli.BoolFlag)
		for _, name := range f.Names() {
			takesValue[name], names = !isSwitch, append(names, "--"+name)
		}
	}
	flags, plain := args[:1:1], []string{"--"}
	for i := 1; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			plain = append(plain, args[i+1:]...)
			break
		}
		if len(arg) < 2 || arg[0] != '-' {
			plain = append(plain, arg)
			continue
		}
		name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		needsValue, known := takesValue[name]
		switch {
		case !known:
			return nil, wrongCallf("%s has no flag %s%s", command.Name, arg, plaintext.Perhaps("--"+name, names))
		case name == "h" || name == "help":
			return []string{"help", command.Name}, nil
		case !needsValue || hasValue:
			flags = append(flags, arg)
		case i+1 == len(args):
			return nil, wrongCallf("%s needs a value", arg)
		default:
			flags = append(flags, arg, args[i+1])
			i++
		}
	}
	if runtime.GOOS == "windows" {
		expanded, err := expandWildcards(plain)
		return slices.Concat(flags, expanded), err
	}
	return slices.Concat(flags, plain), nil
}

func commandNames(app *cli.App) (names []string) {
	for _, c := range app.Commands {
		names = append(names, c.Name)
	}
	return names
}

func unknownCommand(app *cli.App, word string) error {
	return wrongCallf("there is no command %q%s", word, plaintext.Perhaps(word, commandNames(app)))
}

// Numbers are taken as text, so that a mistake gets a plain message, and 010 is ten.
func numberFlag(name, usage string) cli.Flag { return &cli.StringFlag{Name: name, Usage: usage} }

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func outputFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage, TakesFile: true}
}

// wholeNumber reads a numberFlag.
func wholeNumber(c *cli.Context, name string, otherwise, low, high int) (int, error) {
	if !c.IsSet(name) {
		return otherwise, nil
	}
	n, err := strconv.Atoi(c.String(name))
	if err != nil || n < low || n > high {
		return 0, wrongCallf("--%s %s: expected a whole number from %d to %d", name, c.String(name), low, high)
	}
	return n, nil
}

const maxSeconds = tune.MaxSeconds

// seconds reads a numberFlag that gives a length of time, or returns 0 without it.
func seconds(c *cli.Context, name string, least float64) (float64, error) {
	if !c.IsSet(name) {
		return 0, nil
	}
	s, err := strconv.ParseFloat(c.String(name), 64)
	if err != nil || !(s >= least && s <= maxSeconds) {
		return 0, wrongCallf("--%s %s: expected a number of seconds from %g to %d", name, c.String(name), least, maxSeconds)
	}
	return s, nil
}

// oneArgument returns a command's only plain argument.
func oneArgument(c *cli.Context) (string, error) {
	switch c.NArg() {
	case 0:
		return "", wrongCallf("%s needs a cartridge; \"%s list\" names them", c.Command.Name, c.App.Name)
	case 1:
		return c.Args().First(), nil
	}
	return "", wrongCallf("%s takes one cartridge, but %q follows it", c.Command.Name, c.Args().Get(1))
}
