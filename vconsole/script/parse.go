package script

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/vconsole"
)

// Load reads a script from a file.
func Load(path string) (*Script, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such script", path)
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	text, err := plaintext.Read(f, path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads the text of a script. Its error starts with name and the line.
func Parse(name, text string) (*Script, error) {
	parsed, err := playfile.Parse(name, text)
	if err != nil {
		return nil, err
	}
	s := &Script{
		Name: name, Cartridge: parsed.Cartridge, Seed: parsed.Seed, HasSeed: parsed.HasSeed,
		Border: parsed.Border, Saves: parsed.Saves, End: parsed.End,
	}
	for _, f := range parsed.Files {
		s.Files = append(s.Files, File(f))
	}
	s.Events = slices.Grow(s.Events, len(parsed.Events))
	for _, e := range parsed.Events {
		s.Events = append(s.Events, Event{e.Frame, actionFor(e.Action)})
	}
	for _, e := range parsed.Expects {
		s.Expects = append(s.Expects, Expect(e))
	}
	return s, nil
}

// actionFor returns the action that does to a console what a parsed one says.
func actionFor(parsed playfile.Action) Action {
	switch a := parsed.(type) {
	case playfile.Key:
		return Key(a)
	case playfile.Typed:
		return Typed(a)
	case playfile.Hands:
		return Hands(a)
	case playfile.Label:
		return Label(a)
	case playfile.Mouse:
		return Mouse(a)
	case playfile.Button:
		return Button(a)
	case playfile.Joystick:
		return Joystick(a)
	case playfile.Cable:
		return Cable{vconsole.Cable(a.State)}
	case playfile.MIDI:
		return MIDI(a)
	case playfile.Reset:
		return Reset(a)
	case playfile.Save:
		return Save(a)
	case playfile.Erase:
		return Erase(a)
	case playfile.Fail:
		return Fail(a)
	case playfile.Answer:
		return Answer(a)
	}
	panic(fmt.Sprintf("script: no action for %T", parsed))
}
