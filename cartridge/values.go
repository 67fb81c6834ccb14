package cartridge

import (
	"fmt"
	"reflect"
	"strconv"
)

// Offer gives a name to something in the game. The inspector shows it, and a script can check it
// with a line such as "300 expect score = 70".
//
//	cartridge.Offer(bus, "score", func() int { return game.score })
//
// Call it once, in Boot. The console calls read between two frames, and only when somebody
// looks. So read must change nothing, and use no register.
//
// A fixed.Num is a number with up to four decimal places. Any other type with a String method
// is that text. Letter case makes no difference to a name, and offering one again replaces it.
func Offer[T Offerable](bus Bus, name string, read func() T) {
	if b, ok := bus.(valueBus); ok {
		b.Offer(name, func() Value { return valueOf(read()) })
	}
}

// Withdraw takes back a name that was offered, as when a level ends.
func Withdraw(bus Bus, name string) {
	if b, ok := bus.(valueBus); ok {
		b.Withdraw(name)
	}
}

type valueBus interface {
	Offer(name string, read func() Value)
	Withdraw(name string)
}

// Offerable is the types that [Offer] takes. A fixed.Num is among them.
type Offerable interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr | ~string | ~bool
}

// A Value is what a name stood for at one moment.
type Value struct {
	Kind ValueKind
	Text string // It is a number in decimal, the text itself, or "true" or "false".
}

// A ValueKind says how a Value is compared.
type ValueKind uint8

// The kinds of value.
const (
	NumberValue ValueKind = iota
	TextValue
	BoolValue
)

// String returns the value as a script writes it, which for a text is in quotes.
func (v Value) String() string {
	if v.Kind == TextValue {
		return strconv.Quote(v.Text)
	}
	return v.Text
}

// A fraction is a fixed.Num, which this package cannot import.
type fraction interface {
	Floor() int
	String() string
}

func valueOf[T Offerable](offered T) Value {
	switch v := any(offered).(type) {
	case fraction:
		return Value{NumberValue, v.String()}
	case fmt.Stringer:
		return Value{TextValue, v.String()}
	}
	switch v := reflect.ValueOf(offered); {
	case v.CanInt():
		return Value{NumberValue, strconv.FormatInt(v.Int(), 10)}
	case v.CanUint():
		return Value{NumberValue, strconv.FormatUint(v.Uint(), 10)}
	case v.Kind() == reflect.Bool:
		return Value{BoolValue, strconv.FormatBool(v.Bool())}
	default:
		return Value{TextValue, v.String()}
	}
}
