package engine

// A Number is a setting of a behaviour, an action or a rule. It is a constant unless it has an Expr.
type Number struct {
	Constant int
	Expr     Expr
}

// of returns the number for an entity. It is small enough to be inlined, so a constant costs no call.
func (n Number) of(w *World, e *Entity) int {
	if n.Expr == nil {
		return n.Constant
	}
	return n.Expr(w, e)
}

// IsZero reports whether the number is the constant 0.
func (n Number) IsZero() bool { return n.Expr == nil && n.Constant == 0 }

// A Pair is two numbers, for x and y.
type Pair [2]Number

func (p *Pair) of(w *World, e *Entity) Vec { return Vec{p[X].of(w, e), p[Y].of(w, e)} }

// Constants returns the pair, with 0 for a part that is an expression.
func (p Pair) Constants() Vec { return Vec{p[X].Constant, p[Y].Constant} }
