package platformer

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// hands is what is known of who is playing, and with what.
type hands struct {
	byStick bool // a joystick was used last, so hints name its parts
	swapped bool // joystick 1 works the controls of port 0
	partner int  // frames for which a second player still counts as there
}

const partnerFrames = 10 * engine.Second

func (p *play) watchHands() {
	before := p.hands
	for key := range p.in.Presses {
		p.hands.byStick = p.hands.byStick && key == input.KeyEsc // which is also a pad's Start
	}
	// Fire alone may be a mouse's button.
	p.hands.byStick = p.hands.byStick || p.in.Stick(1)&^input.StickFire != 0
	if p.game.Swap != 0 {
		p.followSwap(before.byStick)
	}
	if p.hands.byStick != before.byStick {
		p.stage.KeyNames = p.hintNames()
	}
}

// followSwap lets one joystick steer two players in turn, unless somebody has the second.
func (p *play) followSwap(wasByStick bool) {
	p.hands.partner = max(p.hands.partner-1, 0)
	for _, key := range p.keys {
		if key.Port == 0 && (slices.ContainsFunc(key.Keys, p.in.Down) || p.in.Stick(0)&^input.StickFire != 0) {
			p.hands.partner, p.hands.swapped = partnerFrames, false
		}
	}
	if !p.steersBoth() {
		return
	}
	if !wasByStick {
		p.tell(p.say("swap", p.say(stickNames[p.game.Swap])))
	}
	// A diagonal is somebody walking.
	if p.pause == nil && p.in.StickPressed(1) == p.game.Swap && p.in.Stick(1) == p.game.Swap {
		p.hands.swapped = !p.hands.swapped
	}
}

func (p *play) steersBoth() bool { return p.game.Swap != 0 && p.hands.byStick && p.hands.partner == 0 }

// portOf returns the joystick that works a control now.
func (p *play) portOf(key engine.Key) int {
	if p.hands.swapped {
		return 1 - key.Port
	}
	return key.Port
}

// steers reports whether joystick 1 works any control of an entity.
func (p *play) steers(t *engine.Type) bool {
	for i, key := range p.keys {
		if key.Stick != 0 && p.portOf(key) == 1 && t.Keys&(1<<i) != 0 {
			return true
		}
	}
	return false
}

func (p *play) controls() engine.Input {
	in := engine.Input{
		Pointer: p.in.Pointer().Sub(image.Pt(0, engine.ViewTop)),
		Button:  p.in.Buttons()&input.ButtonLeft != 0, Click: p.in.Clicked(),
	}
	fired := (p.in.StickPressed(0)|p.in.StickPressed(1))&input.StickFire != 0
	in.Start = in.Click || fired || p.in.Pressed(input.KeyReturn) || p.in.Pressed(input.KeySpace)
	for i, key := range p.keys {
		if slices.ContainsFunc(key.Keys, p.in.Down) || p.in.Stick(p.portOf(key))&key.Stick != 0 {
			in.Held |= 1 << i
		}
		if slices.ContainsFunc(key.Keys, p.in.Pressed) || p.in.StickPressed(p.portOf(key))&key.Stick != 0 {
			in.Pressed |= 1 << i
		}
	}
	return in
}

// stickNames are those of the texts that name a joystick's parts.
var stickNames = map[input.Stick]string{
	input.StickUp: "key-Up", input.StickDown: "key-Down", input.StickLeft: "key-Left", input.StickRight: "key-Right",
	input.StickFire: "fire",
}

// hintNames names each control by whatever the player is holding.
func (p *play) hintNames() *strings.Replacer {
	if !p.hands.byStick {
		return p.keyNames(p.keys)
	}
	var pairs []string
	for _, key := range p.keys {
		pairs = append(pairs, key.Placeholder(), cmp.Or(p.say(stickNames[key.Stick]), p.firstKeyName(key)))
	}
	return strings.NewReplacer(pairs...)
}

// keyNames names each control by its key.
func (p *platformer) keyNames(keys []engine.Key) *strings.Replacer {
	var pairs []string
	for _, key := range keys {
		pairs = append(pairs, key.Placeholder(), p.firstKeyName(key))
	}
	return strings.NewReplacer(pairs...)
}

func (p *platformer) firstKeyName(control engine.Key) string {
	if len(control.Keys) == 0 {
		return "?" // the player has given its keys to other controls
	}
	name := control.Keys[0].String()
	return cmp.Or(p.say("key-"+name), name)
}
