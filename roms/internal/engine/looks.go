package engine

// Moves reports whether a type has any behaviour.
func (t *Type) Moves() bool { return len(t.behaviours) > 0 }

// Hangs reports whether a type lies at the top of its cell.
func (t *Type) Hangs() bool { return t.hangs }
