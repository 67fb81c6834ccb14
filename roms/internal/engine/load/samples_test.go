package load

import (
	"archive/zip"
	"bytes"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
)

func TestASnapshotHasAScoresSamples(t *testing.T) {
	// It is four values of 8 bits, in mono at 8,000 Hz.
	const wav = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1F\x00\x00\x40\x1F\x00\x00\x01\x00\x08\x00" +
		"data\x04\x00\x00\x00\x80\xFF\x00\x80"
	files := edit(tiledGame(t, ""), "g/game.xml", "<game ", `<game music="sound/a.score" `)
	files["g/sound/a.score"] = &fstest.MapFile{Data: []byte("instrument drum\nsample Click.wav\neffect hit\nnotes @drum c4")}
	files["g/sound/click.wav"] = &fstest.MapFile{Data: []byte(wav)}
	packed, err := Snapshot(files, "g", "g")
	check.Must(t, err)
	game, err := Game(gfx.Must(zip.NewReader(bytes.NewReader(packed), int64(len(packed)))), "g")
	check.Must(t, err)
	if want := []string{"g/sound/click.wav"}; !slices.Equal(game.Score.Samples, want) {
		t.Errorf("the packed game has read %v, want %v", game.Score.Samples, want)
	}
}
