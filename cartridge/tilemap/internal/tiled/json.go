package tiled

import (
	"encoding/json"
	"fmt"
	"strings"
)

type jsonParser struct {
	*Parser
	*json.Decoder
	file, text    string
	line, counted int // The lines have been counted up to an offset in the text.
}

func (p *Parser) parseJSON(file, text string) (*Node, error) {
	j := &jsonParser{Parser: p, Decoder: json.NewDecoder(strings.NewReader(text)), file: file, text: text, line: 1}
	j.UseNumber()
	top := &Node{File: file, Line: 1}
	if err := j.value(top, "", 0); err != nil {
		return nil, err
	}
	root := top.Children[0]
	root.Name = root.Attrs["type"]
	return root, nil
}

func (j *jsonParser) lineNow() int {
	offset := max(int(j.InputOffset()), j.counted)
	j.line += strings.Count(j.text[j.counted:offset], "\n")
	j.counted = offset
	return j.line
}

func (j *jsonParser) next() (json.Token, error) {
	token, err := j.Token()
	if err != nil {
		return nil, damaged(j.file, j.lineNow(), err.Error())
	}
	return token, nil
}

// value reads what a key of a node holds. Each object in an array becomes a child of that name.
func (j *jsonParser) value(n *Node, key string, depth int) error {
	if err := j.admit(n, 1, depth/2); err != nil {
		return err
	}
	if key == "data" && (n.Name == "layers" || n.Name == "chunks") {
		return j.cells(n)
	}
	token, err := j.next()
	if err != nil {
		return err
	}
	switch token {
	case nil:
	case json.Delim('{'):
		return j.object(n, key, depth)
	case json.Delim('['):
		for j.More() {
			if err := j.value(n, key, depth+1); err != nil {
				return err
			}
		}
		_, err = j.next()
	default:
		n.Attrs[key] = fmt.Sprint(token)
	}
	return err
}

func (j *jsonParser) object(parent *Node, name string, depth int) error {
	n := &Node{Name: name, File: j.file, Line: j.lineNow(), Attrs: map[string]string{}}
	parent.Children = append(parent.Children, n)
	for j.More() {
		key, err := j.next()
		if err != nil {
			return err
		}
		if err := j.value(n, fmt.Sprint(key), depth+1); err != nil {
			return err
		}
	}
	n.joinPoints("polygon")
	n.joinPoints("polyline")
	if _, err := j.next(); err != nil {
		return err
	}
	return n.checkLengths()
}

// cells keeps a layer's data as text, since an array of numbers is CSV already.
func (j *jsonParser) cells(n *Node) error {
	var raw json.RawMessage
	if err := j.Decode(&raw); err != nil {
		return damaged(j.file, j.lineNow(), err.Error())
	}
	var text string
	if json.Unmarshal(raw, &text) != nil {
		text = strings.Trim(string(raw), "[]")
	}
	n.Attrs["data"] = text
	return nil
}

// joinPoints writes a shape's points as XML has them.
func (n *Node) joinPoints(shape string) {
	var points []string
	for _, p := range n.All(shape) {
		points = append(points, p.Attrs["x"]+","+p.Attrs["y"])
	}
	if points != nil {
		n.Attrs[shape] = strings.Join(points, " ")
	}
}
