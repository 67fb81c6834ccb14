package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

var sideWords = map[string]side{"left": left, "right": right, "top": top, "bottom": bottom, "sides": left | right}

var eventWords = map[string]eventKind{"start": onStart, "click": onClick, "jump": onJump, "land": onLand, "thrown": onThrown, "hurt": onHurt, "die": onDie}

func (r *reader) readRule(t *Type) {
	rule := &rule{when: r.expr("when")}
	rule.every, rule.after = r.number("every", 0, 1, 100_000), r.number("after", 0, 1, 100_000)
	causes := 0
	add := func(kind eventKind) {
		t.events[kind] = append(t.events[kind], rule)
		causes++
		if t.IsTile && kind != onDie {
			r.mistake(r.line, "a tile reacts only to touch and to die; take tile=\"true\" away")
		}
	}
	if rule.every+rule.after > 0 {
		add(onTime)
	}
	if r.find("key") != nil {
		rule.key = r.key("key", "")
		grace, early := r.number("grace", 0, 0, 100), r.number("early", 0, 0, 100)
		if grace+early == 0 || t.IsTile {
			add(onKey)
		} else {
			r.addBehaviour(t, forgiving(rule, grace, early))
			causes++
		}
	}
	if r.find("event") != nil {
		add(named(r, "event", "event", eventWords))
	}
	if r.find("touch") == nil {
		rule.actions = r.actions(nil)
		if causes != 1 {
			r.mistake(r.line, "<on> needs one cause: touch, key, event, every or after")
		}
		return
	}
	if causes > 0 {
		r.mistake(r.line, "<on touch> can have no other cause; write a second <on>")
	}
	r.readTouch(t, rule)
}

func (r *reader) readTouch(t *Type, rule *rule) {
	for _, word := range fields(r.word("side", "sides top bottom")) {
		rule.sides |= sideWords[word]
		if sideWords[word] == 0 {
			r.reject(r.find("side"), "there is no side %q%s", word, suggestion(word, sortedKeys(sideWords)))
		}
	}
	var shape relation
	rule.once, rule.actions = r.flag("once"), r.actions(&shape)
	if rule.when != nil && shape.shapesMoves() {
		r.mistake(r.line, "<on touch> can have no condition if it blocks, carries or pushes; become another entity instead")
	}
	for other, meant := range r.selector("touch") {
		if rel := r.game.relation(t.ID, other); meant {
			rel.blocks |= shape.blocks & rule.sides
			rel.carries, rel.push = rel.carries || shape.carries, rel.push || shape.push
			if len(rule.actions) > 0 {
				rel.rules = append(rel.rules, rule)
			}
		}
	}
}

// actionNames are all the elements that an <on> can hold.
var actionNames = append(sortedKeys(actionTable), "block", "carry", "push", "if")

// actions reads an element's children. shape is nil unless they follow a touch.
func (r *reader) actions(shape *relation) (list actions) {
	r.expected = actionNames
	for _, c := range r.children {
		switch c.name {
		case "if":
			list = append(list, r.read(c).conditional(shape != nil))
		case "block", "carry", "push":
			r.read(c).readShape(shape)
		default:
			if build := actionTable[c.name]; build != nil {
				list = append(list, r.read(c).aimed(build, shape != nil))
			}
		}
	}
	return list
}

func (r *reader) readShape(shape *relation) {
	switch {
	case shape == nil:
		r.mistake(r.line, "<%s> belongs within <on touch=\"…\">", r.name)
	case r.name == "block":
		shape.blocks = anySide
	case r.name == "carry":
		shape.carries = true
	default:
		shape.push = true
	}
}

func (r *reader) conditional(touching bool) action {
	var shape *relation
	if touching {
		shape = new(relation)
	}
	when, then := r.neededExpr("when"), r.actions(shape)
	if touching && shape.shapesMoves() {
		r.mistake(r.line, "block, carry and push cannot be within <if>; become another entity instead")
	}
	return func(w *World, me, other *Entity) {
		if when.holds(w, me) {
			then.each(w, me, other)
		}
	}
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
func (l *loader) selectorOf(text string) (selector, error) {
	s := make(selector, len(l.game.Types))
	for _, word := range fields(strings.ToLower(text)) {
		word, without := strings.CutPrefix(word, "-")
		if len(l.groups[word]) == 0 {
			return s, fmt.Errorf("there is no entity or tag %.40q%s", word, suggestion(word, sortedKeys(l.groups)))
		}
		for _, kind := range l.groups[word] {
			s[kind] = !without
		}
	}
	return s, nil
}

// watch returns the bit of World.Touching for a pair.
func (l *loader) watch(a, b selector) (uint64, error) {
	i := slices.IndexFunc(l.watched, func(pair [2]selector) bool { return slices.Equal(pair[0], a) && slices.Equal(pair[1], b) })
	if i < 0 {
		i = len(l.watched)
		if i == 64 {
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
			rel.reacts = rel.rules != nil && !a.Directed || rel.watches != 0
			for _, pair := range [][2]*Type{{a, b}, {b, a}} {
				me, other := pair[0], pair[1]
				me.meetsTiles = me.meetsTiles || other.IsTile && (rel.reacts || rel.blocks != 0)
				me.meetsSolids = me.meetsSolids || !other.IsTile && rel.blocks != 0
				me.meetsOthers = me.meetsOthers || !other.IsTile && rel.reacts
			}
		}
	}
}
