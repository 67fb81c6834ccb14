// Package tiled reads the syntax of Tiled's files. XML and JSON give the same tree, which has
// the names of the JSON format. Source: "TMX Map Format" and "JSON Map Format" in Tiled's manual.
package tiled

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

const (
	maxDepth = 40
	maxItems = 1 << 19 // This counts the nodes and attributes of all of a map's files.

	// Names and values are read again for each use of a tile or a template, so they are bounded.
	maxName  = 1 << 10
	maxValue = 16 << 10
)

// A Node is an element of XML or an object of JSON.
type Node struct {
	// Name is the key that JSON has it under, such as "layers". The root's is its kind, such as "map".
	Name     string
	File     string
	Line     int
	Attrs    map[string]string
	Children []*Node
}

// All returns the children with a name.
func (n *Node) All(name string) (found []*Node) {
	for _, child := range n.Children {
		if child.Name == name {
			found = append(found, child)
		}
	}
	return found
}

// Child returns the first child with a name, or nil.
func (n *Node) Child(name string) *Node {
	for _, child := range n.Children {
		if child.Name == name {
			return child
		}
	}
	return nil
}

// Errorf returns an error that starts with the node's file and line.
func (n *Node) Errorf(format string, args ...any) error {
	return plaintext.Mistake{File: n.File, Line: n.Line, Text: fmt.Sprintf(format, args...)}
}

// A Parser reads the files of one map, and bounds the memory that they take together.
type Parser struct{ items int }

// Parse reads a file's text, whose first character says whether it is XML or JSON.
func (p *Parser) Parse(file, text string) (*Node, error) {
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "<"):
		return p.parseXML(file, text)
	case strings.HasPrefix(start, "{"):
		return p.parseJSON(file, text)
	}
	return nil, plaintext.Mistake{File: file, Line: 1, Text: "this is neither XML nor JSON; save it from Tiled in one of those formats"}
}

// admit counts some nodes or attributes, which lie at a depth.
func (p *Parser) admit(at *Node, items, depth int) error {
	p.items += items
	switch {
	case depth > maxDepth:
		return at.Errorf("things lie more than %d deep inside each other; use fewer groups", maxDepth)
	case p.items > maxItems:
		return at.Errorf("the map's files have more than %d elements and attributes; split the map", maxItems)
	}
	return nil
}

func (n *Node) checkLengths() error {
	for _, name := range slices.Sorted(maps.Keys(n.Attrs)) {
		limit := maxName
		switch {
		case name == "data" || name == "embedded" || name == "polygon" || name == "polyline" || name == "points":
			continue
		case name == "value" || name == "text" || n.Name == "value":
			limit = maxValue
		}
		if len(name) > maxName || len(n.Attrs[name]) > limit {
			return n.Errorf("%.20s is longer than %d bytes; shorten it", name, limit)
		}
	}
	return nil
}

func damaged(file string, line int, problem string) error {
	return plaintext.Mistake{File: file, Line: line, Text: fmt.Sprintf("the file is damaged (%.100s); mend it, or save it from Tiled again", problem)}
}
