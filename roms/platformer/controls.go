package platformer

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// hands is what is known of who is playing, and with what.
type hands struct {
	holding           input.Hands
	byStick           bool // A joystick has moved last.
	swapped           bool // Joystick 1 works the controls of port 0.
	partnerFramesLeft int  // For so long a second player still counts as there.
}

const partnerFrames = 10 * engine.Second

func (p *play) watchHands() {
	before := p.hands
	p.hands.byStick = p.Input.StickUsedLast()
	if p.game.Swap != 0 {
		p.followSwap(before.byStick)
	}
	p.hands.holding = p.Input.Hands()
	if p.hands.holding != before.holding || p.refreshDue() {
		p.stage.KeyNames = p.hintNames()
	}
}

// followSwap lets one joystick steer two players in turn, unless somebody has the second.
func (p *play) followSwap(wasByStick bool) {
	p.hands.partnerFramesLeft = max(p.hands.partnerFramesLeft-1, 0)
	for _, key := range p.keys {
		if key.Port == 0 && (slices.ContainsFunc(key.Keys, p.Input.Down) || p.Input.Stick(0)&^input.StickFire != 0) {
			p.hands.partnerFramesLeft, p.hands.swapped = partnerFrames, false
		}
	}
	if !p.steersBoth() {
		return
	}
	if !wasByStick {
		p.tell(p.say("swap", p.stickName(p.game.Swap)))
	}
	// A diagonal is somebody walking.
	if p.pause == nil && p.Input.StickPressed(1) == p.game.Swap && p.Input.Stick(1) == p.game.Swap {
		p.hands.swapped = !p.hands.swapped
	}
}

func (p *play) steersBoth() bool {
	return p.game.Swap != 0 && p.hands.byStick && p.hands.partnerFramesLeft == 0
}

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

// restartKey works in any game that has no other use for it.
const restartKey = input.KeyR

// isBound reports whether a letter's key, or any other that has just been pressed, works a control.
func (p *play) isBound(letter input.Key) bool {
	return slices.ContainsFunc(p.keys, func(control engine.Key) bool {
		return slices.Contains(control.Keys, letter) || slices.ContainsFunc(control.Keys, p.Input.Pressed)
	})
}

func (p *play) controls() engine.Input {
	in := engine.Input{
		Pointer: p.Input.Pointer().Sub(image.Pt(0, engine.ViewTop)),
		Button:  p.Input.Buttons()&input.ButtonLeft != 0, Click: p.Input.Clicked(),
	}
	fired := (p.Input.StickPressed(0)|p.Input.StickPressed(1))&input.StickFire != 0
	in.Step = ui.Direction(p.Input)
	in.Start = in.Click || fired || p.Input.Pressed(input.KeyReturn) || p.Input.Pressed(input.KeySpace)
	p.bindings = p.bindings[:0]
	for _, key := range p.keys {
		p.bindings = append(p.bindings, input.Control{Keys: key.Keys, Stick: key.Stick, Second: p.portOf(key) == 0})
	}
	in.Held, in.Pressed = p.bindings.Down(p.Input), p.bindings.Pressed(p.Input)
	for i, key := range p.keys {
		if key.Straight && p.pushesDiagonally(key) && !slices.ContainsFunc(key.Keys, p.Input.Pressed) {
			in.Pressed &^= 1 << i
		}
	}
	return in
}

// pushesDiagonally reports whether a control's joystick points in a direction besides the control's own.
func (p *play) pushesDiagonally(key engine.Key) bool {
	return p.Input.Stick(p.portOf(key))&^(key.Stick|input.StickFire) != 0
}

var stickArrows = map[input.Stick]string{input.StickUp: "↑", input.StickDown: "↓", input.StickLeft: "←", input.StickRight: "→"}

func (p *platformer) stickName(part input.Stick) string {
	if part == input.StickFire {
		return p.fireName()
	}
	return stickArrows[part]
}

// hintNames names each control by whatever the player is holding.
func (p *play) hintNames() *strings.Replacer {
	if p.hands.holding == input.Keyboard {
		return p.keyNames(p.keys)
	}
	var pairs []string
	for _, key := range p.keys {
		pairs = append(pairs, key.Placeholder(), cmp.Or(p.stickName(key.Stick), p.firstKeyName(key)))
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
		return "?" // The player has given its keys to other controls.
	}
	return p.keyName(control.Keys[0])
}
