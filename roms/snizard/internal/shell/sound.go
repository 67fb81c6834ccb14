package shell

import (
	"embed"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
)

//go:embed snizard.score
var files embed.FS

// Score returns the game's tunes and effects.
var Score = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(files, "snizard.score")) })

// PlayTune starts a tune, unless it is playing already.
func (s *Shell) PlayTune(name string) {
	s.sound.SetPaused(false)
	if name != s.tune || !s.sound.Playing() {
		s.sound.Play(Score().Tune(name))
		s.tune = name
	}
}

// PauseTune holds the tune, or lets it go on.
func (s *Shell) PauseTune(paused bool) { s.sound.SetPaused(paused) }

// PlayEffect plays a sound effect over the tune.
func (s *Shell) PlayEffect(name string) { s.sound.PlayEffect(Score().Effect(name)) }
