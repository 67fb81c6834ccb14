package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"golang.org/x/text/encoding/charmap"
)

// MaxSize is the most that a file can hold, in bytes.
const MaxSize = 16 << 20

// What can be wrong with a file's contents. Each reads on from the file's name.
var (
	ErrDamaged = errors.New("is damaged")
	ErrNewer   = errors.New("is from a newer version")
)

// errPartlyDamaged comes with a value that has all that could be understood.
var errPartlyDamaged = fmt.Errorf("%w in part", ErrDamaged)

// A Format says how a T is stored: see [JSON], [Text] and [Binary].
//
// A new format is at version 1. Each [Migration] that it is given adds one to that. The first
// leads from version 1 to 2, the next from 2 to 3, and so on.
type Format[T any] struct {
	migrations []Migration

	split  func(data []byte) (version int, body []byte, err error)
	decode func(body []byte) (T, error)
	encode func(version int, value T) ([]byte, error)
}

// A Migration turns the body of a file of one version into that of the next.
type Migration func(body []byte) ([]byte, error)

// Migrate returns a Migration for JSON, from a function between the two versions' types.
func Migrate[Old, New any](convert func(Old) New) Migration {
	return func(body []byte) ([]byte, error) {
		var old Old
		if err := json.Unmarshal(body, &old); err != nil {
			return nil, err
		}
		return json.Marshal(convert(old))
	}
}

// A Validator is a value that can tell when play could not have made it. Decode asks a *T.
type Validator interface{ Validate() error }

func (f Format[T]) version() int { return 1 + len(f.migrations) }

// Encode returns the contents of a file that holds a value.
func (f Format[T]) Encode(value T) ([]byte, error) {
	data, err := f.encode(f.version(), value)
	if len(data) > MaxSize {
		return nil, fmt.Errorf("it has outgrown %d MiB", MaxSize>>20)
	}
	return data, err
}

// Decode returns the value in a file of this version or an earlier one. Its error is
// [ErrNewer] or [ErrDamaged].
func (f Format[T]) Decode(data []byte) (T, error) {
	var none T
	if len(data) > MaxSize {
		return none, damaged(fmt.Errorf("it is over %d MiB", MaxSize>>20))
	}
	version, body, err := f.split(data)
	switch {
	case err != nil:
		return none, damaged(err)
	case version > f.version():
		return none, ErrNewer
	case version < 1:
		return none, damaged(errors.New("it has no version"))
	}
	for _, migrate := range f.migrations[version-1:] {
		body, err = migrate(body)
		if err != nil {
			return none, damaged(err)
		}
	}
	value, err := f.decode(body)
	if validator, ok := any(&value).(Validator); ok && (err == nil || err == errPartlyDamaged) {
		if invalid := validator.Validate(); invalid != nil {
			err = invalid
		}
	}
	if err != nil && err != errPartlyDamaged {
		return none, damaged(err)
	}
	return value, err
}

func damaged(cause error) error { return fmt.Errorf("%w (%v)", ErrDamaged, cause) }

// textOf reads a file as an editor may have saved it. A save in Windows-1252 opens too, as
// it did in the first release, and its next write makes it UTF-8.
func textOf(data []byte) (string, error) {
	text, err := plaintext.Read(bytes.NewReader(data), "the file", MaxSize)
	if _, notUTF8 := errors.AsType[plaintext.Mistake](err); notUTF8 {
		return charmap.Windows1252.NewDecoder().String(string(data))
	}
	return text, err
}

// JSON stores a struct as a JSON object, to which it adds the member "version". A field can be
// added with no migration: it is zero when an older file is read.
func JSON[T any](migrations ...Migration) Format[T] {
	return Format[T]{migrations, splitJSON, decodeJSON[T], encodeJSON[T]}
}

func splitJSON(data []byte) (version int, body []byte, err error) {
	text, err := textOf(data)
	if err != nil {
		return 0, nil, err
	}
	var head struct{ Version int }
	err = json.Unmarshal([]byte(text), &head)
	return head.Version, []byte(text), err
}

func decodeJSON[T any](body []byte) (value T, err error) {
	err = json.Unmarshal(body, &value)
	return value, err
}

func encodeJSON[T any](version int, value T) ([]byte, error) {
	object, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	if kind := reflect.TypeFor[T](); kind.Kind() != reflect.Struct {
		return nil, fmt.Errorf("JSON stores a struct; put the %v in one", kind)
	}
	members := object[1:]
	if string(members) != "}" {
		members = append([]byte{','}, members...)
	}
	object = fmt.Appendf(nil, `{"version":%d%s`, version, members)
	if found, _, _ := splitJSON(object); found != version {
		return nil, errors.New("the file has a version of its own; give the field Version another name")
	}
	var text bytes.Buffer
	err = json.Indent(&text, object, "", "\t")
	return append(text.Bytes(), '\n'), err
}

// Text stores a value as lines of words, for a file that people may edit. Its first line is
// "version 1". lines gives the others. take is given the words of each, in lower case, and
// reports whether it understood them.
//
// If a line is not understood, the [File] is copied, and then the other lines count.
func Text[T any](take func(value *T, words []string) bool, lines func(T) []string, migrations ...Migration) Format[T] {
	decode := func(body []byte) (value T, err error) {
		for line := range strings.Lines(string(body)) {
			if words := strings.Fields(line); len(words) > 0 && !take(&value, words) {
				err = errPartlyDamaged
			}
		}
		return value, err
	}
	encode := func(version int, value T) ([]byte, error) {
		text := fmt.Appendln(nil, "version", version)
		for _, line := range lines(value) {
			text = fmt.Appendln(text, line)
		}
		return text, nil
	}
	return Format[T]{migrations, splitText, decode, encode}
}

func splitText(data []byte) (version int, body []byte, err error) {
	text, err := textOf(data)
	if err != nil {
		return 0, nil, err
	}
	version = 1 // A file that someone has typed may leave the line out.
	for _, line := range plaintext.Lines(strings.ToLower(text)) {
		number, isVersion := strings.CutPrefix(strings.TrimSpace(line), "version")
		if n, err := strconv.Atoi(strings.TrimSpace(number)); isVersion && err == nil {
			version = n
		} else {
			body = fmt.Appendln(body, line)
		}
	}
	return version, body, nil
}

// Binary stores any bytes after a line with a heading and the version, such as "owl replay 1".
func Binary[T any](heading string, encode func(T) []byte, decode func([]byte) (T, error), migrations ...Migration) Format[T] {
	split := func(data []byte) (version int, body []byte, err error) {
		rest, ok := bytes.CutPrefix(data, []byte(heading+" "))
		end := bytes.IndexAny(rest, " \r\n")
		if !ok || end < 0 {
			return 0, nil, fmt.Errorf("it does not start with %q", heading)
		}
		version, _ = strconv.Atoi(string(rest[:end])) // Decode refuses 0.
		if bytes.HasPrefix(rest[end:], []byte("\r\n")) {
			end++
		}
		return version, rest[end+1:], nil
	}
	join := func(version int, value T) ([]byte, error) {
		return append(fmt.Appendln(nil, heading, version), encode(value)...), nil
	}
	return Format[T]{migrations, split, decode, join}
}
