package load

import (
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

var sideWords = map[string]engine.Side{
	"left": engine.SideLeft, "right": engine.SideRight, "top": engine.SideTop, "bottom": engine.SideBottom, "sides": engine.SideLeft | engine.SideRight,
}

var eventWords = map[string]engine.EventKind{
	"start": engine.OnStart, "click": engine.OnClick, "jump": engine.OnJump, "land": engine.OnLand,
	"thrown": engine.OnThrown, "hurt": engine.OnHurt, "die": engine.OnDie,
}

func (r *reader) readRule(t *engine.Type) {
	r.inTouch = r.Has("touch")
	defer func() { r.inTouch = false }()
	rule := &engine.Rule{When: r.Expr("when")}
	rule.Every, rule.After = r.Whole("every", 0, 1, 100_000), r.Whole("after", 0, 1, 100_000)
	causes := 0
	add := func(kind engine.EventKind) {
		t.Rules[kind] = append(t.Rules[kind], rule)
		causes++
		if t.IsTile && kind != engine.OnDie {
			r.mistake(r.line, "a tile reacts only to touch and to die; take tile=\"true\" away")
		}
	}
	if !rule.Every.IsZero() || !rule.After.IsZero() {
		add(engine.OnTime)
	}
	if r.find("key") != nil {
		rule.Key = r.Key("key", "")
		grace, early := r.Whole("grace", 0, 0, 100), r.Whole("early", 0, 0, 100)
		if grace.IsZero() && early.IsZero() || t.IsTile {
			add(engine.OnKey)
		} else {
			r.addBehaviour(t, engine.Forgiving(rule, grace, early))
			causes++
		}
	}
	if r.Has("release") {
		rule.Key = r.Key("release", "")
		r.game.WatchedKeys |= rule.Key
		add(engine.OnRelease)
	}
	if r.find("event") != nil {
		add(named(r, "event", "event", eventWords))
	}
	if r.find("touch") == nil {
		rule.Actions = r.actions(nil)
		if causes != 1 {
			r.mistake(r.line, "<on> needs one cause: touch, key, release, event, every or after")
		}
		return
	}
	if causes > 0 {
		r.mistake(r.line, "<on touch> can have no other cause; write a second <on>")
	}
	r.readTouch(t, rule)
}

func (r *reader) readTouch(t *engine.Type, rule *engine.Rule) {
	for _, word := range fields(r.word("side", "sides top bottom")) {
		rule.Sides |= sideWords[word]
		if sideWords[word] == 0 {
			r.reject(r.find("side"), "there is no side %q%s", word, suggestion(word, sortedKeys(sideWords)))
		}
	}
	var shape engine.Relation
	rule.Once, rule.Actions = r.Flag("once"), r.actions(&shape)
	if rule.When != nil && shapesMoves(&shape) {
		r.mistake(r.line, "<on touch> can have no condition if it blocks, carries or pushes; become another entity instead")
	}
	for other, meant := range r.Selector("touch") {
		if rel := r.game.Relation(t.ID, other); meant {
			rel.Blocks |= shape.Blocks & rule.Sides
			rel.Carries, rel.Push = rel.Carries || shape.Carries, rel.Push || shape.Push
			if len(rule.Actions) > 0 {
				rel.Rules = append(rel.Rules, rule)
			}
		}
	}
}

// actionNames are all the elements that an <on> can hold.
var actionNames = append(sortedKeys(engine.Actions), "block", "carry", "push", "if")

// actions reads an element's children. shape is nil unless they follow a touch.
func (r *reader) actions(shape *engine.Relation) (list engine.ActionList) {
	r.expected = actionNames
	for _, c := range r.children {
		switch c.name {
		case "if":
			list = append(list, r.read(c).conditional(shape != nil))
		case "block", "carry", "push":
			r.read(c).readShape(shape)
		default:
			if build := engine.Actions[c.name]; build != nil {
				list = append(list, r.read(c).aimed(build, shape != nil))
			}
		}
	}
	return list
}

func (r *reader) readShape(shape *engine.Relation) {
	switch {
	case shape == nil:
		r.mistake(r.line, "<%s> belongs within <on touch=\"…\">", r.name)
	case r.name == "block":
		shape.Blocks = engine.AnySide
	case r.name == "carry":
		shape.Carries = true
	default:
		shape.Push = true
	}
}

func (r *reader) conditional(touching bool) engine.Action {
	var shape *engine.Relation
	if touching {
		shape = new(engine.Relation)
	}
	when, then := r.NeededExpr("when"), r.actions(shape)
	if touching && shapesMoves(shape) {
		r.mistake(r.line, "block, carry and push cannot be within <if>; become another entity instead")
	}
	return engine.If(when, then)
}

func (r *reader) aimed(build func(engine.Params) engine.Action, touching bool) engine.Action {
	a := build(r)
	if r.Choice("who", "me", "other") == 0 {
		return a
	}
	if !touching {
		r.reject(r.find("who"), "there is an other only within <on touch=\"…\">")
	}
	return engine.OnOther(a)
}

// selectorOf takes names and tags. One with a minus in front is left out.
func (l *loader) selectorOf(text string) (engine.Selector, error) {
	s := make(engine.Selector, len(l.game.Types))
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

func shapesMoves(r *engine.Relation) bool { return r.Blocks != 0 || r.Carries || r.Push }
