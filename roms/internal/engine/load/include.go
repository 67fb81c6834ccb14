package load

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

const maxFiles = 200

// Lines count on from one file to the next, so that one number is a place in the whole game.
// No file has this many.
const linesInAFile = 2 * maxFileSize

// place returns the file that a line is in, and its number there.
func (l *loader) place(line int) (file *plaintext.Mistakes, lineInFile int) {
	return l.files[line/linesInAFile], line % linesInAFile
}

// includeAll puts the children of each included file in the place of its <include>.
func (r *reader) includeAll() {
	r.expect("include")
	var children []*element
	for _, c := range r.children {
		children = append(children, c)
		if c.name == "include" {
			children = append(children, r.read(c).included()...)
		}
	}
	r.children = children
}

func (r *reader) included() []*element {
	r.needed("file")
	file := r.filePath("file")
	switch {
	case file == "":
		return nil
	case slices.ContainsFunc(r.files, func(m *plaintext.Mistakes) bool { return m.File == file }):
		r.reject(r.find("file"), "it is part of the game already; include each file once")
		return nil
	case len(r.files) == maxFiles:
		r.reject(r.find("file"), "a game can have %d XML files at most", maxFiles)
		return nil
	}
	text, err := plaintext.ReadXML(r.fsys, file, maxFileSize)
	if err != nil {
		r.include(r.line, err)
		return nil
	}
	r.xmlBytes += len(text)
	if r.xmlBytes > maxFileSize {
		r.reject(r.find("file"), "a game's XML files can have %d KiB in all", maxFileSize>>10)
		return nil
	}
	first := len(r.files) * linesInAFile
	r.files = append(r.files, &plaintext.Mistakes{File: file})
	root, problem := parseXML(text, false)
	switch {
	case problem != nil:
		r.mistake(first+problem.Line, "%s", problem.Text)
	case root.name != "game" || len(root.attrs) > 0:
		r.mistake(first+root.line, "an included file is one <game> with no attributes; those belong in %s", FileName)
	default:
		root.moveDown(first)
		part := r.read(root)
		part.includeAll()
		return part.children
	}
	return nil
}

func (e *element) moveDown(lines int) {
	e.line, e.textLine = e.line+lines, e.textLine+lines
	for _, a := range e.attrs {
		a.line += lines
	}
	for _, c := range e.children {
		c.moveDown(lines)
	}
}
