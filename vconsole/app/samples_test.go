package app

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/internal/check"
)

const sampledSong = "instrument drum\nsample drums/beat.wav\npattern p\nC @drum c4\ntune t\nplay p"

// inFolderWithASample makes a.score, and exports the WAV file that it plays.
func inFolderWithASample(t *testing.T) {
	inEmptyFolder(t, map[string]string{"a.score": sampledSong, "drums/beat.score": song})
	succeed(t, "export drums/beat.score --tune blip -o drums/beat.wav")
}

func TestAnExportKeepsAScoresSamples(t *testing.T) {
	inFolderWithASample(t)
	if r := callWith(t.Context(), "export a.score -o drums/beat.wav"); r.code == exitOK || !strings.Contains(r.stderr, "that is a file being read") {
		t.Errorf("got %+v, want a refusal", r)
	}
	succeed(t, "export a.score -o a.wav")
}

func TestWatchFollowsAScoresSamples(t *testing.T) {
	inFolderWithASample(t)
	good := readFile(t, "drums/beat.wav")
	reloads := (&program{cartridges: testCartridges}).watch(t.Context(), "a.score", time.Millisecond)
	for _, save := range []struct{ name, data, mistake string }{
		{"drums/beat.wav", "broken", "not a WAV file"},
		{"drums/beat.wav", string(good), ""},
		{"a.score", strings.Replace(sampledSong, "drums/beat", "later", 1), "no such file"},
		{"later.wav", string(good), ""},
	} {
		check.Must(t, os.WriteFile("new", []byte(save.data), 0o666))
		check.Must(t, os.Rename("new", save.name))
		if err := (<-reloads).Err; (err == nil) != (save.mistake == "") || err != nil && !strings.Contains(err.Error(), save.mistake) {
			t.Errorf("after %s was saved, the error is %v, want %q", save.name, err, save.mistake)
		}
	}
}
