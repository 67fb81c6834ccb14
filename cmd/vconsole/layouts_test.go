//go:build system

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// pressPlaces presses keys by their X codes, which are places. A plus joins a key to its modifier.
func pressPlaces(t *testing.T, places string) {
	t.Helper()
	places = strings.NewReplacer("Shift", "50", "AltGr", "108", "Return", "36").Replace(places)
	runIn(t, ".", "xdotool", append([]string{"key", "--delay", "250"}, strings.Fields(places)...)...)
}

func TestTextFollowsTheLayoutAndSteeringThePlace(t *testing.T) {
	program := vconsoleBinary(t)
	home := startScreen(t)
	t.Setenv("LC_ALL", "C.UTF-8")
	for _, tt := range []struct{ layout, name, label string }{
		{"de", "Shift+29 32 21 26 Shift+61 24 AltGr+24 10", `label Z "Y"`},
		{"fr", "Shift+25 32 11 17 38 AltGr+19 Shift+10", `label W "Z"`},
		{"us -variant dvorak -option lv3:ralt_switch", "Shift+61 39 AltGr+24 40 Shift+48 53 Shift+11 10", `label S "O"`},
	} {
		t.Run(tt.layout[:2], func(t *testing.T) {
			dir := t.TempDir()
			runIn(t, home, "setxkbmap", strings.Fields(tt.layout)...)
			recording := filepath.Join(dir, "typed.play")
			launch(t, exec.Command(program, "run", "snizard", "--scale", "1", "--disk", filepath.Join(dir, "saves"), "--record", recording))
			recorded := func(pattern string) func() bool {
				return func() bool {
					text, _ := os.ReadFile(recording)
					return regexp.MustCompile(pattern).Match(text)
				}
			}
			await(t, "the labels", func() bool { return showing(gameTitle) && recorded(tt.label)() })

			pressPlaces(t, tt.name+" Return Return")
			hasProfile := func(disk string) bool {
				files, _ := filepath.Glob(filepath.Join(dir, disk, "profile-*.json"))
				return len(files) == 1 && strings.Contains(string(contentsOf(t, files[0])), `"name": "Zoé_q@1"`)
			}
			await(t, "the profile", func() bool { return hasProfile("saves") })

			pressPlaces(t, "25 38 39 40 111 113")
			await(t, "the steering", recorded(`(?s)down W\b.*down A\b.*down S\b.*down D\b.*down Up\b.*down Left\b`))
		})
	}
}
