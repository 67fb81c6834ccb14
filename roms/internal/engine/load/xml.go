package load

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// An element is a piece of game.xml that knows its line, and what has been asked of it.
// Whatever nobody asks for is a mistake.
type element struct {
	name     string
	line     int
	attrs    []*attribute
	children []*element
	text     []byte
	textLine int

	used               bool
	askedFor, expected []string // Its attributes and its children can have these names.
}

type attribute struct {
	name, value string
	line        int
	used        bool
}

const (
	maxElements   = 200_000
	maxAttributes = 100
)

var attributeStart = regexp.MustCompile(`([^\s=<]+)\s*=\s*("[^"]*"|'[^']*')`)

// parseXML reads text that has already been decoded from the encoding that it declares.
// With rootOnly it stops after the first tag.
func parseXML(text string, rootOnly bool) (*element, *plaintext.Mistake) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	d := xml.NewDecoder(strings.NewReader(text))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var t tree
	for !rootOnly || t.root == nil {
		line, _ := d.InputPos()
		from := d.InputOffset()
		token, err := d.Token()
		switch {
		case err == io.EOF && t.root == nil:
			return nil, &plaintext.Mistake{Line: line, Text: "the file holds no <game> element"}
		case err == io.EOF:
			return t.root, nil
		case err != nil:
			return nil, malformed(err, line)
		}

		switch token := token.(type) {
		case xml.StartElement:
			if len(token.Attr) > maxAttributes {
				return nil, &plaintext.Mistake{Line: line, Text: fmt.Sprintf("an element can have %d attributes at most", maxAttributes)}
			}
			e := newElement(token, text[from:d.InputOffset()], line)
			if problem := t.open(e); problem != "" {
				return nil, &plaintext.Mistake{Line: line, Text: problem}
			}
		case xml.EndElement:
			t.path = t.path[:len(t.path)-1]
		case xml.CharData:
			t.write(token)
		case xml.Comment: // Its line ends stay, so that the lines of rows still count right.
			t.write(bytes.Repeat([]byte("\n"), bytes.Count(token, []byte("\n"))))
		}
	}
	return t.root, nil
}

func malformed(err error, line int) *plaintext.Mistake {
	text := strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		line, text = syntax.Line, syntax.Msg
	}
	switch {
	case strings.Contains(text, "unescaped <"):
		text += "; write &lt; for it"
	case strings.Contains(text, "character entity"):
		text += `; write &amp; for &, or "and" in a condition`
	case strings.Contains(text, "unquoted"):
		text += `; put the value in straight quotes, as in name="jump"`
	case strings.Contains(text, "closed by"), strings.Contains(text, "EOF"):
		text += "; look for an end tag, a /> or a quote that is missing"
	}
	return &plaintext.Mistake{Line: line, Text: fmt.Sprintf("this is not well-formed XML: %.200s", text)}
}

// newElement takes the tag's source as well, because the decoder does not say on which
// line an attribute is.
func newElement(start xml.StartElement, tag string, line int) *element {
	e := &element{name: strings.ToLower(start.Name.Local), line: line, textLine: line + strings.Count(tag, "\n")}
	var places [][]int
	if e.textLine > line {
		places = attributeStart.FindAllStringIndex(tag, len(start.Attr))
	}
	for i, a := range start.Attr {
		if i < len(places) {
			line = e.line + strings.Count(tag[:places[i][0]], "\n")
		}
		e.attrs = append(e.attrs, &attribute{name: strings.ToLower(a.Name.Local), value: a.Value, line: line})
	}
	return e
}

// A tree is the elements as they are being read.
type tree struct {
	root  *element
	count int
	path  []*element // These are not yet closed.
}

func (t *tree) open(e *element) (problem string) {
	switch {
	case len(t.path) == maxDepth:
		return fmt.Sprintf("elements lie more than %d deep here", maxDepth)
	case t.count == maxElements:
		return fmt.Sprintf("the file has more than %d elements", maxElements)
	case t.root == nil:
		t.root = e
	case len(t.path) == 0:
		return fmt.Sprintf("<%.40s> comes after the end of the game; move it inside <game>", e.name)
	default:
		parent := t.path[len(t.path)-1]
		parent.children = append(parent.children, e)
	}
	t.count++
	t.path = append(t.path, e)
	return ""
}

func (t *tree) write(text []byte) {
	if last := len(t.path) - 1; last >= 0 {
		t.path[last].text = append(t.path[last].text, text...)
	}
}
