package engine

// Params are the named settings of one behaviour or action. They report a bad or missing
// value themselves, and return a harmless one.
type Params interface {
	Flag(name string) bool
	Choice(name string, options ...string) int // The first option is the default.
	Number(name string, otherwise, low, high int) int
	Fixed(name string, otherwise float64) int  // This and the next three count in 256ths.
	Amount(name string, otherwise float64) int // It is never below 0.
	Vec(name string, x, y float64) Vec
	Points(name string) []Vec
	NeededWord(name string) string
	Message(name string) Text
	Expr(name string) Expr // It is nil if it is left out.
	NeededExpr(name string) Expr

	// These look up what the game has declared.
	Key(name, otherwise string) uint32
	Counter(name string) int
	Variable(name string) int
	Entity(name string) *Type
	State(name string) *Type
	Selector(name string) Selector
	Effect(name string, needed bool) string
}
