package tiled

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"strings"
)

type xmlParser struct {
	*Parser
	*xml.Decoder
	file string
}

func (p *Parser) parseXML(file, text string) (*Node, error) {
	x := xmlParser{p, xml.NewDecoder(strings.NewReader(text)), file}
	x.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // The text is UTF-8 by now.
	for {
		token, err := x.next()
		if err != nil {
			return nil, err
		}
		if start, ok := token.(xml.StartElement); ok {
			return x.element(start, 0)
		}
	}
}

func (x xmlParser) next() (xml.Token, error) {
	token, err := x.Token()
	if err == nil {
		return token, nil
	}
	line, _ := x.InputPos()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return nil, damaged(x.file, line, syntax.Msg)
	}
	return nil, damaged(x.file, line, err.Error())
}

func (x xmlParser) element(start xml.StartElement, depth int) (*Node, error) {
	line, _ := x.InputPos()
	n := &Node{Name: start.Name.Local, File: x.file, Line: line, Attrs: map[string]string{}}
	if err := x.admit(n, 1+len(start.Attr), depth); err != nil {
		return nil, err
	}
	for _, a := range start.Attr {
		n.Attrs[a.Name.Local] = a.Value
	}
	var text []byte
	for {
		token, err := x.next()
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			if token.Name.Local == "tile" && (n.Name == "data" || n.Name == "chunk") {
				text = appendCell(text, token)
				if _, err := x.next(); err != nil {
					return nil, err
				}
				continue
			}
			child, err := x.element(token, depth+1)
			if err != nil {
				return nil, err
			}
			n.adopt(child)
		case xml.EndElement:
			n.keepText(string(text))
			return n, n.checkLengths()
		}
	}
}

// appendCell turns the oldest encoding, which has an empty element for each cell, into CSV.
func appendCell(csv []byte, tile xml.StartElement) []byte {
	gid := "0"
	for _, a := range tile.Attr {
		if a.Name.Local == "gid" {
			gid = a.Value
		}
	}
	return append(append(csv, gid...), ',')
}

func (n *Node) keepText(text string) {
	switch {
	case strings.TrimSpace(text) == "":
	case n.Name == "data" || n.Name == "chunk":
		n.Attrs["data"] = text
	case n.Name == "property":
		n.Attrs["value"] = text
	case n.Name == "text":
		n.Attrs["text"] = text
	}
}

// adopt puts an element where JSON would have it.
func (n *Node) adopt(child *Node) {
	switch child.Name {
	case "properties", "animation":
		n.Children = append(n.Children, child.Children...)
		return
	case "data":
		maps.Copy(n.Attrs, child.Attrs)
		n.Children = append(n.Children, child.Children...)
		return
	case "image":
		n.Attrs["image"], n.Attrs["transparentcolor"] = child.Attrs["source"], child.Attrs["trans"]
		n.Attrs["embedded"] = cmp.Or(child.Attrs["encoding"], child.Attrs["data"])
		return
	case "ellipse", "point":
		n.Attrs[child.Name] = "true"
		return
	case "polygon", "polyline":
		n.Attrs[child.Name] = child.Attrs["points"]
		return
	case "layer":
		child.Name, child.Attrs["type"] = "layers", "tilelayer"
	case "objectgroup", "imagelayer", "group":
		child.Name, child.Attrs["type"] = "layers", child.Name
	case "tileset", "object":
		if n.Name != "template" {
			child.Name += "s"
		}
	case "tile", "chunk":
		child.Name += "s"
	case "property":
		child.Name = "properties"
	case "frame":
		child.Name = "animation"
	}
	n.Children = append(n.Children, child)
}
