// Package load reads a game folder into an [engine.Game], and lists the mistakes in it.
// docs/platformer-reference.md describes the format.
package load

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/expr"
)

// FileName is the file that makes a folder a game, in any letter case.
const FileName = "game.xml"

const formatVersion = 1

// The limits of a game's files.
const (
	maxFileSize = 4 << 20
	maxDepth    = 16      // Elements lie no deeper than this.
	maxSide     = 8192    // No level has more tiles along a side.
	maxCells    = 1 << 22 // This is for all levels together.
	maxPlaced   = 50_000  // No level has more entities, tiles aside.
	maxPixels   = 1 << 22 // This is for all images together.
)

type loader struct {
	fsys         fs.FS
	folder, file string
	game         *engine.Game
	files        []*plaintext.Mistakes // Each XML file has its list.
	xmlBytes     int
	different    int // This counts each mistake once.
	complaints   int // This counts a mistake each time that it is found.

	types          map[string]*engine.Type
	groups         map[string][]int // Each name or tag means these types.
	counters, keys map[string]int
	variables      map[string]int
	tunes, effects map[string]string
	brokenScore    bool
	cells          int
	keysRead       uint32 // The entity that is being read uses these keys.
	inTouch        bool   // A touch rule is being read.
	entityBytes    int    // This counts all entities, with what they inherit.
	stateOf        map[*element]stateOf
	stateNames     map[string]string // The entity that is being read has these states.
	sheets         map[string]*sheet
	tiledMaps      map[*element]*tiledMap // Each level that names a map has an entry, which is nil if that is broken.
	tileSprites    map[image.Image]*gfx.Sprite
	pixels         int
	fixedPalette   bool
	backdrops      map[string]*gfx.Sprite
	artFiles       []art.File
	tooManyColours bool
	shared         *art.Shared // It is nil unless an earlier reading found too many colours.
}

func open(fsys fs.FS, folder string, rootOnly bool) (*reader, error) {
	file, err := locate(fsys, folder, FileName)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path.Join(folder, FileName), err)
	}
	text, err := plaintext.ReadXML(fsys, file, maxFileSize)
	if err != nil {
		return nil, err
	}
	l := newLoader(fsys, folder, file)
	l.xmlBytes = len(text)
	root, problem := parseXML(text, rootOnly)
	switch {
	case problem != nil:
		l.mistake(problem.Line, "%s", problem.Text)
	case root.name != "game":
		l.mistake(root.line, "the file starts with <%s>; expected <game>", root.name)
	case l.read(root).Number("version", 1, 1, 1<<20) > formatVersion:
		l.mistake(root.line, "the game is for a newer version of the platformer, as this one reads version %d", formatVersion)
	default:
		return l.read(root), nil
	}
	return nil, l.err()
}

func newLoader(fsys fs.FS, folder, file string) *loader {
	return &loader{
		fsys: fsys, folder: folder, file: file, files: []*plaintext.Mistakes{{File: file}}, stateOf: map[*element]stateOf{},
		game:  &engine.Game{Types: []*engine.Type{nil}, Counters: []engine.Counter{{Name: "score", Keep: engine.ForGame}, {Name: "lives", Keep: engine.ForGame}}},
		types: map[string]*engine.Type{}, groups: map[string][]int{},
		counters: map[string]int{"score": engine.Score, "lives": engine.Lives}, variables: map[string]int{}, keys: map[string]int{},
		tunes: map[string]string{}, effects: map[string]string{},
	}
}

// Peek reads a game's title and thumbnail without loading it. A broken thumbnail is nil.
func Peek(fsys fs.FS, folder string) (engine.Blurb, error) {
	root, err := open(fsys, folder, true)
	if err != nil {
		return engine.Blurb{Title: engine.Text{"": path.Base(folder)}}, err
	}
	return root.blurb(), root.err()
}

func (r *reader) blurb() engine.Blurb {
	b := engine.Blurb{ID: r.word("id", ""), Title: r.text("title"), About: r.text("about"), Thumbnail: r.thumbnail()}
	b.Title[""] = cmp.Or(b.Title[""], path.Base(r.folder))
	return b
}

// Game reads the game in a folder. Its error lists every mistake, each with its file
// and its line.
func Game(fsys fs.FS, folder string) (*engine.Game, error) {
	first, err := open(fsys, folder, false)
	if err != nil {
		return nil, err
	}
	g, err := readGame(first)
	if !first.tooManyColours {
		return g, err
	}
	// Colours can be chosen only now that all the art has been seen.
	second, err := open(fsys, folder, false)
	if err != nil {
		return nil, err
	}
	second.shared = art.Share(gfx.Palette{skyInk}, first.artFiles...)
	return readGame(second)
}

func readGame(root *reader) (*engine.Game, error) {
	root.includeAll()
	if root.complaints > 0 { // Much would be missed that is in the files at fault.
		return nil, root.err()
	}
	g := root.game
	g.Blurb, g.Cover, g.Outro = root.blurb(), root.cover(), root.text("outro")
	g.Lives, g.SavesOnSpot = root.Number("lives", 3, 0, 99), root.Choice("save", "level", "spot") == 1
	g.Counters[engine.Lives].Start = g.Lives

	root.readScore()
	root.readKeys()
	g.Help = root.Message("help")
	root.readCounters()
	root.readArt()
	root.openTiledMaps()
	root.readEntrances()
	root.readTypes()
	root.readHUD()
	for _, r := range root.each("cheat") {
		g.Cheats = append(g.Cheats, engine.Cheat{Code: r.NeededWord("code"), Label: r.text("text"), Actions: r.actions(nil)})
	}
	root.readLevels()
	root.readMaps()
	root.readChart()
	g.Opening, g.Ending = root.pages("opening"), root.pages("ending")
	root.readLook()
	root.readClip()
	g.FinishRelations()
	root.reportUnused(root.element)
	if err := root.err(); err != nil {
		return nil, err
	}
	return g, nil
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
		key := engine.Key{Name: k.NeededWord("name"), Label: k.text("text"), Port: k.Number("port", 1, 0, 1)}
		key.Label[""] = cmp.Or(key.Label[""], key.Name)
		key.Straight = k.Flag("straight")
		for _, name := range strings.Fields(k.NeededWord("keys")) {
			if code, ok := input.ParseKey(name); ok && code != input.KeyEsc {
				key.Keys = append(key.Keys, code)
			} else {
				k.reject(k.find("keys"), "%q is no key that a game can use; expected names such as Left, Space or Z", name)
			}
		}
		if k.find("stick") != nil {
			key.Stick = named(k, "stick", "part of a joystick", stickWords)
		}
		if declare(k, "key", key.Name, r.keys, len(r.game.Keys), engine.MaxKeys) {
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
	add := func(at *reader, c engine.Counter) {
		if expr.IsReserved(c.Name) {
			at.mistake(at.line, "%q has a meaning of its own in conditions; choose another name", c.Name)
		} else if declare(at, "counter", c.Name, r.counters, len(r.game.Counters), engine.MaxCounters) {
			r.game.Counters = append(r.game.Counters, c)
		}
	}
	for _, c := range r.each("counter") {
		name, start := c.NeededWord("name"), c.Number("start", 0, -engine.MaxCount, engine.MaxCount)
		add(c, engine.Counter{Name: name, Start: start, Keep: engine.Span(c.Choice("keep", "life", "level", "game"))})
	}
	// A switch needs no declaring.
	var visit func(e *element)
	visit = func(e *element) {
		if e.name == "switch" {
			at := &reader{r.loader, e}
			if _, known := r.counters[at.word("name", "")]; !known {
				add(at, engine.Counter{Name: at.word("name", "")})
			}
		}
		for _, c := range e.children {
			visit(c)
		}
	}
	visit(r.element)

	for _, v := range r.each("variable") {
		name := v.NeededWord("name")
		if _, isCounter := r.counters[name]; isCounter || expr.IsReserved(name) {
			v.mistake(v.line, "%q already has a meaning in conditions; choose another name", name)
		}
		if declare(v, "variable", name, r.variables, len(r.game.Variables), engine.MaxVariables) {
			r.game.Variables = append(r.game.Variables, engine.Variable{Name: name, Start: v.Number("start", 0, -engine.MaxCount, engine.MaxCount), IsTimer: v.Flag("timer")})
		}
	}
}

func (r *reader) readHUD() {
	for _, show := range r.each("show") {
		gauge := engine.Gauge{X: show.Number("x", 0, 0, engine.ViewWidth-1), Text: map[string]engine.Template{}, When: show.Expr("when")}
		texts := show.text("text")
		for _, language := range sortedKeys(texts) {
			var err error
			gauge.Text[language], err = r.scope().ParseTemplate(texts[language])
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
		r.game.Marks = &engine.Marks{PointsPerTile: m.Number("points", 1, 1, 1_000_000), Label: m.text("text")}
	}
}

func (r *reader) readClip() {
	file := r.filePath("clip")
	if file == "" {
		return
	}
	text, err := plaintext.ReadFile(r.fsys, file, 1<<20)
	if err != nil {
		r.reject(r.find("clip"), "%v", err)
		return
	}
	script, err := playfile.Parse(file, text)
	if err != nil {
		r.include(r.line, err)
		return
	}
	for _, e := range script.Events {
		switch e.Action.(type) {
		case playfile.Joystick, playfile.Cable, playfile.MIDI, playfile.Reset:
			r.include(r.line, fmt.Errorf("%s:%d: a clip cannot use this line; record it again with --record", file, e.Line))
		}
	}
	r.game.Clip = script
}
