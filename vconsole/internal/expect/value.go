package expect

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"os"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/script"
)

var kindNames = [...]string{cartridge.NumberValue: "a number", cartridge.TextValue: "a text", cartridge.BoolValue: "true or false"}

var boundWords = map[string]string{"=": "", "!=": "anything but ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least "}

// A valueMiss is a value of the right kind that does not meet its condition.
type valueMiss struct {
	script.Condition
	frame int
	found cartridge.Value
}

func (m valueMiss) Error() string {
	return fmt.Sprintf("in frame %d, %s is %v, where %s%v is expected", m.frame, m.Name, m.found, boundWords[m.Op], m.Want)
}

// Value holds what a cartridge offers to a condition.
func Value(c *vconsole.Console, condition script.Condition) error {
	found, err := c.Value(condition.Name)
	switch want := condition.Want; {
	case err != nil:
		return fmt.Errorf("in frame %d, %w", c.Frame(), err)
	case found.Kind != want.Kind:
		return fmt.Errorf("in frame %d, %s is %v, which is %s; it cannot be compared with %v, which is %s",
			c.Frame(), condition.Name, found, kindNames[found.Kind], want, kindNames[want.Kind])
	case !holds(found, condition):
		return valueMiss{condition, c.Frame(), found}
	}
	return nil
}

func holds(found cartridge.Value, c script.Condition) bool {
	a, aIsNumber := new(big.Rat).SetString(found.Text)
	b, bIsNumber := new(big.Rat).SetString(c.Want.Text)
	if found.Kind != cartridge.NumberValue || !aIsNumber || !bIsNumber {
		return c.Op == "=" && found == c.Want || c.Op == "!=" && found != c.Want
	}
	switch order := a.Cmp(b); c.Op {
	case "=":
		return order == 0
	case "!=":
		return order != 0
	case "<":
		return order < 0
	case "<=":
		return order <= 0
	case ">":
		return order > 0
	default:
		return order >= 0
	}
}

// A revision is an "=" that Update is to give the value that was found.
type revision struct {
	line int
	miss valueMiss
}

// value judges a script's condition. Update revises only an "=". Any other is a rule that
// its author has chosen, and no one value could stand in for it.
func (j *Judge) value(c *vconsole.Console, e script.Expect) error {
	err := Value(c, e.Value)
	miss, missed := errors.AsType[valueMiss](err)
	if !missed || miss.Op != "=" || !j.Update {
		return err
	}
	j.revisions = append(j.revisions, revision{e.Line, miss})
	return nil
}

// revise writes the revisions into their script.
func (j *Judge) revise(path string) error {
	revisions, values := j.revisions, map[int]cartridge.Value{}
	j.revisions = nil
	for _, r := range revisions {
		values[r.line] = r.miss.found
	}
	if len(values) == 0 {
		return nil
	}
	if err := replaceValues(path, values); err != nil {
		return fmt.Errorf("cannot update the values in %s: %w", path, err)
	}
	for _, r := range revisions {
		j.Revised = append(j.Revised, fmt.Sprintf("%s:%d: %s = %v (was %v)", path, r.line, r.miss.Name, r.miss.found, r.miss.Want))
	}
	return nil
}

func replaceValues(path string, values map[int]cartridge.Value) error {
	data, err := os.ReadFile(path)
	text := string(data)
	if err == nil && !utf8.Valid(data) { // A script in UTF-16 becomes one in UTF-8.
		text, err = plaintext.Read(bytes.NewReader(data), path, script.MaxSize)
	}
	if err != nil {
		return err
	}
	text, err = playfile.ReplaceValues(text, values)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, []byte(text))
}
