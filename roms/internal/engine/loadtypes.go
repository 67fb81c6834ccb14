package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxSize = 256 * Pixel

func (r *reader) readTypes() {
	// Names and tags come first, so that an entity can speak of a later one.
	var readers []*reader
	byName := map[string]*reader{}
	for _, e := range r.each("entity") {
		t := &Type{ID: len(r.game.Types), Name: e.neededWord("name")}
		if e.find("like") != nil {
			if model := named(e, "like", "earlier entity", byName); model != nil {
				e.inherit(model.element)
			}
		}
		if t.tags = fields(e.word("tags", "")); declare(e, "entity", t.Name, r.types, t, MaxTypes) {
			r.game.Types, readers, byName[t.Name] = append(r.game.Types, t), append(readers, e), e
			e.readTraits(t)
		} else {
			e.attrs, e.children = nil, nil
		}
	}
	r.game.relations = make([]relation, len(r.game.Types)*len(r.game.Types))
	for i, e := range readers {
		e.readParts(r.game.Types[i+1])
	}
}

// inherit adds a model's attributes and parts. An own behaviour or anim replaces the
// model's of that name, and reactions add up.
func (r *reader) inherit(model *element) {
	for _, a := range model.attrs {
		if !slices.ContainsFunc(r.attrs, func(own *attribute) bool { return own.name == a.name }) {
			r.attrs = append(r.attrs, a)
		}
	}
	identity := func(e *element) string {
		if e.name == "anim" {
			return "anim " + (&reader{r.loader, e}).word("name", "idle")
		}
		return e.name
	}
	var parts []*element
	for _, part := range model.children {
		i := slices.IndexFunc(r.children, func(own *element) bool { return identity(own) == identity(part) })
		if i >= 0 && part.name != "on" {
			part = r.children[i]
			r.children = slices.Delete(r.children, i, i+1)
		}
		parts = append(parts, part)
	}
	r.children = append(parts, r.children...)
}

func (r *reader) readTraits(t *Type) {
	t.IsTile, t.Player, t.ghost, t.awake = r.flag("tile"), r.flag("player"), r.flag("ghost"), r.flag("awake")
	t.hangs, t.Varies, t.Layer = r.flag("hangs"), r.flag("vary"), []Layer{Middle, Back, Front}[r.choice("layer", "middle", "back", "front")]
	t.health, t.grace = r.number("health", 1, 1, 1000), r.number("immune", 0, 0, 100_000)
	t.Size, t.slope = r.vec("size", 16, 16), r.vec("slope", 0, 0)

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
	if sides := []side{0, 0, anySide, anySide, top}[r.choice("solid", "false", "no", "true", "yes", "top")]; sides != 0 {
		for _, other := range r.game.Types[1:] {
			if rel := r.game.relation(t.ID, other.ID); !other.ghost && !other.IsTile {
				rel.blocks, rel.carries = rel.blocks|sides, true
			}
		}
	}

	for _, a := range r.each("anim") {
		anim := &Anim{a.word("name", "idle"), a.frames(), a.number("speed", 8, 1, 10_000), a.flag("once"), a.expr("when")}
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
	r.expected = append(r.expected, sortedKeys(behaviourTable)...)
	for _, c := range r.children {
		if build := behaviourTable[c.name]; build != nil {
			t.behaviours, t.Falls = append(t.behaviours, build(r.read(c))), t.Falls || c.name == "fall"
			if t.IsTile {
				r.mistake(c.line, "a tile cannot <%s>, as it never moves; take tile=\"true\" away", c.name)
			} else if len(t.behaviours) > MaxBehaviours {
				r.mistake(c.line, "an entity can have %d behaviours at most", MaxBehaviours)
			}
		}
	}
}

var sideWords = map[string]side{"left": left, "right": right, "top": top, "bottom": bottom, "sides": left | right}

var eventWords = map[string]eventKind{"start": onStart, "click": onClick, "jump": onJump, "land": onLand, "hurt": onHurt, "die": onDie}

func (r *reader) readRule(t *Type) {
	rule := &rule{when: r.expr("when"), every: r.number("every", 0, 1, 100_000), after: r.number("after", 0, 1, 100_000)}
	causes := 0
	add := func(kind eventKind) {
		t.events[kind], causes = append(t.events[kind], rule), causes+1
		if t.IsTile && kind != onDie {
			r.mistake(r.line, "a tile reacts only to touch and to die; take tile=\"true\" away")
		}
	}
	if rule.every+rule.after > 0 {
		add(onTime)
	}
	if r.find("key") != nil {
		rule.key = r.key("key", "")
		add(onKey)
	}
	if r.find("event") != nil {
		add(named(r, "event", "event", eventWords))
	}
	if r.find("touch") == nil {
		if rule.actions = r.actions(nil); causes != 1 {
			r.mistake(r.line, "<on> needs one cause: touch, key, event, every or after")
		}
		return
	}

	for _, word := range fields(r.word("side", "sides top bottom")) {
		if rule.sides |= sideWords[word]; sideWords[word] == 0 {
			r.reject(r.find("side"), "there is no side %q%s", word, suggestion(word, sortedKeys(sideWords)))
		}
	}
	var shape relation
	rule.once, rule.actions = r.flag("once"), r.actions(&shape)
	if causes > 0 || rule.when != nil && (shape.blocks != 0 || shape.carries || shape.push) {
		r.mistake(r.line, "<on touch> can have no other cause, and no condition if it blocks, carries or pushes")
	}
	for other, meant := range r.selector("touch") {
		if rel := r.game.relation(t.ID, other); meant {
			rel.blocks, rel.carries, rel.push = rel.blocks|shape.blocks&rule.sides, rel.carries || shape.carries, rel.push || shape.push
			if len(rule.actions) > 0 {
				rel.rules = append(rel.rules, rule)
			}
		}
	}
}

// actions reads an element's children. shape is nil unless they follow a touch.
func (r *reader) actions(shape *relation) (list actions) {
	r.expected = append(sortedKeys(actionTable), "block", "carry", "push", "if")
	for _, c := range r.children {
		switch build := actionTable[c.name]; {
		case c.name == "if":
			inner := r.read(c)
			var innerShape *relation
			if shape != nil {
				innerShape = new(relation)
			}
			when, then := inner.neededExpr("when"), inner.actions(innerShape)
			if innerShape != nil && (innerShape.blocks != 0 || innerShape.carries || innerShape.push) {
				r.mistake(c.line, "block, carry and push cannot be within <if>; become another entity instead")
			}
			list = append(list, func(w *World, me, other *Entity) {
				if when.holds(w, me) {
					then.each(w, me, other)
				}
			})
		case build != nil:
			list = append(list, r.read(c).aimed(build, shape != nil))
		case c.name != "block" && c.name != "carry" && c.name != "push":
		case r.read(c) != nil && shape == nil:
			r.mistake(c.line, "<%s> belongs within <on touch=\"…\">", c.name)
		case c.name == "block":
			shape.blocks = anySide
		default:
			shape.carries, shape.push = shape.carries || c.name == "carry", shape.push || c.name == "push"
		}
	}
	return list
}

func (r *reader) aimed(build func(*reader) action, touching bool) action {
	a := build(r)
	if r.choice("who", "me", "other") == 0 {
		return a
	}
	if !touching {
		r.reject(r.find("who"), "there is an other only within <on touch=\"…\">")
	}
	return func(w *World, me, other *Entity) { a(w, other, me) }
}

// selectorOf takes names and tags. One with a minus in front is left out.
func (l *loader) selectorOf(text string) (s selector, err error) {
	s = make(selector, len(l.game.Types))
	for _, word := range fields(strings.ToLower(text)) {
		word, without := strings.CutPrefix(word, "-")
		found, names := false, []string{"any", "player"}
		for _, t := range l.game.Types[1:] {
			if word == "any" || word == t.Name || slices.Contains(t.tags, word) || word == "player" && t.Player {
				s[t.ID], found = !without, true
			}
			names = append(append(names, t.Name), t.tags...)
		}
		if !found {
			err = fmt.Errorf("there is no entity or tag %q%s", word, suggestion(word, names))
		}
	}
	return s, err
}

// watch returns the bit of World.Touching for a pair.
func (l *loader) watch(a, b selector) (uint64, error) {
	i := slices.IndexFunc(l.watched, func(pair [2]selector) bool { return slices.Equal(pair[0], a) && slices.Equal(pair[1], b) })
	if i < 0 {
		if i = len(l.watched); i == 64 {
			return 0, errors.New("a game can ask about 64 different touches at most")
		}
		l.watched = append(l.watched, [2]selector{a, b})
	}
	return 1 << i, nil
}

// relate finishes the table of relations.
func (l *loader) relate() {
	g := l.game
	for _, a := range g.Types[1:] {
		for _, b := range g.Types[1:] {
			rel := g.relation(a.ID, b.ID)
			for i, pair := range l.watched {
				if pair[0][a.ID] && pair[1][b.ID] {
					rel.watches |= 1 << i
				}
			}
			reacts := rel.rules != nil || rel.watches != 0
			for _, pair := range [][2]*Type{{a, b}, {b, a}} {
				me, other := pair[0], pair[1]
				me.meetsTiles = me.meetsTiles || other.IsTile && (reacts || rel.blocks != 0)
				me.meetsSolids = me.meetsSolids || !other.IsTile && rel.blocks != 0
				me.meetsOthers = me.meetsOthers || !other.IsTile && reacts
			}
		}
	}
}
