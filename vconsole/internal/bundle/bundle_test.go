package bundle

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/toolchain"
)

func bundleFor(system, title string, code []byte) Bundle {
	return Bundle{toolchain.Program{Platform: toolchain.Platform{OS: system}, Code: code}, title, []byte("the game")}
}

func TestATitleBecomesAPlainFileName(t *testing.T) {
	for title, want := range map[string]string{
		"Acorn Run":             "Acorn-Run",
		`../..\Zoë's: "ゲーム"?.`:  "Zoë-s-ゲーム",
		"--help":                "help",
		"***":                   "game",
		"Aux":                   "Aux-game",
		strings.Repeat("é", 99): strings.Repeat("é", 50),
	} {
		check.Equal(t, title, fileName(title), want)
	}
}

func TestAMacProgramIsLeftAsItWasSigned(t *testing.T) {
	const title = "</string> Tom & Co"
	files, err := bundleFor("darwin", title, []byte("signed")).Files()
	if err != nil {
		t.Fatal(err)
	}
	const contents = "string-Tom-Co/string-Tom-Co.app/Contents/"
	held := map[string]string{}
	for _, f := range files {
		held[f.Name] = string(f.Data)
		check.Equal(t, f.Name+" runs", f.Runs, f.Name == contents+"MacOS/game")
	}
	check.Equal(t, "the program", held[contents+"MacOS/game"], "signed")
	check.Equal(t, "the game", held[contents+"Resources/game.zip"], "the game")

	var list struct {
		Strings []string `xml:"dict>string"`
	}
	if err := xml.Unmarshal([]byte(held[contents+"Info.plist"]), &list); err != nil || !slices.Contains(list.Strings, title) {
		t.Errorf("the property list has %q, error %v", list.Strings, err)
	}
}

func TestAWindowsProgramOpensNoConsole(t *testing.T) {
	var code bytes.Buffer
	options := pe.OptionalHeader64{Magic: 0x20B, Subsystem: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, NumberOfRvaAndSizes: 16}
	code.WriteString("MZ" + strings.Repeat("\x00", 58) + "\x40\x00\x00\x00PE\x00\x00")
	binary.Write(&code, binary.LittleEndian, pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_AMD64, SizeOfOptionalHeader: uint16(binary.Size(options))})
	binary.Write(&code, binary.LittleEndian, options)

	files, err := bundleFor("windows", "Moth", code.Bytes()).Files()
	if err != nil {
		t.Fatal(err)
	}
	program, err := pe.NewFile(bytes.NewReader(files[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "name", files[0].Name, "Moth/Moth.exe")
	check.Equal(t, "subsystem", program.OptionalHeader.(*pe.OptionalHeader64).Subsystem, pe.IMAGE_SUBSYSTEM_WINDOWS_GUI)

	for _, size := range []int{0, 60, 100} {
		if _, err := bundleFor("windows", "Moth", code.Bytes()[:size]).Files(); err == nil {
			t.Errorf("the first %d bytes pass for a program", size)
		}
	}
}
