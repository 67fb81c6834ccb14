package playfile

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/internal/diskname"
)

var diskVerbs = []string{"save", "erase", "fail", "answer"}

func (p *parser) parseDiskEvent(verb string) error {
	if p.script.Saves == nil {
		return fmt.Errorf(`%s needs a disk of the script's own; add the line "disk" at the top`, verb)
	}
	switch verb {
	case "save":
		name, err := p.saveName()
		data, dataErr := p.text("its contents")
		p.add(p.frame, Save{name, data})
		return cmp.Or(err, dataErr)
	case "erase":
		name, err := p.saveName()
		p.add(p.frame, Erase{name})
		return err
	case "answer":
		text, err := p.text("an answer")
		p.add(p.frame, Answer{text})
		return err
	}
	return p.parseFail()
}

func (p *parser) saveName() (string, error) {
	name, err := p.text("the name of a save")
	return name, cmp.Or(err, diskname.Check(name))
}

func (p *parser) parseFail() (err error) {
	a := Fail{Op: strings.ToLower(p.word())}
	switch a.Op {
	case "read", "write", "remove", "claim":
		a.Name, err = p.saveName()
	case "list", "lock":
	default:
		err = unexpected(a.Op, "read, write, remove, claim, list or lock")
	}
	if err != nil {
		return err
	}
	a.Reason, err = p.text("a reason")
	if err != nil {
		return err
	}
	if word := p.word(); strings.EqualFold(word, "after") {
		a.After, err = p.number("a count of calls", 0, MaxEvents)
	} else if word != "" {
		err = unexpected(word, "after and a count of calls")
	}
	p.add(p.frame, a)
	return err
}
