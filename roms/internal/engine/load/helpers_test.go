package load

import (
	"strings"
	"testing/fstest"
)

// gameXML wraps some entities and levels in a hero, h, and the ground, #. The entity a has that character.
func gameXML(attributes, body string) string {
	legend := "#=ground h=hero"
	if strings.Contains(body, `<entity name="a"`) {
		legend += " a=a"
	}
	return "<game " + attributes + `><entity name="ground" tile="true" solid="true"/><entity name="hero" player="true"/>` +
		body + "<legend>" + legend + "</legend></game>"
}

// level takes rows with spaces between them.
func level(attributes, rows string, more ...string) string {
	return "<level " + attributes + "><rows>" + strings.ReplaceAll(rows, " ", "\n") + "</rows>" + strings.Join(more, "") + `<win when="0"/></level>`
}

const flat = `<level><rows>h#</rows><win when="0"/></level>`

func folderOf(xml string) fstest.MapFS { return fstest.MapFS{FileName: {Data: []byte(xml)}} }
