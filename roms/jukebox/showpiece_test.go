package jukebox

import (
	"testing"

	"github.com/vconsole/vconsole/roms/academia"
)

func TestTheShowpieceComesFirstAndLastsTwoMinutes(t *testing.T) {
	score := showpieceScore()
	if len(score.Warnings) > 0 {
		t.Error(score.Warnings)
	}
	name := score.Tunes[0].Name
	if first := New(Showpiece{}, academia.Cartridge{}).library().all[0]; first.name != name {
		t.Errorf("the first track is %s, want %s", first.name, name)
	}
	if recorded := score.Record(name); recorded.Seconds(recorded.Length) < 120 {
		t.Errorf("it lasts %.0f s, want 120 or more", recorded.Seconds(recorded.Length))
	}
}
