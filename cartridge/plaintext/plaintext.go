// Package plaintext reads text files as people really save them: with or without a
// byte-order mark, in UTF-8, UTF-16 or Windows-1252, and with any kind of line end.
//
// [ReadFile] and [Lines] are the start of a parser, and [Perhaps] words its complaint
// about a misspelt name.
package plaintext

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ReadFile returns a file's text. One of more than limit bytes is refused without
// being read to its end.
func ReadFile(fsys fs.FS, name string, limit int) (string, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	return Read(f, name, limit)
}

// Read is like ReadFile for a file that is already open.
func Read(r io.Reader, name string, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	switch {
	case err != nil:
		return "", err
	case len(data) > limit:
		return "", fmt.Errorf("%s: the file is larger than the limit of %d KiB", name, limit>>10)
	case bytes.HasPrefix(data, []byte("\xFF\xFE")), bytes.HasPrefix(data, []byte("\xFE\xFF")):
		data, err = unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().Bytes(data)
	case bytes.HasPrefix(data, []byte("<\x00?\x00")): // XML's declaration stands in for the mark
		data, err = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(data)
	case bytes.HasPrefix(data, []byte("\x00<\x00?")):
		data, err = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().Bytes(data)
	case !utf8.Valid(data):
		data, err = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", fmt.Errorf("%s: this is not a text file", name)
	}
	return string(data), nil
}

// Lines yields each line of a text with its number, from 1. It drops a byte-order
// mark, and takes LF, CRLF or CR for the end of a line.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest := strings.TrimPrefix(text, "\uFEFF")
		for number := 1; rest != ""; number++ {
			line := rest
			if end := strings.IndexAny(rest, "\r\n"); end < 0 {
				rest = ""
			} else {
				line, rest = rest[:end], strings.TrimPrefix(strings.TrimPrefix(rest[end:], "\r"), "\n")
			}
			if !yield(number, line) {
				return
			}
		}
	}
}
