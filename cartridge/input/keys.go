package input

import (
	"fmt"
	"strings"
	"unicode"
)

// A Key is an ST scancode. It stands for a place on the keyboard, and is named
// for what a US keyboard has there.
type Key uint8

// The ST's 95 keys. Enter and those named Pad are on the keypad; ISO is the extra
// key beside the left Shift.
const (
	KeyEsc          Key = 0x01
	Key1            Key = 0x02
	Key2            Key = 0x03
	Key3            Key = 0x04
	Key4            Key = 0x05
	Key5            Key = 0x06
	Key6            Key = 0x07
	Key7            Key = 0x08
	Key8            Key = 0x09
	Key9            Key = 0x0A
	Key0            Key = 0x0B
	KeyMinus        Key = 0x0C
	KeyEquals       Key = 0x0D
	KeyBackspace    Key = 0x0E
	KeyTab          Key = 0x0F
	KeyQ            Key = 0x10
	KeyW            Key = 0x11
	KeyE            Key = 0x12
	KeyR            Key = 0x13
	KeyT            Key = 0x14
	KeyY            Key = 0x15
	KeyU            Key = 0x16
	KeyI            Key = 0x17
	KeyO            Key = 0x18
	KeyP            Key = 0x19
	KeyLeftBracket  Key = 0x1A
	KeyRightBracket Key = 0x1B
	KeyReturn       Key = 0x1C
	KeyControl      Key = 0x1D
	KeyA            Key = 0x1E
	KeyS            Key = 0x1F
	KeyD            Key = 0x20
	KeyF            Key = 0x21
	KeyG            Key = 0x22
	KeyH            Key = 0x23
	KeyJ            Key = 0x24
	KeyK            Key = 0x25
	KeyL            Key = 0x26
	KeySemicolon    Key = 0x27
	KeyQuote        Key = 0x28
	KeyBackquote    Key = 0x29
	KeyLeftShift    Key = 0x2A
	KeyBackslash    Key = 0x2B
	KeyZ            Key = 0x2C
	KeyX            Key = 0x2D
	KeyC            Key = 0x2E
	KeyV            Key = 0x2F
	KeyB            Key = 0x30
	KeyN            Key = 0x31
	KeyM            Key = 0x32
	KeyComma        Key = 0x33
	KeyPeriod       Key = 0x34
	KeySlash        Key = 0x35
	KeyRightShift   Key = 0x36
	KeyAlt          Key = 0x38
	KeySpace        Key = 0x39
	KeyCapsLock     Key = 0x3A
	KeyF1           Key = 0x3B
	KeyF2           Key = 0x3C
	KeyF3           Key = 0x3D
	KeyF4           Key = 0x3E
	KeyF5           Key = 0x3F
	KeyF6           Key = 0x40
	KeyF7           Key = 0x41
	KeyF8           Key = 0x42
	KeyF9           Key = 0x43
	KeyF10          Key = 0x44
	KeyClrHome      Key = 0x47
	KeyUp           Key = 0x48
	KeyPadMinus     Key = 0x4A
	KeyLeft         Key = 0x4B
	KeyRight        Key = 0x4D
	KeyPadPlus      Key = 0x4E
	KeyDown         Key = 0x50
	KeyInsert       Key = 0x52
	KeyDelete       Key = 0x53
	KeyISO          Key = 0x60
	KeyUndo         Key = 0x61
	KeyHelp         Key = 0x62
	KeyPadOpen      Key = 0x63
	KeyPadClose     Key = 0x64
	KeyPadSlash     Key = 0x65
	KeyPadStar      Key = 0x66
	KeyPad7         Key = 0x67
	KeyPad8         Key = 0x68
	KeyPad9         Key = 0x69
	KeyPad4         Key = 0x6A
	KeyPad5         Key = 0x6B
	KeyPad6         Key = 0x6C
	KeyPad1         Key = 0x6D
	KeyPad2         Key = 0x6E
	KeyPad3         Key = 0x6F
	KeyPad0         Key = 0x70
	KeyPadPeriod    Key = 0x71
	KeyEnter        Key = 0x72
)

const keyCount = 128

var keyNames = [keyCount]string{
	KeyEsc: "Esc", Key1: "1", Key2: "2", Key3: "3", Key4: "4", Key5: "5",
	Key6: "6", Key7: "7", Key8: "8", Key9: "9", Key0: "0", KeyMinus: "Minus",
	KeyEquals: "Equals", KeyBackspace: "Backspace", KeyTab: "Tab", KeyQ: "Q", KeyW: "W", KeyE: "E",
	KeyR: "R", KeyT: "T", KeyY: "Y", KeyU: "U", KeyI: "I", KeyO: "O",
	KeyP: "P", KeyLeftBracket: "LeftBracket", KeyRightBracket: "RightBracket", KeyReturn: "Return", KeyControl: "Control", KeyA: "A",
	KeyS: "S", KeyD: "D", KeyF: "F", KeyG: "G", KeyH: "H", KeyJ: "J",
	KeyK: "K", KeyL: "L", KeySemicolon: "Semicolon", KeyQuote: "Quote", KeyBackquote: "Backquote", KeyLeftShift: "LeftShift",
	KeyBackslash: "Backslash", KeyZ: "Z", KeyX: "X", KeyC: "C", KeyV: "V", KeyB: "B",
	KeyN: "N", KeyM: "M", KeyComma: "Comma", KeyPeriod: "Period", KeySlash: "Slash", KeyRightShift: "RightShift",
	KeyAlt: "Alt", KeySpace: "Space", KeyCapsLock: "CapsLock", KeyF1: "F1", KeyF2: "F2", KeyF3: "F3",
	KeyF4: "F4", KeyF5: "F5", KeyF6: "F6", KeyF7: "F7", KeyF8: "F8", KeyF9: "F9",
	KeyF10: "F10", KeyClrHome: "ClrHome", KeyUp: "Up", KeyPadMinus: "PadMinus", KeyLeft: "Left", KeyRight: "Right",
	KeyPadPlus: "PadPlus", KeyDown: "Down", KeyInsert: "Insert", KeyDelete: "Delete", KeyISO: "ISO", KeyUndo: "Undo",
	KeyHelp: "Help", KeyPadOpen: "PadOpen", KeyPadClose: "PadClose", KeyPadSlash: "PadSlash", KeyPadStar: "PadStar", KeyPad7: "Pad7",
	KeyPad8: "Pad8", KeyPad9: "Pad9", KeyPad4: "Pad4", KeyPad5: "Pad5", KeyPad6: "Pad6", KeyPad1: "Pad1",
	KeyPad2: "Pad2", KeyPad3: "Pad3", KeyPad0: "Pad0", KeyPadPeriod: "PadPeriod", KeyEnter: "Enter",
}

// String returns the key's name, as ParseKey takes it.
func (k Key) String() string {
	if k < keyCount && keyNames[k] != "" {
		return keyNames[k]
	}
	return fmt.Sprintf("Key(%#02x)", uint8(k))
}

// Keys returns every key, in the order of their scancodes.
func Keys() (keys []Key) {
	for k, name := range keyNames {
		if name != "" {
			keys = append(keys, Key(k))
		}
	}
	return keys
}

var keysByName = func() map[string]Key {
	byName := map[string]Key{
		"escape": KeyEsc, "shift": KeyLeftShift, "ctrl": KeyControl, "alternate": KeyAlt, "home": KeyClrHome,
	}
	for _, k := range Keys() {
		byName[strings.ToLower(k.String())] = k
		if r := k.char(false); r > ' ' && byName[string(r)] == 0 {
			byName[string(r)] = k
		}
	}
	return byName
}()

// ParseKey finds a key by its name, in any letter case, or by the character that
// it types without Shift.
func ParseKey(name string) (Key, bool) {
	k, ok := keysByName[strings.ToLower(name)]
	return k, ok
}

// layout gives the characters of runs of keys, without and with Shift.
var layout = []struct {
	first          Key
	plain, shifted string
}{
	{Key1, "1234567890-=", "!@#$%^&*()_+"},
	{KeyQ, "qwertyuiop[]", "QWERTYUIOP{}"},
	{KeyA, "asdfghjkl;'`", "ASDFGHJKL:\"~"},
	{KeyBackslash, "\\zxcvbnm,./", "|ZXCVBNM<>?"},
	{KeySpace, " ", " "},
	{KeyPadMinus, "-", "-"},
	{KeyPadPlus, "+", "+"},
	{KeyPadOpen, "()/*7894561230.", "()/*7894561230."},
}

// char returns what the key types, or 0.
func (k Key) char(shift bool) rune {
	for _, run := range layout {
		if i := int(k) - int(run.first); i >= 0 && i < len(run.plain) {
			if shift {
				return rune(run.shifted[i])
			}
			return rune(run.plain[i])
		}
	}
	return 0
}

// KeyFor returns the key that types a character, and whether it needs Shift.
func KeyFor(r rune) (k Key, shift, ok bool) {
	if r > unicode.MaxASCII {
		return 0, false, false
	}
	for _, run := range layout {
		if i := strings.IndexRune(run.plain, r); i >= 0 {
			return run.first + Key(i), false, true
		}
		if i := strings.IndexRune(run.shifted, r); i >= 0 {
			return run.first + Key(i), true, true
		}
	}
	return 0, false, false
}

// IsModifier reports whether the key is Shift, Control, Alt or Caps Lock.
func (k Key) IsModifier() bool {
	return k == KeyLeftShift || k == KeyRightShift || k == KeyControl || k == KeyAlt || k == KeyCapsLock
}
