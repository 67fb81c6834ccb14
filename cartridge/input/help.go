package input

import (
	"cmp"
	"strings"
)

// Hands is what the player is playing with.
type Hands uint8

// The keyboard includes the mouse, and a pad any joystick.
const (
	Keyboard Hands = iota
	Pad
	Touch
)

// Hands returns what the player has used last.
func (d *Driver) Hands() Hands {
	hands := d.desk.Hands()
	if hands == Keyboard && d.stickUsedLast {
		return Pad
	}
	return hands
}

// KeyName returns what to call a key on the screen. On a German keyboard KeyZ is "Y", and on a
// pad KeyEsc is "Start". It follows the player's settings.
func (d *Driver) KeyName(k Key) string { return cmp.Or(d.desk.Label(k.String()), k.String()) }

// FireName returns what to call the joystick's button, such as "A" on a pad.
func (d *Driver) FireName() string { return cmp.Or(d.desk.Label("fire"), "Fire") }

// Help returns the one of three texts that suits the player's hands. An empty one stands for the
// one before it. In each, a key's name in braces becomes its KeyName, and {fire} the FireName.
//
//	in.Help("{Z}: jump  {Esc}: pause", "{fire}: jump  {Esc}: pause", "")
func (d *Driver) Help(keyboard, pad, touch string) string {
	text := [...]string{Keyboard: keyboard, Pad: cmp.Or(pad, keyboard), Touch: cmp.Or(touch, pad, keyboard)}[d.Hands()]
	if !strings.Contains(text, "{") {
		return text
	}
	// The texts are kept, so that drawing them in every frame allocates nothing.
	const maxKept = 256
	if d.helps == nil || d.helpsAsOf != d.desk.Relabellings() || len(d.helps) > maxKept {
		d.helps, d.helpsAsOf = map[string]string{}, d.desk.Relabellings()
	}
	if _, kept := d.helps[text]; !kept {
		d.helps[text] = d.withNames(text)
	}
	return d.helps[text]
}

func (d *Driver) withNames(text string) string {
	pairs := []string{"{fire}", d.FireName()}
	for _, k := range Keys() {
		pairs = append(pairs, "{"+k.String()+"}", d.KeyName(k))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
