package app

import (
	"embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole/internal/bundle"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// completeWord is the hidden command with which a shell's script asks the program what can
// come next. Scripts that users have installed rely on it.
//
// The completion of package cli cannot stand in. Its protocol runs the command for real when
// the line holds "--", as it does when a flag is half typed. Its script for fish hides every
// answer but files after a flag such as --tune.
const completeWord = "__complete"

// offerFiles ends the answers where the shell should offer files as well.
const offerFiles = ":files"

//go:embed completion
var completionScripts embed.FS

var shells = []string{"bash", "zsh", "fish"}

func (p *program) completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a script that makes Tab complete commands, flags and cartridges",
		ArgsUsage: strings.Join(shells, "|"),
		Description: p.examples(
			"completion bash > ~/.local/share/bash-completion/completions/"+p.name,
			"completion zsh > \"${fpath[1]}/_"+p.name+"\"",
			"completion fish > ~/.config/fish/completions/"+p.name+".fish",
		),
		Action: p.printCompletion,
	}
}

var plainName = regexp.MustCompile(`^\w[\w.+-]*$`)

func (p *program) printCompletion(c *cli.Context) error {
	shell := strings.ToLower(c.Args().First())
	if c.NArg() != 1 || !slices.Contains(shells, shell) {
		return wrongCallf("completion needs a shell: %s", strings.Join(shells, ", "))
	}
	if !plainName.MatchString(p.name) {
		return fmt.Errorf("a shell cannot complete the name %q; rename the program with letters, digits and hyphens", p.name)
	}
	script, err := completionScripts.ReadFile("completion/" + shell)
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(p.stdout, strings.ReplaceAll(string(script), "PROGRAM", p.name))
	return err
}

// complete prints what the last of the words on a command line can become.
func (p *program) complete(app *cli.App, words []string) {
	if len(words) == 0 {
		words = []string{""}
	}
	before, typed := words[:len(words)-1], words[len(words)-1]
	kept := "" // the part of the word that is not being completed
	if flag, value, joined := strings.Cut(typed, "="); joined && strings.HasPrefix(flag, "-") {
		before, kept, typed = append(slices.Clip(before), flag), flag+"=", value
	}
	choices, files := p.choices(app, before, typed)
	for _, choice := range choices {
		if strings.HasPrefix(choice, typed) {
			fmt.Fprintln(p.stdout, kept+choice)
			// Bash would offer the files that start like the part after the colon.
			files = files && !strings.Contains(typed, ":")
		}
	}
	if files {
		fmt.Fprintln(p.stdout, offerFiles)
	}
}

func (p *program) choices(app *cli.App, before []string, typed string) (choices []string, files bool) {
	wantsFlag := strings.HasPrefix(typed, "-")
	switch {
	case len(before) == 0 && wantsFlag:
		return append(flagNames(app.Command("run")), "--version"), false
	case len(before) == 0 && shelf.LooksLikePath(typed):
		return nil, true
	case len(before) == 0:
		return append(commandNames(app), "help"), false
	case isHelp(before[0]):
		return commandNames(app), false
	}
	command := app.Command(withCommand(before)[0])
	if command == nil {
		return nil, false
	}
	if flag := valueFlag(command, before[len(before)-1]); flag != nil {
		return p.values(command, flag, before), flag.TakesFile
	}
	switch usage := command.ArgsUsage; {
	case wantsFlag:
		return flagNames(command), false
	case command.Name == "completion":
		return shells, false
	case strings.Contains(usage, "CART"):
		return p.cartridges.Names(), true
	default:
		return nil, usage != ""
	}
}

func flagNames(command *cli.Command) (names []string) {
	for _, flag := range command.Flags {
		names = append(names, "--"+flag.Names()[0])
	}
	return append(names, "--help")
}

// valueFlag returns the flag that a word is, if a value must follow it.
func valueFlag(command *cli.Command, word string) *cli.StringFlag {
	for _, flag := range command.Flags {
		if f, ok := flag.(*cli.StringFlag); ok && strings.HasPrefix(word, "-") && slices.Contains(f.Names(), strings.TrimLeft(word, "-")) {
			return f
		}
	}
	return nil
}

func (p *program) values(command *cli.Command, flag *cli.StringFlag, words []string) (values []string) {
	switch flag.Name {
	case "format":
		if command.Name == "convert" {
			return pictureFormats()
		}
		for _, extension := range soundFormats {
			values = append(values, strings.TrimPrefix(extension, "."))
		}
	case "stereo":
		values = slices.Sorted(maps.Keys(pannings))
	case "for":
		values = bundle.Systems
	case "tune":
		for _, word := range words {
			for _, score := range scoresOf(p.cartridges.Named(word)) {
				values = append(values, score.Names()...)
			}
		}
	}
	return values
}
