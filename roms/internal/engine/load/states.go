package load

import (
	"slices"
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// Each state of an entity is a type of its own, which is like the entity and has its name as a
// tag. So a state can change anything: its behaviours, its size, what it blocks. The first keeps
// the entity's name, and the others are called NAME-STATE.

// ownAttributes are a <state>'s. Any other is an entity's.
var ownAttributes = []string{"name", "for", "until", "next"}

// A stateOf is an element that was made from a <state>.
type stateOf struct {
	entity, source *reader
	names          map[string]string // This has the type's name for each state of the entity.
}

// states returns a reader for each state of an entity, or just the entity if it has none.
func (r *reader) states() (all []*reader) {
	written := r.each("state")
	if len(written) == 0 {
		return []*reader{r}
	}
	if r.Flag("tile") {
		r.mistake(r.line, "a tile cannot have states; let it become another tile instead")
	}
	entity, names := r.word("name", ""), map[string]string{}
	for i, s := range written {
		name, typeName := s.NeededWord("name"), entity
		if i > 0 {
			typeName += "-" + name
		}
		declare(s, "state", name, names, typeName, maxParts)
	}
	shared := &element{attrs: r.attrs, children: slices.DeleteFunc(slices.Clone(r.children), func(c *element) bool { return c.name == "state" })}
	for i, s := range written {
		state := r.read(&element{name: "entity", line: s.line, children: slices.Clone(s.children)})
		tags := []string{entity, r.word("tags", ""), s.word("tags", "")}
		if i == 0 {
			tags[0] += "-" + s.word("name", "")
		}
		state.attrs = []*attribute{madeUp("name", names[s.word("name", "")], s.line), madeUp("tags", strings.Join(tags, " "), s.line)}
		for _, a := range s.attrs {
			if !slices.Contains(ownAttributes, a.name) && a.name != "tags" {
				state.attrs = append(state.attrs, a)
			}
		}
		state.children = append(state.children, s.exits(written[(i+1)%len(written)].word("name", ""))...)
		state.inherit(shared)
		r.stateOf[state.element], all = stateOf{r, s, names}, append(all, state)
	}
	return all
}

func madeUp(name, value string, line int) *attribute {
	return &attribute{name: name, value: value, line: line, used: true}
}

// exits returns the rules that a state's for and until stand for.
func (r *reader) exits(following string) (rules []*element) {
	next := []*element{{name: "go", line: r.line, attrs: []*attribute{madeUp("state", r.word("next", following), r.line)}}}
	if frames := r.find("for"); frames != nil && (!isPlain(frames.value) || r.Number("for", 0, 1, 100_000) > 0) {
		rules = append(rules, &element{name: "on", line: r.line, children: next, attrs: []*attribute{madeUp("after", frames.value, frames.line)}})
	}
	if until := r.find("until"); until != nil {
		rules = append(rules, &element{name: "on", line: r.line, children: next, attrs: []*attribute{madeUp("every", "1", r.line), madeUp("when", until.value, until.line)}})
	}
	if rules == nil && r.find("next") != nil {
		r.mistake(r.line, "next= needs for= or until= to say when")
	}
	return rules
}

// finishState lets a mistake in a <state> be answered with what it could have had.
func (r *reader) finishState() {
	if s, isState := r.stateOf[r.element]; isState {
		for _, written := range []*reader{s.entity, s.source} {
			written.expect(r.expected...)
			for _, name := range r.askedFor {
				if !slices.Contains(written.askedFor, name) {
					written.askedFor = append(written.askedFor, name)
				}
			}
		}
	}
}

// State returns one of the states of the entity that is being read.
func (r *reader) State(name string) *engine.Type {
	if r.needed(name) != nil && len(r.stateNames) == 0 {
		r.mistake(r.line, "<%s> belongs in an entity that has a <state>", r.name)
		return nil
	}
	return r.types[named(r, name, "state", r.stateNames)]
}
