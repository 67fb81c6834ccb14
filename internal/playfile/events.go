package playfile

import (
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

const (
	tapFrames  = 2 // A tap or a click is held this long.
	typeFrames = 4 // Typed characters are this far apart.
)

func (p *parser) parseEvent(first string) error {
	frame, err := parseNumber(first, "a frame", 0, MaxFrame)
	word := p.word()
	ofDisk := slices.Contains(diskVerbs, strings.ToLower(word))
	switch {
	case err != nil, frame == 0 && !ofDisk: // Frame 0 is Boot, which has a disk but no controls.
		return unexpected(first, fmt.Sprintf("a frame from 1 to %d", MaxFrame))
	case frame < p.frame:
		return fmt.Errorf("frame %d comes after frame %d; expected the frames in order", frame, p.frame)
	case p.ended && frame > p.script.End:
		return fmt.Errorf("frame %d comes after the end at frame %d; move \"end\" down", frame, p.script.End)
	}
	p.frame = frame

	switch strings.ToLower(word) {
	case "save", "erase", "fail", "answer":
		err = p.parseDiskEvent(strings.ToLower(word))
	case "tap", "down", "up":
		err = p.parseKey(strings.ToLower(word))
	case "click", "press", "release":
		err = p.parseButton(strings.ToLower(word))
	case "mouse":
		err = p.parseMouse()
	case "joy":
		err = p.parseJoystick()
	case "type":
		err = p.parseType()
	case "hands":
		err = p.parseHands()
	case "label":
		err = p.parseLabel()
	case "expect":
		err = p.parseExpect()
	case "cable":
		err = p.parseCable()
	case "midi":
		err = p.parseMIDI()
	case "reset":
		p.add(frame, Reset{})
	case "end":
		p.ended, p.script.End = true, frame
	default:
		err = unexpected(word, "tap, down, up, type, mouse, click, press, release, joy, hands, label, cable, midi, reset, save, erase, fail, answer, expect or end")
	}
	if err == nil && len(p.script.Events) > MaxEvents {
		return fmt.Errorf("a script can have %d events at most; split it", MaxEvents)
	}
	return err
}

func (p *parser) add(frame int, a Action) {
	p.script.Events = append(p.script.Events, Event{frame, p.line, a})
}

// hold adds a press. If a tap's release of the same thing is still to come, that
// happens first, so that neither press is lost.
func (p *parser) hold(frame int, press, release Action) {
	if i, ok := p.plannedReleases[release]; ok && p.script.Events[i].Frame <= frame+tapFrames {
		p.script.Events[i].Frame = min(p.script.Events[i].Frame, frame)
	}
	p.add(frame, press)
}

func (p *parser) tap(frame int, press, release Action) {
	p.hold(frame, press, release)
	if p.plannedReleases == nil {
		p.plannedReleases = map[Action]int{}
	}
	p.plannedReleases[release] = len(p.script.Events)
	p.add(frame+tapFrames, release)
}

func (p *parser) parseKey(verb string) error {
	name := p.word()
	key, ok := input.ParseKey(name)
	if !ok {
		return unexpected(name, "a key such as A, F1, Space or Left"+suggestKey(name))
	}
	if verb == "up" {
		p.add(p.frame, Key{key, false})
		return nil
	}
	press, err := p.parsePress(key)
	if err != nil {
		return err
	}
	if verb == "tap" {
		p.tap(p.frame, press, Key{key, false})
	} else {
		p.hold(p.frame, press, Key{key, false})
	}
	return nil
}

func suggestKey(word string) string {
	var names []string
	for _, k := range input.Keys() {
		names = append(names, k.String())
	}
	if name := plaintext.Nearest(word, names); name != "" && len(word) > 1 {
		return " (perhaps " + name + ")"
	}
	return ""
}

func (p *parser) parseButton(verb string) error {
	button := input.ButtonLeft
	switch name := p.word(); strings.ToLower(name) {
	case "left":
	case "right":
		button = input.ButtonRight
	default:
		return unexpected(name, "left or right")
	}
	switch verb {
	case "click":
		p.tap(p.frame, Button{button, true}, Button{button, false})
	case "press":
		p.hold(p.frame, Button{button, true}, Button{button, false})
	default:
		p.add(p.frame, Button{button, false})
	}
	return nil
}

func (p *parser) parseMouse() error {
	x, err := p.number("an x", 0, 639)
	if err != nil {
		return err
	}
	y, err := p.number("a y", 0, 399)
	p.add(p.frame, Mouse{x, y})
	return err
}

func (p *parser) parseJoystick() error {
	port, err := p.number("a port", 0, 1)
	if err != nil {
		return err
	}
	action, word := Joystick{Port: port}, p.word()
names:
	for name := range strings.SplitSeq(word, "+") {
		for _, part := range stickParts {
			if strings.EqualFold(name, part.name) {
				action.State |= part.bit
				continue names
			}
		}
		return unexpected(word, "none, or any of up, down, left, right and fire joined by +")
	}
	p.add(p.frame, action)
	return nil
}

func (p *parser) parseCable() error {
	word := p.word()
	state := slices.Index(cableStates, strings.ToLower(word))
	if state < 0 {
		return unexpected(word, "none, plugged, connected or impossible")
	}
	p.add(p.frame, Cable{state})
	return nil
}

func (p *parser) parseMIDI() error {
	var bytes []byte
	for word := p.word(); word != "" || bytes == nil; word = p.word() {
		more, err := hex.DecodeString(word)
		if err != nil || word == "" {
			return unexpected(word, "bytes in hexadecimal, such as F0 7D F7")
		}
		bytes = append(bytes, more...)
	}
	if len(bytes) > MaxMIDI {
		return fmt.Errorf("only %d bytes can wait on the cable; spread them over more frames", MaxMIDI)
	}
	p.add(p.frame, MIDI{string(bytes)})
	return nil
}

func (p *parser) parseType() error {
	text, err := p.text("a text")
	if err != nil {
		return err
	}
	if p.frame+typeFrames*len(text) > MaxFrame || len(p.script.Events)+2*len(text) > MaxEvents {
		return fmt.Errorf("the text is too long: a script can have %d frames and %d events at most", MaxFrame, MaxEvents)
	}
	frame := p.frame
	for _, r := range text {
		key, shift, ok := input.KeyFor(r)
		var press Action
		switch {
		case r == '\n':
			key = input.KeyReturn
		case r == '\t':
			key = input.KeyTab
		case !ok && unicode.IsGraphic(r):
			key = input.KeyISO // It types nothing of its own.
			press = Typed{key, r}
		case !ok:
			return fmt.Errorf("found %q, which no key types; expected letters, signs, \\n or \\t", r)
		case shift:
			p.tap(frame, Key{input.KeyLeftShift, true}, Key{input.KeyLeftShift, false})
		}
		if press == nil {
			press = Key{key, true}
		}
		p.tap(frame, press, Key{key, false})
		frame += typeFrames
	}
	return nil
}

func (p *parser) parseExpect() error {
	if p.atCondition() {
		c, err := p.condition()
		p.script.Expects = append(p.script.Expects, Expect{Frame: p.frame, Line: p.line, Value: c})
		return err
	}
	const what = `the name of a .png or a .sound file, or a comparison such as "score = 70"`
	file, err := p.text(what)
	if err != nil {
		return err
	}
	e := Expect{Frame: p.frame, File: path.Clean(strings.ReplaceAll(file, `\`, "/")), Line: p.line}
	if !fs.ValidPath(e.File) || strings.Contains(e.File, ":") {
		return unexpected(file, "a file in the script's folder or below it") // since --update writes there
	}
	switch strings.ToLower(path.Ext(e.File)) {
	case ".png":
	case ".sound":
		e.From = 1
		if word := p.word(); strings.EqualFold(word, "from") {
			e.From, err = p.number("a first frame", 1, p.frame)
		} else if word != "" {
			return unexpected(word, "from and the first frame")
		}
	default:
		return unexpected(file, what)
	}
	p.script.Expects = append(p.script.Expects, e)
	return err
}
