package engine

import "github.com/vconsole/vconsole/cartridge/gfx"

// Params are the named settings of one behaviour or action. They report a bad or missing
// value themselves, and return a harmless one.
type Params interface {
	Has(name string) bool
	Flag(name string) bool
	Choice(name string, options ...string) int // The first option is the default.
	Whole(name string, otherwise, low, high int) Number
	Decimal(name string, otherwise float64) Number   // This and the next three count in 256ths.
	Magnitude(name string, otherwise float64) Number // It is never below 0.
	Pair(name string, x, y float64) Pair
	Pairs(name string) []Pair
	Colour(name string, otherwise gfx.Colour) gfx.Colour
	NeededWord(name string) string
	Message(name string) Text
	Expr(name string) Expr // It is nil if it is left out.
	NeededExpr(name string) Expr
	NeedsAny(names ...string)

	// These look up what the game has declared.
	Key(name, otherwise string) uint32
	Counter(name string) int
	Variable(name string) int
	Entity(name string) *Type
	State(name string) *Type
	Entrance(name string) *Entrance
	Selector(name string) Selector
	Effect(name string, needed bool) string
}
