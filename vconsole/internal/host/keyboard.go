package host

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// keyboard reads the real one.
type keyboard struct {
	typist
	chorded      [128]rune // These keys were commands to the console, so the ST never sees them.
	capsLockUsed bool
}

// keystrokes are what the keyboard has done in one reading.
type keystrokes struct {
	presses []session.Press
	chords  []rune // These letters were pressed with the host key.
	letters []rune // These were pressed without it.
}

// askLayout reads the keys' labels, which the user may change at any time.
func (k *keyboard) askLayout() {
	for _, key := range keyMap {
		if key.st.Types() && key.st != input.KeySpace && !isOnKeypad(key.st) {
			name := ebiten.KeyName(key.host)
			char, _ := utf8.DecodeRuneInString(name)
			if name == "" {
				char = 0
			}
			k.layout.told[key.st] = unicode.ToLower(char)
		}
	}
}

// isDown reports whether the ST should see a key as held.
func isDown(key ebiten.Key) bool {
	// Windows sends the left Control with AltGr.
	return ebiten.IsKeyPressed(key) && !(key == ebiten.KeyControlLeft && ebiten.IsKeyPressed(hostKey))
}

// read adds the keys that are held to a state. box is the one that is taking text, if any is.
func (k *keyboard) read(s *settings.Settings, box input.TextBox, to *controlState) (done keystrokes) {
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	r := keyReading{
		chars: ebiten.AppendInputChars(nil), capitals: shift != ebiten.IsCapsLockOn(), altGr: ebiten.IsKeyPressed(hostKey),
		shortcut: isDown(ebiten.KeyControlLeft) || isDown(ebiten.KeyControlRight) || isDown(ebiten.KeyAltLeft) || isDown(ebiten.KeyMeta),
		secret:   box.Secret,
	}
	var others []session.Press
	for _, key := range keyMap {
		switch action := keyAction(s, key.st); {
		case !inpututil.IsKeyJustPressed(key.host) || !isDown(key.host):
		case key.st.Types():
			r.pressed = append(r.pressed, key.st)
		case action.Key != 0 && !action.Key.IsModifier():
			others = append(others, session.Press{Key: action.Key})
		}
	}
	k.capsLockUsed = k.capsLockUsed || ebiten.IsKeyPressed(ebiten.KeyCapsLock)
	done = k.sort(k.strokes(r), r, s, shift, box.Focused)
	done.presses = append(done.presses, others...)

	var down [128]bool
	for _, key := range keyMap {
		down[key.st] = down[key.st] || isDown(key.host)
	}
	for _, key := range allKeys {
		switch {
		case !down[key]:
			k.chorded[key] = 0
		case k.chorded[key] == 0:
			to.hold(keyAction(s, key), 1)
		case k.chorded[key] == menuChord:
			to.menuKey = true
		}
	}
	k.release(func(key input.Key) bool { return down[key] })
	return done
}

// sort tells commands to the console from keys for the guest.
func (k *keyboard) sort(strokes []stroke, r keyReading, s *settings.Settings, shift, typing bool) (done keystrokes) {
	for _, stroke := range strokes {
		letter := k.letterOf(stroke)
		if r.altGr && stroke.key != 0 && isChord(letter) && !k.typedWithAltGr(stroke, typing) {
			k.chorded[stroke.key] = letter
			done.chords = append(done.chords, letter)
			continue
		}
		done.letters = append(done.letters, letter)
		// A Mac's left Option key types signs too, as do Control and Alt together in Windows.
		types := !r.shortcut || typing && k.typedWithAltGr(stroke, typing)
		switch action := keyAction(s, stroke.key); {
		case stroke.key == 0, action.Key == stroke.key && types:
			done.presses = append(done.presses, stroke.press(shift, k.capsLockUsed))
		case action.Key != 0:
			done.presses = append(done.presses, session.Press{Key: action.Key})
		}
	}
	return done
}

// letterOf returns what a stroke stands for among the console's keys.
func (k *keyboard) letterOf(s stroke) rune {
	label := k.layout.char(s.key)
	switch typed := unicode.ToLower(s.char); {
	case typed >= 'a' && typed <= 'z':
		return typed
	case label == '+': // Many keyboards have no key with = alone.
		return '='
	case unicode.IsLetter(label) && !unicode.Is(unicode.Latin, label):
		return usChar(s.key)
	}
	return label
}

// typedWithAltGr reports whether the right Alt key has made a key type something else. Many
// layouts give every key some sign so, and those that are seldom meant count only in a text.
func (k *keyboard) typedWithAltGr(s stroke, typing bool) bool {
	if s.char == 0 || slices.Contains([]rune{k.layout.char(s.key), k.letterOf(s)}, unicode.ToLower(s.char)) {
		return false
	}
	return typing || s.char <= unicode.MaxASCII || s.char == '€'
}

// keyAction returns what the key in the place of one of the ST's does.
func keyAction(s *settings.Settings, key input.Key) settings.Action {
	if action, mapped := s.Keys[key]; mapped {
		return action
	}
	return settings.Action{Key: key}
}
