package host

import (
	"slices"
	"unicode"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
)

// A typist works out which key typed which character. Ebitengine reports the two apart. The
// characters include the system's repeats, a dead key gives none, and an input method may give
// them late or with no key.
type typist struct {
	layout layout

	held        map[input.Key]rune // These keys are down, and the system repeats their characters.
	awaited     []rune             // These were taken as typed before they came.
	awaitedFor  int                // They are forgotten after so many more readings.
	accentWaits bool               // A dead key has been pressed.
}

// A keyReading is what the keyboard has done since the last one.
type keyReading struct {
	pressed []input.Key // These are the places of the keys that write.
	chars   []rune

	capitals bool // Shift or Caps Lock is on, but not both.
	altGr    bool
	shortcut bool // Control or the left Alt is down, so nothing is typed.
	secret   bool
}

// A stroke is a key's place with what it typed, or 0. Its key is 0 if the character came alone.
type stroke struct {
	key  input.Key
	char rune
}

// strokes returns those of a reading, in the order of their characters.
func (t *typist) strokes(r keyReading) (strokes []stroke) {
	for _, key := range r.pressed {
		delete(t.held, key)
	}
	strokes, silent := t.pair(r.pressed, t.newChars(r))
	if len(strokes) > 0 {
		t.accentWaits = false
	}
	// A dead key comes before the letter that it changes.
	for i, key := range silent {
		strokes = slices.Insert(strokes, i, stroke{key, t.assume(key, r, len(r.chars) > 0)})
	}
	for _, s := range strokes {
		t.remember(s, r)
	}
	return strokes
}

// newChars leaves out the system's repeats, since the guest makes its own.
func (t *typist) newChars(r keyReading) (chars []rune) {
	t.awaitedFor--
	if t.awaitedFor <= 0 {
		t.awaited = nil
	}
	for _, char := range r.chars {
		switch i := slices.Index(t.awaited, char); {
		case i >= 0:
			t.awaited = slices.Delete(t.awaited, i, i+1)
		case len(r.pressed) == 0 && t.mayRepeat(char):
		case t.repeats(char) && t.labels(r.pressed, char) < 0 && len(r.pressed) > 0:
		default:
			chars = append(chars, char)
		}
	}
	return chars
}

func (t *typist) repeats(char rune) bool {
	for _, held := range t.held {
		if unicode.ToLower(held) == unicode.ToLower(char) {
			return true
		}
	}
	return false
}

// mayRepeat is for a character that came with no key. It may be late for a key that has had
// none. Otherwise it is a repeat if any key is held, even one that Shift has changed meanwhile.
func (t *typist) mayRepeat(char rune) bool {
	late := false
	for key, held := range t.held {
		if held == 0 {
			t.held[key], late = char, true
		}
	}
	return len(t.held) > 0 && !late
}

// labels returns the index of the key that has a character on it, or -1.
func (t *typist) labels(keys []input.Key, char rune) int {
	return slices.IndexFunc(keys, func(k input.Key) bool { return t.layout.char(k) == unicode.ToLower(char) })
}

// pair gives each character the key that has it as its label, or else one that is left over.
func (t *typist) pair(pressed []input.Key, chars []rune) (strokes []stroke, silent []input.Key) {
	silent = slices.Clone(pressed)
	take := func(s *stroke, i int) {
		if i >= 0 && s.key == 0 {
			s.key = silent[i]
			silent = slices.Delete(silent, i, i+1)
		}
	}
	strokes = make([]stroke, len(chars))
	for i, char := range chars {
		strokes[i].char = char
		take(&strokes[i], t.labels(silent, char))
	}
	for i, char := range chars {
		take(&strokes[i], slices.IndexFunc(silent, func(k input.Key) bool {
			return unicode.IsLetter(t.layout.char(k)) == unicode.IsLetter(char)
		}))
		take(&strokes[i], len(silent)-1)
	}
	return strokes, silent
}

// assume returns the character of a key that came with none.
func (t *typist) assume(key input.Key, r keyReading, othersCame bool) rune {
	const lateReadings = 30
	char := t.layout.char(key)
	sure := unicode.IsLetter(char) || key == input.KeySpace || isOnKeypad(key)
	switch {
	case r.shortcut, r.altGr, othersCame && !sure:
		return 0
	case !sure || t.accentWaits:
		t.accentWaits = !sure
		return 0
	case r.capitals:
		char = unicode.ToUpper(char)
	}
	t.awaited, t.awaitedFor = append(t.awaited, char), lateReadings
	return char
}

func (t *typist) remember(s stroke, r keyReading) {
	if t.held == nil {
		t.held = map[input.Key]rune{}
	}
	if s.key != 0 {
		t.held[s.key] = s.char
	}
	// Labels go into a recording, so a secret must teach none.
	if len(r.pressed) == 1 && len(r.chars) == 1 && s.key != 0 && s.char != 0 && !r.capitals && !r.altGr && !r.shortcut && !r.secret {
		t.layout.learn(s.key, s.char)
	}
}

// release forgets the keys that are no longer down.
func (t *typist) release(isDown func(input.Key) bool) {
	for key := range t.held {
		if !isDown(key) {
			delete(t.held, key)
		}
	}
}

// press returns how the guest is to see a stroke. If it is as on a US keyboard, a recording
// need not say what it typed.
func (s stroke) press(shift, capsLockUsed bool) session.Press {
	if s.key == 0 {
		return session.Press{Key: session.Carrier, Own: true, Char: s.char}
	}
	key, needsShift, _ := input.KeyFor(s.char)
	usual := key == s.key && needsShift == shift && !capsLockUsed || s.char == usChar(s.key) && (s.key == input.KeySpace || isOnKeypad(s.key))
	if usual {
		return session.Press{Key: s.key}
	}
	return session.Press{Key: s.key, Own: true, Char: s.char}
}

func isOnKeypad(k input.Key) bool {
	return k >= input.KeyPadOpen || k == input.KeyPadMinus || k == input.KeyPadPlus
}
