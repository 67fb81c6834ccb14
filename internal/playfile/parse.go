package playfile

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// Parse reads the text of a script. Its error starts with name and the line.
func Parse(name, text string) (*Script, error) {
	if len(text) > MaxSize {
		return nil, fmt.Errorf("%s: a script can be %d MiB at most", name, MaxSize>>20)
	}
	var p parser
	p.script.Events = slices.Grow(p.script.Events, min(strings.Count(text, "\n"), MaxEvents)) // Most lines are one event.
	for p.line, p.unread = range plaintext.Lines(text) {
		if err := p.parseLine(); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, p.line, err)
		}
	}
	s := &p.script
	slices.SortStableFunc(s.Events, func(a, b Event) int { return cmp.Compare(a.Frame, b.Frame) })
	if n := len(s.Events); n > 0 && !p.ended {
		s.End = s.Events[n-1].Frame
	}
	s.End = max(s.End, p.frame)
	return s, nil
}

type parser struct {
	script Script
	line   int
	unread string // This is what is left of the line.
	frame  int    // This is the frame of the latest event.
	ended  bool

	plannedReleases map[Action]int // A tap or a click has put each at this index of the events.
}

// word returns the next word of the line, or "" at its end or at a comment.
func (p *parser) word() string {
	p.unread = strings.TrimLeftFunc(p.unread, unicode.IsSpace)
	end := strings.IndexFunc(p.unread, unicode.IsSpace)
	switch {
	case strings.HasPrefix(p.unread, "#"):
		p.unread = ""
		return ""
	case end < 0:
		end = len(p.unread)
	}
	word := p.unread[:end]
	p.unread = p.unread[end:]
	return word
}

// text returns the next word, or the contents of a string in double quotes.
func (p *parser) text(what string) (string, error) {
	p.unread = strings.TrimLeftFunc(p.unread, unicode.IsSpace)
	if !strings.HasPrefix(p.unread, `"`) {
		word := p.word()
		if word == "" {
			return "", unexpected(word, what)
		}
		return word, nil
	}
	quoted, err := strconv.QuotedPrefix(p.unread)
	if err != nil {
		return "", fmt.Errorf(`expected %s that ends with a quote; inside it, write \" for a quote and \\ for a backslash`, what)
	}
	p.unread = p.unread[len(quoted):]
	return strconv.Unquote(quoted)
}

func (p *parser) number(what string, low, high int) (int, error) {
	return parseNumber(p.word(), what, low, high)
}

func parseNumber(word, what string, low, high int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < low || n > high {
		return 0, unexpected(word, fmt.Sprintf("%s from %d to %d", what, low, high))
	}
	return n, nil
}

func unexpected(word, expected string) error {
	if word == "" {
		return fmt.Errorf("the line ends early; expected %s", expected)
	}
	return fmt.Errorf("found %.40q; expected %s", word, expected)
}

func (p *parser) parseLine() error {
	first := p.word()
	var err error
	switch {
	case first == "":
		return nil
	case unicode.IsLetter(rune(first[0])):
		err = p.parseHeader(first)
	default:
		err = p.parseEvent(first)
	}
	if extra := p.word(); err == nil && extra != "" {
		return unexpected(extra, "the end of the line, or # and a comment")
	}
	return err
}

func (p *parser) parseHeader(keyword string) (err error) {
	s := &p.script
	switch strings.ToLower(keyword) {
	case "version":
		var v int
		v, err = p.number("a version", 1, 1<<20)
		if v > Version {
			return fmt.Errorf("this script is version %d, but this program reads up to version %d; get a newer one", v, Version)
		}
	case "cartridge":
		s.Cartridge, err = p.text("a cartridge's name or a path")
	case "seed":
		word := p.word()
		s.Seed, err = strconv.ParseUint(word, 10, 64)
		if err != nil {
			return unexpected(word, "a seed from 0 to 18446744073709551615")
		}
		s.HasSeed = true
	case "border":
		s.Border = true
	case "disk", "save":
		err = p.parseSave(strings.EqualFold(keyword, "save"))
	case "file":
		return p.parseFile() // which may come anywhere, as a cartridge may read at any time
	default:
		return unexpected(keyword, "a frame number, version, cartridge, seed, border, disk, save or file")
	}
	if err == nil && p.frame > 0 {
		return fmt.Errorf("%s must come before the first event; move it up", strings.ToLower(keyword))
	}
	return err
}

func (p *parser) parseSave(hasFile bool) error {
	if p.script.Saves == nil {
		p.script.Saves = map[string][]byte{}
	}
	if !hasFile {
		return nil
	}
	name, err := p.saveName()
	if err != nil {
		return err
	}
	data, err := p.text("its contents")
	p.script.Saves[name] = append(p.script.Saves[name], data...)
	return err
}

func (p *parser) parseFile() error {
	name, err := p.text("the name of a file")
	if err != nil {
		return err
	}
	word := p.word()
	sum, err := hex.DecodeString(word)
	if err != nil || len(sum) != sha256.Size {
		return unexpected(word, "the file's SHA-256, in 64 hexadecimal digits")
	}
	p.script.Files = append(p.script.Files, File{name, [sha256.Size]byte(sum)})
	return nil
}

func (p *parser) atQuote() bool { return strings.HasPrefix(strings.TrimSpace(p.unread), `"`) }
