package plaintext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	for name, file := range map[string]string{
		"plain":        "é\n\nb",
		"CRLF and BOM": "\xEF\xBB\xBFé\r\n\r\nb\r\n",
		"CR":           "é\r\rb\r",
		"Windows-1252": "\xE9\n\nb\n",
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
	for file, want := range map[string]string{strings.Repeat("x", 1025): "f: the file is larger", "\x89PNG\x00": "f: this is not a text"} {
		if _, err := plaintext.Read(strings.NewReader(file), "f", 1024); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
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

func TestXMLInUTF16NeedsNoMark(t *testing.T) {
	for _, data := range []string{"<\x00?\x00\xE9\x00", "\x00<\x00?\x00\xE9"} {
		if text, err := plaintext.Read(strings.NewReader(data), "a.xml", 100); text != "<?é" || err != nil {
			t.Errorf("Read(%q) = %q, %v", data, text, err)
		}
	}
}
