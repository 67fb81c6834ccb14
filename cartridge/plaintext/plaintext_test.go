package plaintext_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	for name, file := range map[string]string{
		"plain":        "é\n\nb",
		"CRLF and BOM": "\xEF\xBB\xBFé\r\n\r\nb\r\n",
		"CR":           "é\r\rb\r",
		"UTF-16LE":     "\xFF\xFE\xE9\x00\n\x00\n\x00b\x00",
		"UTF-16BE":     "\xFE\xFF\x00\xE9\x00\n\x00\n\x00b",
	} {
		text, err := plaintext.Read(strings.NewReader(file), name, 1024)
		got := ""
		for number, line := range plaintext.Lines(text) {
			got += fmt.Sprintf("%d:%s ", number, line)
		}
		if want := "1:é 2: 3:b "; got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const invalid = ": a character in this line is not valid in the file's encoding; save the file as UTF-8"
	for _, tt := range []struct{ name, file, want string }{
		{"too large", strings.Repeat("x", 1025), "f: the file is larger"},
		{"a picture", "\x89PNG\x00", "f: this is not a text"},
		{"UTF-16 with no mark", "a\x00b\x00", "f: this is not a text"},
		{"Latin-1", "a\r\n\rZo\xEB\n", "f:3" + invalid},
		{"Latin-1 after a mark", "\uFEFFa\n\xEB", "f:2" + invalid},
		{"half a surrogate pair", "\xFF\xFE\n\x00\x00\xD8a\x00", "f:2" + invalid},
		{"UTF-16 cut short", "\xFF\xFEa\x00b", "f:1" + invalid},
	} {
		if _, err := plaintext.Read(strings.NewReader(tt.file), "f", 1024); err == nil || !strings.HasPrefix(err.Error(), tt.want) {
			t.Errorf("%s: got %v, want %q", tt.name, err, tt.want)
		}
	}
}

func TestAReplacementCharacterIsValidUTF8(t *testing.T) {
	if text, err := plaintext.Read(strings.NewReader("a\uFFFD"), "f", 1024); text != "a\uFFFD" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestMistakesAreSortedAndCountOnce(t *testing.T) {
	m := plaintext.Mistakes{File: "f"}
	if err := m.Err(10); err != nil {
		t.Errorf("with no mistakes: %v", err)
	}
	m.AddAt(9, 5, "d")
	m.AddAt(9, 2, "c")
	m.Include(3, errors.New("other:40: b"))
	m.Add(1, "a")
	m.Add(1, "a")
	if got, want := m.Err(4).Error(), "f:1: a\nother:40: b\nf:9:2: c\nf:9:5: d"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{
		"acadmeia": "academia", "acdamya": "", "ACA": "academia", "deno": "demo", "dmeo": "demo", "Water.": "water",
		"zzzzzz": "", "remarks": "", "naturué": "", "ｅａｒｔｈ": "", "dune": "", "y": "", "": "",
	} {
		if got := plaintext.Nearest(word, []string{"academia", "demo", "dark", "water", "x"}); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestXMLNamesItsEncoding(t *testing.T) {
	declare := func(label string) string { return `<?xml version="1.0" encoding='` + label + "'?>\n" }
	for _, tt := range []struct{ file, wantEnd, wantError string }{
		{file: "<a>é", wantEnd: "<a>é"},
		{file: declare("utf-8") + "é", wantEnd: "\né"},
		{file: declare("ISO-8859-1") + "\xE9\x80", wantEnd: "\né€"},
		{file: declare("windows-1252") + "\xE9", wantEnd: "\né"},
		{file: declare("ISO-8859-15") + "\xA4", wantEnd: "\n€"},
		{file: declare("ISO-8859-2") + "\xB3", wantEnd: "\nł"},
		{file: "\uFEFF" + declare("ISO-8859-1") + "é", wantEnd: "\né"},
		{file: "<\x00?\x00\xE9\x00", wantEnd: "<?é"},
		{file: "\x00<\x00?\x00\xE9", wantEnd: "<?é"},
		{file: "<a>\n\xE9", wantError: "f:2: a character"},
		{file: declare("UTF-8") + "\xE9", wantError: "f:2: a character"},
		{file: declare("windows-1252") + "\x81", wantError: "f:2: a character"},
		{file: declare("ISO-8859-1") + "é", wantError: `f:1: the file declares "ISO-8859-1" but is saved as UTF-8`},
		{file: declare("Shift_JIS"), wantError: `f:1: the encoding "Shift_JIS" cannot be read`},
	} {
		text, err := plaintext.ReadXML(fstest.MapFS{"f": {Data: []byte(tt.file)}}, "f", 100)
		if !strings.HasSuffix(text, tt.wantEnd) || (err != nil) != (tt.wantError != "") || !strings.HasPrefix(fmt.Sprint(err), tt.wantError) {
			t.Errorf("%q: got %q, %v; want %q, %s", tt.file, text, err, tt.wantEnd, tt.wantError)
		}
	}
}
