package script

import (
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/vconsole"
)

// Typed presses a key that types another character than a US keyboard has there, or with 0 none.
type Typed struct {
	Key  input.Key
	Char rune
}

// Apply calls [vconsole.Console.TypeKey].
func (a Typed) Apply(c *vconsole.Console) { c.TypeKey(uint8(a.Key), a.Char) }

// String returns a text such as `down Z "y"`.
func (a Typed) String() string { return playfile.Typed(a).String() }

// Hands says what the player is playing with.
type Hands struct{ Hands input.Hands }

// Apply calls [vconsole.Console.SetHands].
func (a Hands) Apply(c *vconsole.Console) { c.SetHands(a.Hands) }

// String returns a text such as "hands pad".
func (a Hands) String() string { return playfile.Hands(a).String() }

// Label says what the player knows a key as. Its Name is the key's, or "fire".
type Label struct{ Name, Text string }

// Apply calls [vconsole.Console.SetLabel].
func (a Label) Apply(c *vconsole.Console) { c.SetLabel(a.Name, a.Text) }

// String returns a text such as `label Esc "Start"`.
func (a Label) String() string { return playfile.Label(a).String() }
