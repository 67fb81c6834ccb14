package plaintext

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml\s[^>]*encoding\s*=\s*["']([^"'>]+)`)

// ReadXML is like [ReadFile] for an XML file. If that has no byte-order mark, its declaration
// may name an encoding of one byte a character, such as ISO-8859-1 or windows-1252.
// The text comes back as UTF-8, with the declaration unchanged.
func ReadXML(fsys fs.FS, name string, limit int) (string, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := readUpTo(f, name, limit)
	if err != nil {
		return "", err
	}
	declared, err := declaredEncoding(data)
	if err != nil {
		return "", Mistake{File: name, Line: 1, Text: err.Error()}
	}
	return decode(data, name, declared)
}

func declaredEncoding(data []byte) (encoding.Encoding, error) {
	match := xmlDeclaration.FindSubmatch(data)
	switch {
	case bytes.HasPrefix(data, []byte("<\x00?\x00")): // XML lets a declaration in UTF-16 stand in for the mark.
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), nil
	case bytes.HasPrefix(data, []byte("\x00<\x00?")):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), nil
	case match == nil:
		return encoding.Nop, nil
	}
	label := string(match[1])
	declared := encodingNamed(label)
	if declared == nil {
		return nil, fmt.Errorf(`the encoding %.40q cannot be read; save the file as UTF-8, and write encoding="UTF-8"`, label)
	}
	if declared != encoding.Nop && utf8.Valid(data) && utf8.RuneCount(data) < len(data) {
		return nil, fmt.Errorf(`the file declares %.40q but is saved as UTF-8; write encoding="UTF-8"`, label)
	}
	return declared, nil
}

var withoutSeparators = strings.NewReplacer("-", "", "_", "", " ", "")

// encodingNamed returns nil for a label that it does not know. The indexes of x/text would
// know more, but they link the tables of East Asia's encodings into every web build.
func encodingNamed(label string) encoding.Encoding {
	label = strings.ToLower(withoutSeparators.Replace(label))
	switch label {
	case "utf8", "ascii", "usascii", "utf16": // A declaration that can be read as ASCII is not in UTF-16.
		return encoding.Nop
	case "iso88591", "latin1", "cp1252": // Windows calls its own superset by these names.
		return charmap.Windows1252
	}
	for _, known := range charmap.All {
		if strings.EqualFold(withoutSeparators.Replace(fmt.Sprint(known)), label) {
			return known
		}
	}
	return nil
}
