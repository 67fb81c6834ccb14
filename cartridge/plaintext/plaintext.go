// Package plaintext is the start of a parser for files that people write.
//
// [ReadFile] reads UTF-8, or the UTF-16 that a byte-order mark announces, and refuses
// anything else. [Lines] takes any kind of line end. [Mistakes] lists what is wrong with
// a file, and [Perhaps] words the complaint about a misspelt name.
package plaintext

import (
	"fmt"
	"io"
	"io/fs"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadFile returns a file's text, without its byte-order mark. A file of more than limit
// bytes is refused without being read to its end. One that is not valid in its encoding
// is refused with a [Mistake].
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
	data, err := readUpTo(r, name, limit)
	if err != nil {
		return "", err
	}
	return decode(data, name, encoding.Nop)
}

func readUpTo(r io.Reader, name string, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d KiB", name, limit>>10)
	}
	return data, err
}

// decode turns a file into UTF-8. If it has no byte-order mark, it is in the encoding unmarked.
func decode(data []byte, name string, unmarked encoding.Encoding) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(unmarked.NewDecoder()), string(data))
	if err != nil || strings.ContainsRune(text, 0) {
		return "", fmt.Errorf("%s: this is not a text file; if it is meant to be one, save it as UTF-8", name)
	}
	if utf8.Valid(data) {
		return text, nil
	}
	// What a decoder cannot read becomes RuneError, and ContainsRune takes bad UTF-8 for that too.
	for number, line := range Lines(text) {
		if strings.ContainsRune(line, utf8.RuneError) {
			return "", Mistake{File: name, Line: number, Text: "a character in this line is not valid in the file's encoding; save the file as UTF-8"}
		}
	}
	return text, nil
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
