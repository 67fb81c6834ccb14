package app

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
)

func TestCommandsPrintTheLogOnce(t *testing.T) {
	inEmptyFolder(t, map[string]string{"s.play": "5 expect frames = 4"})
	talker := check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		frames := 0
		cartridge.Offer(bus, "frames", func() int { return frames })
		return func() {
			frames++
			if frames == 3 {
				cartridge.Logf(bus, "hello")
			}
		}
	})
	for _, tt := range []struct{ commandLine, stdout, stderr string }{
		{"dump --frames 5 -o a.png", "", "frame 3: hello\n"},
		{"export --seconds 1 -o a.wav", "", "frame 3: hello\n"},
		{"test s.play --update", "updated s.play:1: frames = 5 (was 4)\n", "s.play: frame 3: hello\n"},
		{"test s.play", "1 passed", "s.play: frame 3: hello\n"},
	} {
		var stdout, stderr strings.Builder
		p := &program{name: "vconsole", cartridges: []cartridge.Cartridge{talker}, stdout: &stdout, stderr: &stderr}
		code := p.main(t.Context(), strings.Fields(tt.commandLine))
		if code != exitOK || !strings.Contains(stdout.String(), tt.stdout) || strings.Count(stderr.String(), tt.stderr) != 1 {
			t.Errorf("%s: exit %d, with %q and %q", tt.commandLine, code, &stdout, &stderr)
		}
	}
}
