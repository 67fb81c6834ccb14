package platformer

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// languages holds the texts of languages/CODE.txt, whose lines are "name = text".
var languages = sync.OnceValue(func() map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, file := range gfx.Must(fs.ReadDir(files, "languages")) {
		texts := map[string]string{}
		for _, line := range plaintext.Lines(string(gfx.Must(files.ReadFile("languages/" + file.Name())))) {
			if name, text, ok := strings.Cut(line, " = "); ok {
				texts[name] = text
			}
		}
		all[strings.TrimSuffix(file.Name(), ".txt")] = texts
	}
	return all
})

const defaultLanguage = "en"

// say returns a text in the player's language, with a value in place of its "{}".
func (p *platformer) say(name string, value ...string) string {
	return strings.Replace(languages()[p.language()][name], "{}", strings.Join(value, " "), 1)
}
