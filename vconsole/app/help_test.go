package app

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
)

func TestEveryCommandHasAnExampleThatItWouldTake(t *testing.T) {
	p := &program{name: "vconsole", cartridges: testCartridges}
	app := p.app()
	for _, command := range app.Commands {
		examples := 0
		for line := range strings.Lines(succeed(t, "help "+command.Name).stdout) {
			words := strings.Fields(line)
			if len(words) < 2 || words[0] != "vconsole" || words[1] != command.Name || !strings.Contains(command.Description, strings.TrimSpace(line)) {
				continue
			}
			examples++
			if _, err := flagsFirst(app, words[1:]); err != nil {
				t.Errorf("%s: %v", line, err)
			}
		}
		check.Equal(t, command.Name+" has an example", examples > 0, true)
	}
}

func TestVersion(t *testing.T) {
	got := succeed(t, "--version").stdout
	if !strings.HasPrefix(got, "vconsole ") || !strings.Contains(got, runtime.Version()) {
		t.Errorf("got %q", got)
	}
}

func TestAProgramOfOneCartridgeNeedNotNameIt(t *testing.T) {
	inEmptyFolder(t, nil)
	var output bytes.Buffer
	p := &program{name: "game", cartridges: []cartridge.Cartridge{counter{}}, stdout: &output, stderr: &output}
	check.Equal(t, "exit", p.main(t.Context(), strings.Fields("dump --frames 2 -o f.png")), exitOK)
	check.Equal(t, "files", listing(), "f.png")
	p.main(t.Context(), []string{"help", "dump"})
	check.Equal(t, "the example names it", strings.Contains(output.String(), "game dump counter "), true)
}

func TestCompletion(t *testing.T) {
	for line, want := range map[string]string{
		"ex":                        "export",
		"help du":                   "dump",
		"--ful":                     "--fullscreen",
		"run aca":                   "academia :files",
		"run platformer:ac":         "platformer:acorn-run",
		"./so":                      ":files",
		"run --input=a":             ":files",
		"export demo --format=v":    "--format=vgm --format=vgz",
		"dump demo --fr":            "--frames",
		"dump demo --frames 1":      "",
		"dump demo -o sh":           ":files",
		"export demo --format v":    "vgm vgz",
		"export academia --tune th": "theme",
		"convert in --format pc":    "pc1 pc2 pc3",
		"convert in --palette a":    ":files",
		"convert a":                 ":files",
		"bundle --for w":            "windows",
		"check a":                   ":files",
		"completion z":              "zsh",
		"nothing a":                 "",
	} {
		check.Equal(t, line, strings.Join(strings.Fields(succeed(t, completeWord+" "+line).stdout), " "), want)
	}
}

func TestAnOddNameIsNotWrittenIntoAShellScript(t *testing.T) {
	var stdout, stderr bytes.Buffer
	p := &program{name: "my game; ls", cartridges: testCartridges, stdout: &stdout, stderr: &stderr}
	check.Equal(t, "exit", p.main(t.Context(), []string{"completion", "bash"}), exitFailure)
	check.Equal(t, "the script", stdout.String(), "")
}

func TestAFirstWordThatIsNoCommandGetsAdvice(t *testing.T) {
	inEmptyFolder(t, map[string]string{"mygame": "", "help": ""})
	for word, want := range map[string]string{
		"demo":    "try: vconsole run demo\n",
		"mygame":  "try: vconsole run mygame\n",
		"version": "try: vconsole --version\n",
	} {
		if r := callWith(t.Context(), word); r.code != exitWrongCall || !strings.HasSuffix(r.stderr, want) {
			t.Errorf("%s: exit %d, %q", word, r.code, r.stderr)
		}
	}
	succeed(t, "help help")
}
