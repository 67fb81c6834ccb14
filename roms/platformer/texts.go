package platformer

import (
	"cmp"
	"io/fs"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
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

// say returns a text in the player's language, with a value in place of its "{}". Keys in braces
// are named as the player knows them.
func (p *platformer) say(name string, value ...string) string {
	text := languages()[p.language()][name]
	start := strings.Replace(languages()[p.language()]["start"], "{Space}", p.keyName(input.KeySpace), 1)
	text = strings.Replace(text, "{start}", p.Input.Help(start, p.fireName(), ""), 1)
	for _, key := range [...]input.Key{input.KeyEsc, input.KeySpace} {
		text = strings.Replace(text, "{"+key.String()+"}", p.keyName(key), 1)
	}
	return strings.Replace(text, "{}", strings.Join(value, " "), 1)
}

func (p *platformer) keyName(key input.Key) string {
	name := p.Input.KeyName(key)
	return cmp.Or(languages()[p.language()]["key-"+name], name)
}

func (p *platformer) fireName() string {
	if name := p.Input.FireName(); name != "Fire" {
		return name
	}
	return languages()[p.language()]["fire"]
}
