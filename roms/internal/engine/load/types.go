package load

import (
	"cmp"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// The limits of one kind of entity, with what it inherits.
const (
	maxSize  = 256 * engine.Pixel
	maxParts = 200
	maxTags  = 32
)

func (r *reader) readTypes() {
	// Names and tags come first, so that an entity can speak of a later one.
	var readers []*reader
	byName := map[string]*reader{}
	for _, e := range r.each("entity") {
		name := e.NeededWord("name")
		if e.fits() && e.find("like") != nil {
			if model := named(e, "like", "earlier entity", byName); model != nil {
				e.inherit(model.element)
			}
		}
		if !e.fits() {
			e.children = nil
		}
		byName[name] = cmp.Or(byName[name], e)
		readers = append(readers, e.declareTypes()...)
	}
	r.game.Relations = make([]engine.Relation, len(r.game.Types)*len(r.game.Types))
	for i, e := range readers {
		t := r.game.Types[i+1]
		r.keysRead, r.stateNames = 0, r.stateOf[e.element].names
		e.readParts(t)
		t.Keys = r.keysRead
		e.finishState()
	}
	r.stateNames = nil
}

// declareTypes adds an entity to the game, or each of its states, and returns their readers.
func (r *reader) declareTypes() (readers []*reader) {
	first := len(r.game.Types)
	for _, e := range r.states() {
		t := &engine.Type{ID: len(r.game.Types), Name: e.word("name", "")}
		if !declare(e, "entity", t.Name, r.types, t, engine.MaxTypes) {
			r.attrs, r.children = nil, nil
			break
		}
		if e != r {
			t.Family = first
		}
		r.entityBytes += e.bytes()
		if !e.fits() {
			e.children = nil
		}
		r.game.Types, readers = append(r.game.Types, t), append(readers, e)
		e.readTraits(t)
		r.group(t)
	}
	return readers
}

// fits keeps a chain of like from making a small file into a vast game.
func (r *reader) fits() bool {
	switch {
	case len(r.children) > maxParts:
		r.mistake(r.line, "an entity can have %d parts at most, with those that it has by like", maxParts)
	case r.entityBytes > maxFileSize:
		r.mistake(r.line, "with every like written out, the entities come to more than %d KiB; shorten them", maxFileSize>>10)
	default:
		return true
	}
	return false
}

// bytes returns about how long an element is when written out.
func (e *element) bytes() int {
	n := len(e.name) + len("</>")
	for _, a := range e.attrs {
		n += len(a.name) + len(a.value) + len(` =""`)
	}
	for _, c := range e.children {
		n += c.bytes()
	}
	return n
}

// inherit adds a model's attributes and parts. An own behaviour or anim replaces the
// model's of that name, and reactions add up.
func (r *reader) inherit(model *element) {
	for _, a := range model.attrs {
		if !slices.ContainsFunc(r.attrs, func(own *attribute) bool { return own.name == a.name }) {
			r.attrs = append(r.attrs, a)
		}
	}
	var parts []*element
	for _, part := range model.children {
		if i := slices.IndexFunc(r.children, func(own *element) bool { return r.replaces(own, part) }); i >= 0 {
			part = r.children[i]
			r.children = slices.Delete(r.children, i, i+1)
		}
		parts = append(parts, part)
	}
	r.children = append(parts, r.children...)
}

func (l *loader) replaces(own, model *element) bool {
	if own.name != model.name || own.name == "on" {
		return false
	}
	if own.name == "anim" {
		return (&reader{l, own}).animName() == (&reader{l, model}).animName()
	}
	return own.name != "state" || (&reader{l, own}).word("name", "idle") == (&reader{l, model}).word("name", "idle")
}

// group lets selectors find a type.
func (l *loader) group(t *engine.Type) {
	words := append([]string{"any", t.Name}, t.Tags...)
	if t.Player {
		words = append(words, "player")
	}
	for _, word := range words {
		l.groups[word] = append(l.groups[word], t.ID)
	}
}

func (r *reader) readTraits(t *engine.Type) {
	t.IsTile, t.Player, t.Ghost, t.Awake = r.Flag("tile"), r.Flag("player"), r.Flag("ghost"), r.Flag("awake")
	t.Hangs, t.Varies, t.Directed = r.Flag("hangs"), r.Flag("vary"), r.Flag("directed")
	t.Layer = []engine.Layer{engine.Middle, engine.Back, engine.Front}[r.Choice("layer", "middle", "back", "front")]
	t.Size, t.Slope = r.Vec("size", 16, 16), r.Vec("slope", 0, 0)

	t.Tags = fields(r.word("tags", ""))
	if len(t.Tags) > maxTags {
		r.reject(r.find("tags"), "an entity can have %d tags at most", maxTags)
		t.Tags = nil
	}
	if t.IsTile && t.Player {
		r.mistake(r.line, "a player cannot be a tile; take tile=\"true\" away")
	}

	limit := maxSize
	if t.IsTile {
		limit = engine.Tile
	}
	if min(t.Size[engine.X], t.Size[engine.Y]) < engine.Pixel || max(t.Size[engine.X], t.Size[engine.Y]) > limit {
		r.reject(r.find("size"), "expected a width and a height from 1 to %d", limit/engine.Pixel)
		t.Size = engine.Vec{engine.Tile, engine.Tile}
	}
	if t.IsSlope() && (!t.IsTile || min(t.Slope[0], t.Slope[1]) < 0 || max(t.Slope[0], t.Slope[1]) > engine.Tile) {
		r.reject(r.find("slope"), "expected a tile's heights at its left and right, from 0 to 16")
	}
}

func (r *reader) readParts(t *engine.Type) {
	t.Health, t.ImmuneFrames = r.Whole("health", 1, 1, 1000), r.Whole("immune", 0, 0, 100_000)
	for i, v := range r.game.Variables {
		t.Variables[i] = int32(v.Start)
	}
	if r.find("join") != nil {
		t.Joins = r.Selector("join")
	}
	sides := []engine.Side{0, 0, engine.AnySide, engine.AnySide, engine.SideTop}[r.Choice("solid", "false", "no", "true", "yes", "top")]
	for _, other := range r.game.Types[1:] {
		if sides != 0 && !other.Ghost && !other.IsTile {
			rel := r.game.Relation(t.ID, other.ID)
			rel.Blocks, rel.Carries = sides, true
		}
	}

	for _, a := range r.each("anim") {
		if anim := a.anim(); len(anim.Frames) > 0 {
			t.Anims, t.TimesAnims = append(t.Anims, anim), t.TimesAnims || anim.Timeline != nil
		}
	}
	for _, on := range r.each("on") {
		on.readRule(t)
	}
	r.expect(sortedKeys(engine.Behaviours)...)
	for _, c := range r.children {
		if build := engine.Behaviours[c.name]; build != nil {
			part := r.read(c)
			part.addBehaviour(t, build(part))
			t.Falls = t.Falls || c.name == "fall"
			t.Draggable = t.Draggable || c.name == "drag"
			if c.name == "path" {
				t.Path = nil
				for _, point := range part.Pairs("points") {
					t.Path = append(t.Path, point.Constants())
				}
			}
		}
	}
}

func (r *reader) addBehaviour(t *engine.Type, b engine.Behaviour) {
	t.Behaviours = append(t.Behaviours, b)
	if t.IsTile {
		r.mistake(r.line, "a tile cannot <%s>, as it never moves; take tile=\"true\" away", r.name)
	} else if len(t.Behaviours) > engine.MaxBehaviours {
		r.mistake(r.line, "an entity can have %d behaviours at most", engine.MaxBehaviours)
	}
}
