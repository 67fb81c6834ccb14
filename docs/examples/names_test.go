package examples_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const checkout = "../.."

// qualifiedName matches gfx.Sprite and gfx.Sprite.Box, but not the end of a longer chain.
var qualifiedName = regexp.MustCompile(`(?:^|[^\w.])([a-z][a-z0-9]*)\.([A-Z]\w*)(?:\.([A-Z]\w*))?`)

// A vocabulary has the names that some packages declare, by the package's name.
type vocabulary struct {
	topLevel, members map[string]map[string]bool
}

func (v vocabulary) add(file *ast.File) {
	pkg := file.Name.Name
	if v.topLevel[pkg] == nil {
		v.topLevel[pkg], v.members[pkg] = map[string]bool{}, map[string]bool{}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			if n.Recv == nil {
				v.topLevel[pkg][n.Name.Name] = true
			} else {
				v.members[pkg][n.Name.Name] = true
			}
			return false
		case *ast.TypeSpec:
			v.topLevel[pkg][n.Name.Name] = true
		case *ast.ValueSpec:
			for _, name := range n.Names {
				v.topLevel[pkg][name.Name] = true
			}
		case *ast.Field:
			for _, name := range n.Names {
				v.members[pkg][name.Name] = true
			}
		}
		return true
	})
}

func publicVocabulary(t *testing.T) vocabulary {
	v := vocabulary{map[string]map[string]bool{}, map[string]map[string]bool{}}
	for _, top := range []string{"cartridge", "shifter", "vconsole", "ym2149"} {
		err := filepath.WalkDir(filepath.Join(checkout, top), func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "internal" || entry.Name() == "testdata":
				return fs.SkipDir
			case filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go"):
				return nil
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err == nil {
				v.add(file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return v
}

func TestEveryGoNameInTheDocsExists(t *testing.T) {
	v, checked := publicVocabulary(t), 0
	pages, _ := filepath.Glob("../*.md")
	for _, page := range append(pages, checkout+"/README.md", checkout+"/CHANGELOG.md", starter+"/README.md") {
		for i, line := range strings.Split(read(t, filepath.ToSlash(page)), "\n") {
			for _, match := range qualifiedName.FindAllStringSubmatch(line, -1) {
				pkg, name, member := match[1], match[2], match[3]
				isFileName := name == strings.ToUpper(name) && !v.topLevel[pkg][name] // It is like tune.YM.
				if v.topLevel[pkg] == nil || isFileName {
					continue
				}
				checked++
				if !v.topLevel[pkg][name] || member != "" && !v.members[pkg][member] {
					t.Errorf("%s:%d: there is no %s", page, i+1, strings.TrimRight(pkg+"."+name+"."+member, "."))
				}
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d names were found", checked)
	}
}
