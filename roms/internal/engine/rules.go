package engine

// An EventKind is a cause of a rule, other than a touch.
type EventKind uint8

// The events.
const (
	OnStart EventKind = iota
	OnTime
	OnKey
	OnRelease
	OnClick
	OnJump
	OnLand
	OnThrown
	OnHurt
	OnDie
	eventKinds
)

// A Rule is an <on> element: when to do some actions.
type Rule struct {
	Sides   Side // A touch counts only on these.
	Once    bool // A touch counts only as it begins.
	Every   Number
	After   Number
	Key     uint32
	When    Expr
	Actions ActionList
}

// fire runs an entity's rules for an event. It is inlined, so having none costs no call.
func (w *World) fire(kind EventKind, e *Entity) {
	if w.Game.Types[e.Type].Rules[kind] != nil {
		w.runRules(kind, e)
	}
}

func (w *World) runRules(kind EventKind, e *Entity) {
	for _, r := range w.TypeOf(e).Rules[kind] {
		switch {
		case e.removed && kind != OnDie:
			return
		case kind == OnKey && w.input.Pressed&r.Key == 0:
		case kind == OnRelease && w.released&r.Key == 0:
		case kind == OnTime && !r.isDue(w, e):
		case r.When == nil || r.When.holds(w, e):
			r.Actions.run(w, e, nil)
		}
	}
}

func (r *Rule) isDue(w *World, e *Entity) bool {
	every := r.Every.of(w, e)
	return e.Age == r.After.of(w, e) || every != 0 && e.Age%every == 0
}

// An Action is one reaction. other is what me has touched, or nil.
type Action func(w *World, me, other *Entity)

// An ActionList runs in order.
type ActionList []Action

// These stop reactions that set each other off for ever.
const (
	MaxNesting         = 8
	MaxActionsPerFrame = 100 * MaxAwake
)

func (list ActionList) run(w *World, me, other *Entity) {
	if w.actionDepth >= MaxNesting || w.reactions > MaxActionsPerFrame {
		w.Crowded = true
		return
	}
	w.actionDepth++
	list.each(w, me, other)
	w.actionDepth--
}

func (list ActionList) each(w *World, me, other *Entity) {
	w.reactions += len(list)
	for _, a := range list {
		a(w, me, other)
	}
}

// If returns an action that runs some others while a condition holds.
func If(when Expr, then ActionList) Action {
	return func(w *World, me, other *Entity) {
		if when.holds(w, me) {
			then.each(w, me, other)
		}
	}
}

// OnOther returns an action with me and the other swapped.
func OnOther(a Action) Action {
	return func(w *World, me, other *Entity) {
		w.other = me
		a(w, other, me)
		w.other = other
	}
}

// Other returns what the entity whose touch rule is running has touched, or nil.
func (w *World) Other() *Entity { return w.other }
