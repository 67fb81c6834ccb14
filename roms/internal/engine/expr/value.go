package expr

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A value is a part of an expression. Whole numbers stay whole until they meet a fraction.
type value struct {
	engine.Expr
	isDecimal bool // It counts in 256ths.
}

const maxDecimal = engine.MaxCount * engine.Pixel

func whole(x engine.Expr) value   { return value{Expr: x} }
func decimal(x engine.Expr) value { return value{x, true} }

// nothing stands in for what could not be parsed.
var nothing = whole(engine.Constant(0))

// asWhole drops any fraction.
func (v value) asWhole() engine.Expr {
	if !v.isDecimal {
		return v.Expr
	}
	return func(w *engine.World, me *engine.Entity) int { return v.Expr(w, me) / engine.Pixel }
}

func (v value) asDecimal() engine.Expr {
	if v.isDecimal {
		return v.Expr
	}
	return func(w *engine.World, me *engine.Entity) int { return v.Expr(w, me) * engine.Pixel }
}

// An operator works on two whole numbers, or on two that count in 256ths.
type operator struct {
	onWholes, onDecimals func(a, b int) int
	givesTruth           bool
}

func test(holds func(a, b int) int) operator { return operator{holds, holds, true} }
func sum(op func(a, b int) int) operator     { return operator{op, op, false} }

func (op operator) apply(a, b value) value {
	if !a.isDecimal && !b.isDecimal {
		return whole(combine(a.Expr, b.Expr, op.onWholes, engine.MaxCount))
	}
	return value{combine(a.asDecimal(), b.asDecimal(), op.onDecimals, maxDecimal), !op.givesTruth}
}

func combine(a, b engine.Expr, op func(a, b int) int, limit int) engine.Expr {
	return func(w *engine.World, me *engine.Entity) int {
		return fixed.Clamp(op(a(w, me), b(w, me)), -limit, limit)
	}
}

// multiplyDecimals stops at the largest value, where the product could overflow.
func multiplyDecimals(a, b int) int {
	if b != 0 && fixed.Abs(a) > maxDecimal*engine.Pixel/fixed.Abs(b) {
		return fixed.Sign(a) * fixed.Sign(b) * maxDecimal
	}
	return a * b / engine.Pixel
}

// divisor counts a decimal that is not above 0 as 1.
func divisor(n int) int {
	if n <= 0 {
		return engine.Pixel
	}
	return n
}
