package settings

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

const (
	keysSection = "keys"
	padSection  = "pad"
	maxMistakes = 10
)

var errNewer = errors.New("the file is from a newer version of the program, so it is not used or changed")

// A comment starts a line, or follows a space.
var comment = regexp.MustCompile(`(^[\s\pZ]*|[\s\pZ]+)[#;].*`)

// A line is a section's heading, a setting, or neither.
type line struct {
	heading     string
	name, value string
	hasValue    bool
}

func splitLine(text string) line {
	text = strings.TrimSpace(comment.ReplaceAllString(text, ""))
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		return line{heading: text}
	}
	name, value, hasValue := strings.Cut(text, "=")
	return line{name: strings.TrimSpace(name), value: strings.Trim(strings.TrimSpace(value), `"`), hasValue: hasValue}
}

type parser struct {
	Settings
	section string
	lineOf  map[string]int
}

// parse returns the settings of all the good lines, and the mistakes of the others.
func parse(file, text string) (Settings, error) {
	p := parser{Settings: Default(), lineOf: map[string]int{}}
	mistakes := plaintext.Mistakes{File: file}
	for number, text := range plaintext.Lines(text) {
		err := p.parseLine(number, splitLine(text))
		if errors.Is(err, errNewer) {
			return Default(), fmt.Errorf("%s:%d: %w", file, number, err)
		}
		if err != nil && mistakes.Len() < maxMistakes {
			mistakes.Add(number, "%v", err)
		}
	}
	return p.Settings, mistakes.Err(maxMistakes)
}

func (p *parser) parseLine(number int, l line) error {
	switch {
	case l == line{}:
		return nil
	case l.heading != "":
		p.section = strings.ToLower(strings.Trim(l.heading, "[] \t"))
		if p.section != keysSection && p.section != padSection {
			return fmt.Errorf("there is no section %s%s", l.heading, plaintext.Perhaps(p.section, []string{keysSection, padSection}))
		}
		return nil
	case !l.hasValue || l.name == "":
		return errors.New("expected NAME = VALUE, or a comment that starts with #")
	case p.section != "" && isPlainName(l.name):
		return fmt.Errorf("%s does not belong in [%s]; move it above the first section", l.name, p.section)
	}
	id := p.section + " " + strings.ToLower(l.name)
	if earlier := p.lineOf[id]; earlier != 0 {
		return fmt.Errorf("%s is already set on line %d; keep one of the two", l.name, earlier)
	}
	p.lineOf[id] = number

	switch p.section {
	case "":
		return p.set(Name(strings.ToLower(l.name)), strings.ToLower(l.value))
	case keysSection:
		return p.mapKey(l)
	case padSection:
		return p.mapButton(l)
	}
	return nil // its section has been reported
}

func plainNames() []string {
	known := []string{"version"}
	for _, name := range names {
		known = append(known, string(name))
	}
	return known
}

func isPlainName(word string) bool {
	return slices.Contains(plainNames(), strings.ToLower(word))
}

func (p *parser) set(name Name, value string) error {
	expected := func(what string) error { return fmt.Errorf("%s = %s: expected %s", name, value, what) }
	number, numberErr := strconv.Atoi(strings.TrimSuffix(value, "%"))
	within := func(low, high int) bool { return numberErr == nil && number >= low && number <= high }
	switch name {
	case "version":
		if numberErr == nil && number > version {
			return errNewer
		}
		if !within(1, version) {
			return expected(strconv.Itoa(version))
		}
	case Scale:
		if value != "auto" && !within(1, MaxScale) {
			return expected(fmt.Sprint("auto, or a whole number from 1 to ", MaxScale))
		}
		p.Scale = number
	case Volume:
		if !within(0, MaxVolume) {
			return expected(fmt.Sprint("a whole number from 0 to ", MaxVolume))
		}
		p.Volume = number
	case Fullscreen, CRT:
		on := slices.Contains([]string{"on", "yes", "true", "1"}, value)
		switch {
		case !on && !slices.Contains([]string{"off", "no", "false", "0"}, value):
			return expected("on or off")
		case name == CRT:
			p.CRT = on
		default:
			p.Fullscreen = on
		}
	default:
		return fmt.Errorf("there is no setting %q%s", name, plaintext.Perhaps(string(name), plainNames()))
	}
	return nil
}

func (p *parser) mapKey(l line) error {
	key, err := parseKey(l.name)
	if err != nil {
		return err
	}
	action, err := parseAction(l.value)
	if err == nil {
		p.Keys[key] = action
	}
	return err
}

func (p *parser) mapButton(l line) error {
	button, err := parsePadButton(l.name)
	if err != nil {
		return err
	}
	action, err := parseAction(l.value)
	if err == nil {
		p.Pad[button] = action
	}
	return err
}
