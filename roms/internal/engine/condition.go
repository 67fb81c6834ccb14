package engine

import "strconv"

// An Expr is a condition or a sum. Its value is a whole number, of which 0 is false.
// me is the entity that asks, or nil.
type Expr func(w *World, me *Entity) int

func (x Expr) holds(w *World, me *Entity) bool { return x(w, me) != 0 }

// Truth returns 1 for true and 0 for false.
func Truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Constant returns an expression that is always a number.
func Constant(n int) Expr { return func(*World, *Entity) int { return n } }

// A Template is a text with numbers in it.
type Template []TemplatePart

// A TemplatePart is some text, and then a number unless Value is nil.
type TemplatePart struct {
	Text  string
	Value Expr
}

// Peek evaluates an expression for a display: the world's chance is left as it is.
func (w *World) Peek(x Expr, me *Entity) int {
	dice := w.Dice
	n := x(w, me)
	w.Dice = dice
	return n
}

// Append adds the text as it now reads.
func (t Template) Append(text []byte, w *World) []byte {
	for _, part := range t {
		text = append(text, part.Text...)
		if part.Value != nil {
			text = strconv.AppendInt(text, int64(w.Peek(part.Value, w.Player(0))), 10)
		}
	}
	return text
}
