package level

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

const (
	version     = 1
	maxDepth    = 8
	maxMistakes = 20
)

// A value is a piece of JSON that knows its line, which json.Unmarshal forgets.
type value struct {
	key   string // The object around the value gives it this name.
	line  int
	token json.Token // A list or an object has a json.Delim here.
	items []value
}

// A reader turns one file's values into Go's and collects the mistakes.
type reader struct {
	mistakes   plaintext.Mistakes
	complaints int // This counts a mistake each time that it is found.
}

func newReader(name string) *reader { return &reader{mistakes: plaintext.Mistakes{File: name}} }

func (r *reader) complain(line int, format string, args ...any) {
	r.mistakes.Add(line, format, args...)
	r.complaints++
}

func (r *reader) err() error { return r.mistakes.Err(maxMistakes) }

// open reads a file's syntax and checks its version.
func (r *reader) open(data []byte) (value, error) {
	raw, err := plaintext.Read(bytes.NewReader(data), r.mistakes.File, MaxFileSize)
	if err != nil {
		return value{}, err
	}
	var lines []string
	for _, line := range plaintext.Lines(raw) {
		lines = append(lines, line)
	}
	text := strings.Join(lines, "\n")
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		r.complain(1, `this is not a Snizard file; one starts with {"version": %d,`, version)
		return value{}, r.err()
	}
	// The decoder's own offsets for mistakes do not count from the start.
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal([]byte(text), new(json.RawMessage)), &syntax) {
		line := 1 + strings.Count(text[:max(syntax.Offset-1, 0)], "\n")
		r.complain(line, "%v; look for a missing or extra comma, quote or bracket here or just before", syntax)
		return value{}, r.err()
	}
	s := scanner{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	s.UseNumber()
	root, err := s.value(0)
	if err != nil {
		r.complain(s.line, "%v", err)
	} else if v := r.number(root, "version", version); v != version {
		r.complain(root.lineOf("version"), "version %d is unknown; this Snizard reads version %d", v, version)
	}
	return root, r.err()
}

// A scanner builds values from JSON whose syntax is sound.
type scanner struct {
	*json.Decoder
	text         string
	offset, line int
}

func (s *scanner) value(depth int) (value, error) {
	token, err := s.Token()
	if err != nil {
		return value{}, err
	}
	end := int(s.InputOffset())
	s.line += strings.Count(s.text[s.offset:end], "\n")
	s.offset = end
	v := value{line: s.line, token: token}
	if _, nested := token.(json.Delim); !nested {
		return v, nil
	}
	if depth == maxDepth {
		return v, errors.New("too many brackets inside each other; a row is one { } in a [ ]")
	}
	for s.More() {
		var key json.Token
		if token == json.Delim('{') {
			key, err = s.Token()
			if err != nil {
				return v, err
			}
		}
		item, err := s.value(depth + 1)
		if err != nil {
			return v, err
		}
		name, _ := key.(string)
		item.key = normalName(name)
		v.items = append(v.items, item)
	}
	_, err = s.Token()
	return v, err
}

// normalName makes "Fly Trap" and "fly_trap" the same name as "fly-trap".
func normalName(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(name, "_", " "))), "-")
}

func (v value) field(key string) (value, bool) {
	i := slices.IndexFunc(v.items, func(item value) bool { return item.key == key })
	if i < 0 {
		return v, false
	}
	return v.items[i], true
}

// lineOf returns the line of a field, or of v if the field is absent.
func (v value) lineOf(key string) int {
	f, _ := v.field(key)
	return f.line
}

// object checks that v is an object with the required fields, and no others
// but the optional ones.
func (r *reader) object(v value, required, optional []string) {
	if v.token != json.Delim('{') {
		r.complain(v.line, `expected an entry such as {"%s": ...}`, required[0])
		return
	}
	known := slices.Concat(required, optional)
	var seen []string
	for _, item := range v.items {
		switch {
		case !slices.Contains(known, item.key):
			r.complain(item.line, "unknown field %.40q%s", item.key, plaintext.Perhaps(item.key, known))
		case slices.Contains(seen, item.key):
			r.complain(item.line, "%q is given twice; remove one", item.key)
		default:
			seen = append(seen, item.key)
		}
	}
	for _, key := range required {
		if !slices.Contains(seen, key) {
			r.complain(v.line, "%q is missing; add it", key)
		}
	}
}

func (r *reader) number(v value, key string, absent int) int {
	f, ok := v.field(key)
	if !ok {
		return absent
	}
	digits, _ := f.token.(json.Number)
	n, err := strconv.ParseInt(strings.TrimSuffix(string(digits), ".0"), 10, 24)
	if err != nil {
		r.complain(f.line, "%q must be a small whole number without quotes, such as %d", key, max(absent, 1))
		return absent
	}
	return int(n)
}

func (r *reader) text(v value, key, absent string) string {
	f, ok := v.field(key)
	if !ok {
		return absent
	}
	s, ok := f.token.(string)
	if !ok {
		r.complain(f.line, "%q must be text in double quotes", key)
		return absent
	}
	return strings.TrimSpace(s)
}

func (r *reader) list(v value, key string) []value {
	f, ok := v.field(key)
	if !ok {
		return nil
	}
	if f.token != json.Delim('[') {
		r.complain(f.line, "%q must be a list in [ ]", key)
		return nil
	}
	return f.items
}

// choice reads a field that holds one of some names. The first stands in for
// an absent or unknown one.
func choice[Name ~string](r *reader, v value, key string, names ...Name) Name {
	word := normalName(r.text(v, key, string(names[0])))
	if slices.Contains(names, Name(word)) {
		return Name(word)
	}
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	r.complain(v.lineOf(key), "unknown %s %.40q%s", key, word, plaintext.Perhaps(word, words))
	return names[0]
}
