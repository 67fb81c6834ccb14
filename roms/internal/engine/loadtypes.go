package engine

import "slices"

// The limits of one kind of entity, with what it inherits.
const (
	maxSize  = 256 * Pixel
	maxParts = 200
	maxTags  = 32
)

func (r *reader) readTypes() {
	// Names and tags come first, so that an entity can speak of a later one.
	var readers []*reader
	byName := map[string]*reader{}
	for _, e := range r.each("entity") {
		t := &Type{ID: len(r.game.Types), Name: e.neededWord("name")}
		if !declare(e, "entity", t.Name, r.types, t, MaxTypes) {
			e.attrs, e.children = nil, nil
			continue
		}
		if e.fits() && e.find("like") != nil {
			if model := named(e, "like", "earlier entity", byName); model != nil {
				e.inherit(model.element)
			}
		}
		r.entityBytes += e.bytes()
		if !e.fits() {
			e.children = nil
		}
		r.game.Types, readers, byName[t.Name] = append(r.game.Types, t), append(readers, e), e
		e.readTraits(t)
		r.group(t)
	}
	r.game.relations = make([]relation, len(r.game.Types)*len(r.game.Types))
	for i, e := range readers {
		t := r.game.Types[i+1]
		r.keysRead = 0
		e.readParts(t)
		t.Keys = r.keysRead
	}
}

// fits keeps a chain of like from making a small file into a vast game.
func (r *reader) fits() bool {
	switch {
	case len(r.children) > maxParts:
		r.mistake(r.line, "an entity can have %d parts at most, with those that it has by like", maxParts)
	case r.entityBytes > MaxFileSize:
		r.mistake(r.line, "with every like written out, the entities come to more than %d KiB; shorten them", MaxFileSize>>10)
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
	return own.name != "anim" || (&reader{l, own}).word("name", "idle") == (&reader{l, model}).word("name", "idle")
}

// group lets selectors find a type.
func (l *loader) group(t *Type) {
	words := append([]string{"any", t.Name}, t.tags...)
	if t.Player {
		words = append(words, "player")
	}
	for _, word := range words {
		l.groups[word] = append(l.groups[word], t.ID)
	}
}

func (r *reader) readTraits(t *Type) {
	t.IsTile, t.Player, t.ghost, t.awake = r.flag("tile"), r.flag("player"), r.flag("ghost"), r.flag("awake")
	t.hangs, t.Varies, t.Directed = r.flag("hangs"), r.flag("vary"), r.flag("directed")
	t.Layer = []Layer{Middle, Back, Front}[r.choice("layer", "middle", "back", "front")]
	t.health, t.grace = r.number("health", 1, 1, 1000), r.number("immune", 0, 0, 100_000)
	t.Size, t.slope = r.vec("size", 16, 16), r.vec("slope", 0, 0)

	t.tags = fields(r.word("tags", ""))
	if len(t.tags) > maxTags {
		r.reject(r.find("tags"), "an entity can have %d tags at most", maxTags)
		t.tags = nil
	}
	if t.IsTile && t.Player {
		r.mistake(r.line, "a player cannot be a tile; take tile=\"true\" away")
	}

	limit := maxSize
	if t.IsTile {
		limit = Tile
	}
	if min(t.Size[X], t.Size[Y]) < Pixel || max(t.Size[X], t.Size[Y]) > limit {
		r.reject(r.find("size"), "expected a width and a height from 1 to %d", limit/Pixel)
		t.Size = Vec{Tile, Tile}
	}
	if t.isSlope() && (!t.IsTile || min(t.slope[0], t.slope[1]) < 0 || max(t.slope[0], t.slope[1]) > Tile) {
		r.reject(r.find("slope"), "expected a tile's heights at its left and right, from 0 to 16")
	}
}

func (r *reader) readParts(t *Type) {
	if r.find("join") != nil {
		t.Joins = r.selector("join")
	}
	sides := []side{0, 0, anySide, anySide, top}[r.choice("solid", "false", "no", "true", "yes", "top")]
	for _, other := range r.game.Types[1:] {
		if sides != 0 && !other.ghost && !other.IsTile {
			rel := r.game.relation(t.ID, other.ID)
			rel.blocks, rel.carries = sides, true
		}
	}

	for _, a := range r.each("anim") {
		anim := &Anim{
			Name:   a.word("name", "idle"),
			Frames: a.frames(),
			Speed:  a.number("speed", 8, 1, 10_000),
			Once:   a.flag("once"),
			When:   a.expr("when"),
		}
		if anim.When == nil {
			a.choice("name", "idle", "walk", "jump", "fall", "swim", "climb", "hurt", "inner")
		}
		if len(anim.Frames) > 0 {
			t.Anims = append(t.Anims, anim)
		}
	}
	for _, on := range r.each("on") {
		on.readRule(t)
	}
	r.expect(sortedKeys(behaviourTable)...)
	for _, c := range r.children {
		if build := behaviourTable[c.name]; build != nil {
			part := r.read(c)
			part.addBehaviour(t, build(part))
			t.Falls = t.Falls || c.name == "fall"
			t.drags = t.drags || c.name == "drag"
			if c.name == "path" {
				t.Path = part.path()
			}
		}
	}
}

func (r *reader) addBehaviour(t *Type, b behaviour) {
	t.behaviours = append(t.behaviours, b)
	if t.IsTile {
		r.mistake(r.line, "a tile cannot <%s>, as it never moves; take tile=\"true\" away", r.name)
	} else if len(t.behaviours) > MaxBehaviours {
		r.mistake(r.line, "an entity can have %d behaviours at most", MaxBehaviours)
	}
}
