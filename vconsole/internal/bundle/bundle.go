// Package bundle lays a game out as a download for Linux, Windows or macOS. It also takes
// ready-made programs from a release archive, for users who have no Go.
package bundle

import (
	"cmp"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/carried"
	"github.com/vconsole/vconsole/internal/toolchain"
)

// A Bundle is a program that is one game.
type Bundle struct {
	toolchain.Program
	Title string
	Game  []byte // A platform game is what carried.Pack has made. A Go program has nil.
}

// Files returns what the download holds, all in one folder. The first is the program.
func (b Bundle) Files() ([]archive.File, error) {
	name := fileName(b.Title)
	program := archive.File{Name: name + "/" + name, Data: slices.Concat(b.Code, b.Game), Runs: true}
	others := []archive.File{{Name: name + "/LICENCES.txt", Data: b.Licences}}
	switch b.Platform.OS {
	case "windows":
		program.Name += ".exe"
		if err := hideConsole(program.Data); err != nil {
			return nil, err
		}
	case "darwin":
		contents := program.Name + ".app/Contents/"
		program.Name, program.Data = contents+"MacOS/"+macProgramName, b.Code
		others = append(others, archive.File{Name: contents + "Info.plist", Data: b.propertyList()})
		if b.Game != nil {
			others = append(others, archive.File{Name: contents + "Resources/" + carried.ResourceName, Data: b.Game})
		}
	}
	return append([]archive.File{program}, others...), nil
}

var (
	word          = regexp.MustCompile(`[\pL\pM\pN]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\pN)$`)
)

// fileName makes a title into a name that every system takes, and that no shell needs quotes for.
func fileName(title string) string {
	name := fmt.Sprintf("%.50s", strings.Join(word.FindAllString(title, -1), "-"))
	if windowsDevice.MatchString(name) {
		return name + "-game"
	}
	return cmp.Or(name, "game")
}

// hideConsole marks a Windows program as one with windows of its own, so that no console
// window opens with it. The linker's "-H windowsgui" sets the same field.
func hideConsole(program []byte) error {
	const (
		headerOffsetAt = 0x3C
		subsystemAt    = 92 // This counts from the header.
		windowed       = 2
	)
	if len(program) >= headerOffsetAt+4 {
		header := program[min(int64(binary.LittleEndian.Uint32(program[headerOffsetAt:])), int64(len(program))):]
		if len(header) >= subsystemAt+2 && string(header[:4]) == "PE\x00\x00" {
			binary.LittleEndian.PutUint16(header[subsystemAt:], windowed)
			return nil
		}
	}
	return errors.New("the program for Windows is damaged; download its release archive again")
}

// macProgramName is the same for all games. Users see the application's name.
const macProgramName = "game"

func (b Bundle) propertyList() []byte {
	var title strings.Builder
	xml.EscapeText(&title, []byte(b.Title))
	return fmt.Appendf(nil, `%s<plist version="1.0">
<dict>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleExecutable</key><string>%s</string>
	<key>CFBundleIdentifier</key><string>vconsole.game-%x</string>
	<key>CFBundleName</key><string>%s</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`, xml.Header, macProgramName, fileName(b.Title), title.String())
}
