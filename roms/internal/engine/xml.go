package engine

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// An element is a piece of game.xml that knows its line, and what has been asked of it.
// Whatever nobody asks for is a mistake.
type element struct {
	name     string
	line     int
	attrs    []*attribute
	children []*element
	text     string
	textLine int

	used               bool
	askedFor, expected []string // names of attributes, and of children
}

type attribute struct {
	name, value string
	line        int
	used        bool
}

const maxElements = 200_000

// An xmlError is a mistake that stops the reading.
type xmlError struct {
	line int
	text string
}

func (e *xmlError) Error() string { return e.text }

var attributeStart = regexp.MustCompile(`([^\s=<]+)\s*=\s*("[^"]*"|'[^']*')`)

// parseXML reads text that is already UTF-8, whatever it declares. With rootOnly it
// stops after the first tag.
func parseXML(text string, rootOnly bool) (*element, *xmlError) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\uFEFF"))
	d := xml.NewDecoder(strings.NewReader(text))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	open, count := []*element{{}}, 0
	var texts []*strings.Builder
	for {
		line, _ := d.InputPos()
		from := d.InputOffset()
		token, err := d.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			if strings.Contains(syntax.Msg, "unescaped <") {
				syntax.Msg += "; write &lt; for it"
			}
			return nil, &xmlError{syntax.Line, "this is not well-formed XML: " + syntax.Msg}
		} else if err != nil && (err != io.EOF || len(open[0].children) == 0) {
			return nil, &xmlError{line, "the file holds no <game> element"}
		} else if err != nil {
			return open[0].children[0], nil
		}

		switch parent := open[len(open)-1]; t := token.(type) {
		case xml.StartElement:
			e := &element{name: strings.ToLower(t.Name.Local), line: line}
			tag := text[from:d.InputOffset()]
			places, at := attributeStart.FindAllStringIndex(tag, -1), 0
			for i, a := range t.Attr {
				if i < len(places) {
					line, at = line+strings.Count(tag[at:places[i][0]], "\n"), places[i][0]
				}
				e.attrs = append(e.attrs, &attribute{name: strings.ToLower(a.Name.Local), value: a.Value, line: line})
			}
			switch count++; {
			case rootOnly:
				return e, nil
			case len(open) > MaxDepth:
				return nil, &xmlError{line, fmt.Sprintf("elements lie more than %d deep here", MaxDepth)}
			case count > maxElements || len(e.attrs) > 100:
				return nil, &xmlError{line, fmt.Sprintf("the file has more than %d elements, or one has more than 100 attributes", maxElements)}
			case len(open) == 1 && len(parent.children) > 0:
				return nil, &xmlError{line, fmt.Sprintf("<%s> comes after the end of the game; move it inside <game>", e.name)}
			}
			parent.children, open, texts = append(parent.children, e), append(open, e), append(texts, new(strings.Builder))
			e.textLine, _ = d.InputPos()
		case xml.EndElement:
			parent.text = texts[len(texts)-1].String()
			open, texts = open[:len(open)-1], texts[:len(texts)-1]
		case xml.CharData:
			if len(texts) > 0 {
				texts[len(texts)-1].Write(t)
			}
		case xml.Comment:
			if len(texts) > 0 { // so that the lines of rows still count right
				texts[len(texts)-1].WriteString(strings.Repeat("\n", strings.Count(string(t), "\n")))
			}
		}
	}
}
