package host

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

var (
	german = layout{told: [128]rune{input.KeyY: 'z', input.KeyZ: 'y', input.KeyEquals: '´', input.KeySlash: '-', input.KeyMinus: 'ß', input.KeyRightBracket: '+'}}
	french = layout{told: [128]rune{input.KeyQ: 'a', input.KeyA: 'q', input.KeyW: 'z', input.KeyZ: 'w', input.Key2: 'é', input.KeyM: ','}}
	greek  = layout{told: [128]rune{input.KeyP: 'π'}}
)

// play gives a keyboard some readings, and describes what comes of them. Each reading is the keys
// that went down, a slash, and the characters that came. A key is let go at once, unless it ends in "…".
func play(k *keyboard, typing bool, readings ...string) string {
	var said []string
	held, s := map[input.Key]bool{}, settings.Default()
	for _, text := range readings {
		keys, chars, _ := strings.Cut(text, "/")
		r := keyReading{chars: []rune(chars)}
		for word := range strings.FieldsSeq(keys) {
			name, stays := strings.CutSuffix(word, "…")
			r.altGr, r.capitals = r.altGr || name == "AltGr", r.capitals || name == "Shift"
			if key, _ := input.ParseKey(name); key.Types() {
				r.pressed, held[key] = append(r.pressed, key), stays
			}
		}
		done := k.sort(k.strokes(r), r, &s, r.capitals, typing)
		k.release(func(key input.Key) bool { return held[key] })
		for _, chord := range done.chords {
			said = append(said, "command "+string(chord))
		}
		for _, p := range done.presses {
			if p.Own {
				said = append(said, fmt.Sprintf("%v=%s", p.Key, strings.Trim(string(p.Char), "\x00")))
			} else {
				said = append(said, p.Key.String())
			}
		}
	}
	return strings.Join(said, ", ")
}

func TestKeysKeepTheirPlacesAndTypeTheirLabels(t *testing.T) {
	for _, tt := range []struct {
		name     string
		layout   layout
		typing   bool
		readings []string
		want     string
	}{
		{"US text needs no characters in a recording", layout{}, true, []string{"Shift A/A", "2/2", "Space/ ", "Pad1/1"}, "A, 2, Space, Pad1"},
		{"a German Z", german, true, []string{"Shift Y/Z", "O/o"}, "Y=Z, O"},
		{"a French row of figures", french, true, []string{"2/é", "Shift 2/2"}, "2=é, 2=2"},
		{"a dead key", german, true, []string{"Equals/", "E/é", "E/e"}, "Equals=, E=é, E"},
		{"a dead key and its letter at once", german, true, []string{"E Equals/é"}, "Equals=, E=é"},
		{"an accent that does not combine, on Windows", german, true, []string{"Equals/", "X/´x"}, "Equals=, ISO=´, X"},
		{"keys of one reading come in the order of the text", french, true, []string{"A Q O/oaq"}, "O, Q=a, A=q"},
		{"the system's repeats", layout{}, true, []string{"A…/a", "/aa", "/A", "S/as"}, "A, S"},
		{"an input method that answers late", german, true, []string{"Y…/", "/z", "/z"}, "Y=z"},
		{"and for a dead key", german, true, []string{"Equals/", "E…/", "/é", "/é"}, "Equals=, E=, ISO=é"},
		{"text with no key", layout{}, true, []string{"/日本"}, "ISO=日, ISO=本"},
		{"AltGr+Q is @ in a game too", german, false, []string{"AltGr Q/@"}, "Q=@"},
		{"a plain right Alt", layout{}, true, []string{"AltGr P/", "AltGr Q/q"}, "command p, command q"},
		{"commands go by label", french, false, []string{"AltGr A/", "AltGr M/"}, "command q, M="},
		{"and by what is typed, where labels are unknown", layout{}, false, []string{"AltGr X/q"}, "command q"},
		{"the volume on a German keyboard", german, false, []string{"AltGr Slash/–", "AltGr RightBracket/"}, "command -, command ="},
		{"a Mac's Option in a game", layout{}, false, []string{"AltGr S/ß"}, "command s"},
		{"a Mac's Option in a text", layout{}, true, []string{"AltGr S/ß"}, "S=ß"},
		{"with no Latin letters, commands go by place", greek, false, []string{"AltGr P/"}, "command p"},
	} {
		check.Equal(t, tt.name, play(&keyboard{typist: typist{layout: tt.layout}}, tt.typing, tt.readings...), tt.want)
	}
}

func TestLabelsAreLearntButNotFromASecret(t *testing.T) {
	for secret, want := range map[bool]string{false: "Z", true: "W"} {
		var typist typist
		typist.strokes(keyReading{pressed: []input.Key{input.KeyW}, chars: []rune("z"), secret: secret})
		check.Equal(t, "the name of W", typist.layout.name(input.KeyW), want)
	}
}

func TestLabels(t *testing.T) {
	s := settings.Default()
	check.Equal(t, "a US keyboard", fmt.Sprint(labels(input.Keyboard, new(layout), &s)), "map[]")
	check.Equal(t, "a French one", fmt.Sprint(labels(input.Keyboard, &french, &s)), "map[A:Q M:, Q:A W:Z Z:W]")
	check.Equal(t, "a Greek one, which the font lacks", fmt.Sprint(labels(input.Keyboard, &greek, &s)), "map[]")
	check.Equal(t, "a pad", fmt.Sprint(labels(input.Pad, new(layout), &s)), "map[Esc:Start fire:A]")

	s.Keys[input.KeySpace] = settings.Action{Stick: input.StickFire}
	s.Keys[input.KeyY] = settings.Action{Key: input.KeySpace}
	s.Keys[input.KeyW] = settings.Action{Key: input.KeyUp}
	names := labels(input.Keyboard, &german, &s)
	check.Equal(t, "mapped keys", fmt.Sprintf("%q %q %q", names["Space"], names["fire"], names["Up"]), `"Z" "Space" ""`)
}
