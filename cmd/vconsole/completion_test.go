//go:build system

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each script asks its shell for the completions of the line in $LINE.
var completers = map[string]string{
	"bash": `source <(vconsole completion bash)
		COMP_LINE=$LINE COMP_POINT=${#LINE}
		read -ra COMP_WORDS <<<"${LINE//:/ : }"
		COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
		_vconsole_complete
		start=${LINE##* }
		printf '%s\n' "${COMPREPLY[@]/#/${start%"${COMP_WORDS[COMP_CWORD]}"}}"`,
	"zsh": `compdef() { :; }; compset() { :; }; compadd() { shift; print -l -- $@; }; _files() { print -l ${words[CURRENT]}*(N); }
		source <(vconsole completion zsh)
		words=(${=LINE}); CURRENT=$#words
		_vconsole`,
	"fish": `vconsole completion fish | source; complete --do-complete $LINE | cut -f 1`,
}

func TestShellsComplete(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "my song.ym"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Join(dir, "sketches"), 0o777); err != nil { // not to be offered for platformer:sk
		t.Fatal(err)
	}
	path := "PATH=" + filepath.Dir(vconsoleBinary(t)) + ":" + os.Getenv("PATH")
	for shell, script := range completers {
		for line, want := range map[string]string{
			"vconsole exp":               "export",
			"vconsole run --fulls":       "--fullscreen",
			"vconsole run platformer:sk": "platformer:skybound",
			"vconsole check my":          "my song.ym",
		} {
			if got := strings.TrimSpace(runIn(t, dir, "env", path, "HOME="+t.TempDir(), "LINE="+line, shell, "-c", script)); got != want {
				t.Errorf("%s completes %q to %q, want %q", shell, line, got, want)
			}
		}
	}
	// The others leave a half-typed name's quoting to the line editor.
	got := runIn(t, dir, "env", path, "HOME="+t.TempDir(), `LINE=vconsole check my\ s`, "fish", "-c", completers["fish"])
	if strings.TrimSpace(got) != "my song.ym" {
		t.Errorf("fish completes a name with a space in it to %q", got)
	}
}
