package toolchain

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licenceName matches LICENSE-MIT and NOTICE.md, but not an author's notice.go or licence.png.
var licenceName = regexp.MustCompile(`(?i)^((UN)?LICEN[CS]E|NOTICE|COPYING)[\w-]*(\.\d+)?(\.txt|\.md)?$`)

// Licences returns those of Go, and of each module that is linked into the program in dir.
// They include those in a linked package's folder, and in the folders above it.
func Licences(ctx context.Context, dir string, platform Platform) ([]byte, error) {
	const format = "{{if .Standard}}Go\tGo\t{{.Root}}{{else}}{{.Module.Path}}\t{{.ImportPath}}\t{{.Dir}}{{end}}"
	list, err := portable(dir, platform).run(ctx, "list", "-deps", "-f", format)
	if err != nil {
		return nil, err
	}
	// A vendored module has no folder of its own in the list, so each is reached from its packages.
	folders := map[string]string{}
	for line := range strings.SplitSeq(list, "\n") {
		fields := strings.SplitN(line, "\t", 3)
		module, importPath, folder := fields[0], fields[1], fields[2]
		for len(importPath) >= len(module) && importPath != "." {
			folders[importPath] = folder
			importPath, folder = path.Dir(importPath), filepath.Dir(folder)
		}
	}

	var text bytes.Buffer
	for _, importPath := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(folders[importPath])
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			licence, err := os.ReadFile(filepath.Join(folders[importPath], entry.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&text, "==== %s: %s\n\n%s\n", importPath, entry.Name(), licence)
		}
	}
	return text.Bytes(), nil
}
