package vconsole

import (
	"maps"

	"github.com/vconsole/vconsole/cartridge/input"
)

// A desk is what passes between the input driver and the player's real controls, beside the
// keyboard's controller: what keys type, what they are called, and where text is wanted.
type desk struct {
	hands        input.Hands
	labels       map[string]string
	relabellings int
	chars        [128]typedChar

	concealed []input.Key
	textBoxes []input.TextBox
	screens   int
}

// A typedChar is what a key's latest press typed. Unless it is given, a US keyboard decides.
type typedChar struct {
	char  rune
	given bool
}

// afterReset returns the desk that a cartridge finds when it starts again.
func (d *desk) afterReset() desk { return desk{hands: d.hands, labels: d.labels} }

func (d *desk) startFrame() { d.concealed, d.textBoxes = d.concealed[:0], d.textBoxes[:0] }

// These are the bus's side, an optional part of the contract that package input asks for.

func (b bus) Hands() input.Hands            { return b.c.desk.hands }
func (b bus) Label(name string) string      { return b.c.desk.labels[name] }
func (b bus) Relabellings() int             { return b.c.desk.relabellings }
func (b bus) Conceal(key input.Key)         { b.c.desk.concealed = append(b.c.desk.concealed, key) }
func (b bus) ShowTextBox(box input.TextBox) { b.c.desk.textBoxes = append(b.c.desk.textBoxes, box) }
func (b bus) NewScreen()                    { b.c.desk.screens++ }

func (b bus) CharOf(key input.Key) (char rune, differs bool) {
	typed := b.c.desk.chars[key&0x7F]
	return typed.char, typed.given
}

// TypeKey presses a key that types another character than a US keyboard has there. With 0 it
// types none, as a dead key does. Release it with [Console.Key].
func (c *Console) TypeKey(scancode uint8, char rune) {
	c.Key(scancode, true)
	c.desk.chars[scancode&0x7F] = typedChar{char, true}
}

// SetHands says what the player is playing with.
func (c *Console) SetHands(hands input.Hands) { c.desk.hands = hands }

// Hands returns what SetHands has said.
func (c *Console) Hands() input.Hands { return c.desk.hands }

// SetLabel says what the player knows a key as. The name is the key's, or "fire". An empty label
// gives it its own name back.
func (c *Console) SetLabel(name, label string) {
	if c.desk.labels == nil {
		c.desk.labels = map[string]string{}
	}
	c.desk.labels[name] = label
	if label == "" {
		delete(c.desk.labels, name)
	}
	c.desk.relabellings++
}

// Labels returns all that SetLabel has said.
func (c *Console) Labels() map[string]string { return maps.Clone(c.desk.labels) }

// Concealed returns the keys that the cartridge took for part of a secret in the last frame.
// The slice is valid until the next Step.
func (c *Console) Concealed() []input.Key { return c.desk.concealed }

// TextBoxes returns the places that took text in the last frame. The slice is valid until the
// next Step.
func (c *Console) TextBoxes() []input.TextBox { return c.desk.textBoxes }

// Screens counts the times that the cartridge has put other things under the pointer.
func (c *Console) Screens() int { return c.desk.screens }
