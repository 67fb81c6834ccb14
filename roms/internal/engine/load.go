package engine

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// FileName is the file that makes a folder a game, in any letter case.
const FileName = "game.xml"

const formatVersion = 1

type loader struct {
	fsys         fs.FS
	folder, file string
	game         *Game
	mistakes     plaintext.Mistakes
	complaints   int // This counts a mistake each time that it is found.

	types          map[string]*Type
	groups         map[string][]int // the types that each name or tag means
	counters, keys map[string]int
	variables      map[string]int
	tunes, effects map[string]string
	brokenScore    bool
	watched        [][2]selector
	cells          int
	keysRead       uint32 // by the entity that is being read
	entityBytes    int    // of all entities, with what they inherit
	art
}

// IsGame reports whether a folder has a game.xml.
func IsGame(fsys fs.FS, folder string) bool {
	_, err := locate(fsys, folder, FileName)
	return err == nil
}

// locate finds a file in a game's folder, in any letter case and with either slash.
// It follows no link and no "..", so a game cannot read outside its folder.
func locate(fsys fs.FS, folder, name string) (string, error) {
	name = path.Clean(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return "", errors.New("a game cannot read outside its folder; copy the file into it")
	}
	var entry fs.DirEntry
	for part := range strings.SplitSeq(name, "/") {
		entries, _ := fs.ReadDir(fsys, folder)
		var names []string
		entry = nil
		for _, e := range entries {
			names = append(names, e.Name())
			if e.Name() == part || entry == nil && strings.EqualFold(e.Name(), part) {
				entry = e
			}
		}
		switch {
		case entry == nil:
			return "", fmt.Errorf("there is no such file in the game's folder%s", suggestion(part, names))
		case entry.Type()&fs.ModeSymlink != 0:
			return "", errors.New("that is a link, which may lead outside the game's folder; copy the file into it")
		}
		folder = path.Join(folder, entry.Name())
	}
	if !entry.Type().IsRegular() {
		return "", errors.New("that is not a plain file")
	}
	return folder, nil
}

func open(fsys fs.FS, folder string, rootOnly bool) (*loader, *reader, error) {
	file, err := locate(fsys, folder, FileName)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path.Join(folder, FileName), err)
	}
	text, err := plaintext.ReadXML(fsys, file, MaxFileSize)
	if err != nil {
		return nil, nil, err
	}
	l := newLoader(fsys, folder, file)
	root, problem := parseXML(text, rootOnly)
	switch {
	case problem != nil:
		l.mistake(problem.line, "%s", problem.text)
	case root.name != "game":
		l.mistake(root.line, "the file starts with <%s>; expected <game>", root.name)
	case l.read(root).number("version", 1, 1, 1<<20) > formatVersion:
		l.mistake(root.line, "the game is for a newer version of the platformer, as this one reads version %d", formatVersion)
	default:
		return l, l.read(root), nil
	}
	return nil, nil, l.err()
}

func newLoader(fsys fs.FS, folder, file string) *loader {
	return &loader{
		fsys: fsys, folder: folder, file: file, mistakes: plaintext.Mistakes{File: file},
		game:  &Game{Types: []*Type{nil}, Counters: []Counter{{Name: "score", Keep: ForGame}, {Name: "lives", Keep: ForGame}}},
		types: map[string]*Type{}, groups: map[string][]int{},
		counters: map[string]int{"score": Score, "lives": Lives}, variables: map[string]int{}, keys: map[string]int{},
		tunes: map[string]string{}, effects: map[string]string{},
	}
}

// Peek reads a game's title and thumbnail without loading it. It may return both a
// blurb and an error, if just the thumbnail is at fault.
func Peek(fsys fs.FS, folder string) (Blurb, error) {
	l, root, err := open(fsys, folder, true)
	if err != nil {
		return Blurb{Title: Text{"": path.Base(folder)}}, err
	}
	return root.blurb(), l.err()
}

func (r *reader) blurb() Blurb {
	b := Blurb{ID: r.word("id", ""), Title: r.text("title"), About: r.text("about"), Thumbnail: r.image("thumbnail")}
	b.Title[""] = cmp.Or(b.Title[""], path.Base(r.folder))
	return b
}

// Load reads the game in a folder. Its error lists every mistake, each with its file
// and its line.
func Load(fsys fs.FS, folder string) (*Game, error) {
	l, root, err := open(fsys, folder, false)
	if err != nil {
		return nil, err
	}
	g := l.game
	g.Blurb, g.Cover, g.Outro = root.blurb(), root.cover(), root.text("outro")
	g.Lives, g.SavesOnSpot = root.number("lives", 3, 0, 99), root.choice("save", "level", "spot") == 1
	g.Counters[Lives].Start = g.Lives

	root.readScore()
	root.readKeys()
	g.Help = root.hint("help")
	root.readCounters()
	root.readArt()
	root.readTypes()
	root.readHUD()
	for _, r := range root.each("cheat") {
		g.Cheats = append(g.Cheats, Cheat{r.neededWord("code"), r.text("text"), r.actions(nil)})
	}
	root.readLevels()
	root.readClip()
	l.relate()
	l.reportUnused(root.element)
	if err := l.err(); err != nil {
		return nil, err
	}
	return g, nil
}

// filePath returns the path of the file that an attribute names, or "".
func (r *reader) filePath(name string) string {
	a := r.find(name)
	if a == nil {
		return ""
	}
	file, err := locate(r.fsys, r.folder, a.value)
	if err != nil {
		r.reject(a, "%v", err)
		return ""
	}
	if info, err := fs.Stat(r.fsys, file); err == nil && info.Size() > MaxFileSize {
		r.reject(a, "the file is larger than the limit of %d KiB", MaxFileSize>>10)
		return ""
	}
	return file
}

func (r *reader) readScore() {
	if file := r.filePath("music"); file != "" {
		var err error
		r.game.Score, err = music.Load(r.fsys, file)
		if err != nil {
			r.include(r.line, err)
		}
	}
	r.brokenScore = r.game.Score == nil && r.find("music") != nil
	if r.game.Score != nil {
		for _, t := range r.game.Score.Tunes {
			r.tunes[strings.ToLower(t.Name)] = t.Name
		}
		for _, e := range r.game.Score.Effects {
			r.effects[strings.ToLower(e.Name)] = e.Name
		}
	}
	r.game.CoverTune = r.music("tune", "tune", r.tunes)
}

var stickWords = map[string]input.Stick{
	"up": input.StickUp, "down": input.StickDown, "left": input.StickLeft, "right": input.StickRight, "fire": input.StickFire,
}

func (r *reader) readKeys() {
	if r.find("swap") != nil {
		r.game.Swap = named(r, "swap", "part of a joystick", stickWords)
	}
	for _, k := range r.each("key") {
		key := Key{Name: k.neededWord("name"), Label: k.text("text"), Port: k.number("port", 1, 0, 1)}
		key.Label[""] = cmp.Or(key.Label[""], key.Name)
		for _, name := range strings.Fields(k.neededWord("keys")) {
			if code, ok := input.ParseKey(name); ok && code != input.KeyEsc {
				key.Keys = append(key.Keys, code)
			} else {
				k.reject(k.find("keys"), "%q is no key that a game can use; expected names such as Left, Space or Z", name)
			}
		}
		if k.find("stick") != nil {
			key.Stick = named(k, "stick", "part of a joystick", stickWords)
		}
		if declare(k, "key", key.Name, r.keys, len(r.game.Keys), MaxKeys) {
			r.game.Keys = append(r.game.Keys, key)
		}
	}
}

// declare gives a name its meaning, unless it has one or there are too many.
func declare[T any](r *reader, what, name string, names map[string]T, value T, limit int) bool {
	_, taken := names[name]
	switch {
	case name == "":
	case taken:
		r.mistake(r.line, "there is already a %s named %q; choose another name", what, name)
	case len(names) >= limit:
		r.mistake(r.line, "a game can have %d of <%s> at most", limit, r.name)
	default:
		names[name] = value
		return true
	}
	return false
}

func (r *reader) readCounters() {
	add := func(at *reader, c Counter) {
		if values[c.Name] != nil || measures[c.Name] != nil {
			at.mistake(at.line, "%q has a meaning of its own in conditions; choose another name", c.Name)
		} else if declare(at, "counter", c.Name, r.counters, len(r.game.Counters), MaxCounters) {
			r.game.Counters = append(r.game.Counters, c)
		}
	}
	for _, c := range r.each("counter") {
		add(c, Counter{c.neededWord("name"), c.number("start", 0, -maxCount, maxCount), Span(c.choice("keep", "life", "level", "game"))})
	}
	// A switch needs no declaring.
	var visit func(e *element)
	visit = func(e *element) {
		if e.name == "switch" {
			at := &reader{r.loader, e}
			if _, known := r.counters[at.word("name", "")]; !known {
				add(at, Counter{Name: at.word("name", "")})
			}
		}
		for _, c := range e.children {
			visit(c)
		}
	}
	visit(r.element)

	for _, v := range r.each("variable") {
		name := v.neededWord("name")
		if _, isCounter := r.counters[name]; isCounter || values[name] != nil || measures[name] != nil {
			v.mistake(v.line, "%q already has a meaning in conditions; choose another name", name)
		}
		if declare(v, "variable", name, r.variables, len(r.game.Variables), MaxVariables) {
			r.game.Variables = append(r.game.Variables, Variable{Name: name, IsTimer: v.flag("timer")})
		}
	}
}

func (r *reader) readHUD() {
	for _, show := range r.each("show") {
		gauge := Gauge{X: show.number("x", 0, 0, ViewWidth-1), Text: map[string]Template{}, When: show.expr("when")}
		texts := show.text("text")
		for _, language := range sortedKeys(texts) {
			var err error
			gauge.Text[language], err = r.parseTemplate(texts[language])
			if err != nil {
				r.mistake(show.line, "text=%.60q: %v", texts[language], err)
			}
		}
		if show.find("sheet") != nil {
			if frames := show.frames(); len(frames) > 0 {
				gauge.Icon = frames[0][0]
			}
		}
		r.game.HUD = append(r.game.HUD, gauge)
	}
	for _, m := range r.each("marks") {
		r.game.Marks = &Marks{m.number("points", 1, 1, 1_000_000), m.text("text")}
	}
}
