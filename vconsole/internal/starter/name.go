package starter

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/diskname"
)

const (
	modulePrefix  = "example.com/" // so that a game called "time" is not taken for the standard package
	maxNameLength = 40
)

var (
	unspoken  = regexp.MustCompile(`[\pM'’]`) // accents and apostrophes
	plainWord = regexp.MustCompile(`[a-z0-9]+`)
	// The go command gives these a meaning at the end of a module's path, or as a program's name.
	reserved = regexp.MustCompile(`^(v[0-9]+|vendor|internal|testdata)$`)
)

// nameFor returns a name that suits a cartridge, a module and a program: "Zoë's Game" is zoes-game.
func nameFor(folderName string) string {
	bare := unspoken.ReplaceAllString(norm.NFKD.String(folderName), "")
	name := strings.Join(plainWord.FindAllString(strings.ToLower(bare), -1), "-")
	name = strings.TrimSuffix(name[:min(len(name), maxNameLength)], "-")
	switch {
	case name == "":
		return "game"
	case reserved.MatchString(name) || diskname.Check(name) != nil:
		return name + "-game"
	}
	return name
}

// titleFor returns the folder's own name, if the title screen can show it.
func titleFor(folderName string) string {
	title := strings.TrimSpace(norm.NFC.String(folderName))
	if title == "" || strings.ContainsFunc(title, func(r rune) bool { return !gfx.BoldFont().Has(r) }) {
		return nameFor(folderName)
	}
	return title
}
