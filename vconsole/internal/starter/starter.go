// Package starter makes the projects of the new command. The folders game and platformer are
// their templates, and are tested as they stand.
package starter

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/vconsole/internal/source"
)

//go:embed all:game platformer
var templates embed.FS

// What the template game calls itself.
const (
	templateName  = "night-owl"
	templateTitle = "Night Owl"
)

// A Project holds files by their paths, which have forward slashes.
type Project map[string][]byte

// Game returns a Go module with a small game, named after the folder that it will be in.
func Game(folderName string, vconsole source.Source) (Project, error) {
	p, err := load("game")
	if err != nil {
		return nil, err
	}
	name := nameFor(folderName)
	p["go.mod"], p["go.sum"], err = vconsole.Dependent(modulePrefix + name)
	if err != nil {
		return nil, fmt.Errorf("cannot depend on the source in %s: %w", vconsole.Dir, err)
	}
	literals := strings.NewReplacer(
		strconv.Quote(templateName), strconv.Quote(name),
		strconv.Quote(templateTitle), strconv.Quote(titleFor(folderName)),
	)
	p["main.go"] = []byte(literals.Replace(string(p["main.go"])))
	for _, path := range []string{"README.md", ".gitignore"} {
		p[path] = bytes.ReplaceAll(p[path], []byte(templateName), []byte(name))
	}
	return p, nil
}

// Platformer returns a game for the platformer cartridge, which takes its title from its folder.
// It has a random ID, so that it shares its saves with no other game.
func Platformer(folderName string) (Project, error) {
	p, err := load("platformer")
	if err != nil {
		return nil, err
	}
	tag := fmt.Appendf(nil, `<game id="%s-%08x"`+"\n     ", nameFor(folderName), rand.Uint32())
	p["game.xml"] = bytes.Replace(p["game.xml"], []byte("<game"), tag, 1)
	return p, nil
}

func load(template string) (Project, error) {
	p := Project{}
	err := fs.WalkDir(templates, template, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, ".diff.png") { // left by a failed test
			return err
		}
		p[strings.TrimPrefix(path, template+"/")], err = templates.ReadFile(path)
		return err
	})
	return p, err
}
