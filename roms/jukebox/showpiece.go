package jukebox

import (
	"embed"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
)

//go:embed showpiece.score
var showpieceFile embed.FS

var showpieceScore = sync.OnceValue(func() *music.Score { return gfx.Must(music.Load(showpieceFile, "showpiece.score")) })

// Showpiece is a soundtrack of one tune, which shows each voice of the score language in turn.
// It belongs to no cartridge, so the jukebox plays it before theirs.
type Showpiece struct{}

// Scores offers the tune.
func (Showpiece) Scores() []*music.Score { return []*music.Score{showpieceScore()} }
