// Package web makes a program into a folder for any static web host. The folder holds
// two files: index.html, with its style, scripts and licences inside, and the program,
// gzipped and named after its contents, so that no cache can pair a page with another build.
package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/toolchain"
)

//go:embed page
var pageFiles embed.FS

// scripts share one scope, and run in this order.
var scripts = []string{"screen.js", "sound.js", "controls.js", "touch.js", "typing.js", "picker.js", "locks.js", "loader.js"}

// A Site is a program and what its page says of it.
type Site struct {
	toolchain.WebProgram
	Game    []byte // A platform game is what carried.Pack has made. A Go program has nil.
	Title   string
	HasMenu bool // It decides the name of a touch screen's button.
}

// Files returns the page and the program.
func (s Site) Files() []archive.File {
	program, page := s.files()
	return []archive.File{page, program}
}

func (s Site) files() (program, page archive.File) {
	program = archive.File{Name: programName(s.Gzipped), Data: s.Gzipped}
	script := []string{s.Runtime}
	for _, name := range scripts {
		script = append(script, pageFile(name))
	}
	text := strings.NewReplacer(
		"{{title}}", html.EscapeString(s.Title),
		"{{program}}", program.Name,
		"{{size}}", fmt.Sprint(unpackedSize(s.Gzipped)),
		"{{game}}", base64.StdEncoding.EncodeToString(s.Game),
		"{{menu}}", strconv.FormatBool(s.HasMenu),
		"{{licences}}", html.EscapeString(string(s.Licences)),
		"{{style}}", pageFile("style.css"),
		"{{script}}", strings.Join(script, "\n"),
	).Replace(pageFile("index.html"))
	return program, archive.File{Name: pageName, Data: []byte(text + seal(text))}
}

// unpackedSize reads the field that ends a gzip file.
func unpackedSize(gzipped []byte) uint32 {
	if len(gzipped) < 4 {
		return 0
	}
	return binary.LittleEndian.Uint32(gzipped[len(gzipped)-4:])
}

func pageFile(name string) string {
	data, err := pageFiles.ReadFile("page/" + name)
	if err != nil {
		panic(err)
	}
	return string(data)
}

const pageName = "index.html"

// programName avoids ".gz" and ".wasm", for which hosts have rules of their own.
func programName(data []byte) string { return "program-" + digest(data) + ".bin" }

const sealStart = "<!-- Made by vconsole web, which replaces this file only while it is unchanged: "

// seal returns a page's last line. Line ends do not count, because Git may change them.
func seal(text string) string {
	return sealStart + digest([]byte(strings.ReplaceAll(text, "\r", ""))) + " -->\n"
}

func isSealed(page []byte) bool {
	text := strings.ReplaceAll(string(page), "\r", "")
	end := strings.LastIndex(text, sealStart)
	return end >= 0 && text[end:] == seal(text[:end])
}

func digest(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }
