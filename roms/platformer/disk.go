package platformer

import (
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A game's files are named after its ID.
const (
	scoresSuffix = "-scores.txt"
	saveSuffix   = ".save"  // The player has chosen to save this.
	leftSuffix   = ".left"  // The game was broken off here.
	placeSuffix  = ".place" // An edit comes back here.
)

const (
	scorePlaces   = 5
	refreshFrames = engine.Second / 2
)

// refreshDue reports whether a screen should read again what it shows of the disk. Another
// window may have changed that, or the player may have gone back in time.
func (p *platformer) refreshDue() bool { return p.Frames%refreshFrames == 0 }

func (p *platformer) scoresOf(id string) *save.Scores {
	if table := p.tables[id]; table != nil {
		table.Refresh()
	} else {
		p.tables[id] = save.OpenScores(p.bus.Disk(), id+scoresSuffix, scorePlaces)
	}
	return p.tables[id]
}

// keepEverything is the last thing before the console is switched off.
func (p *platformer) keepEverything() {
	if game, playing := p.Scenes.Top().(*play); playing {
		game.breakOff()
		game.closing.sign()
	}
	for _, id := range p.involved {
		p.scoresOf(id) // That saves what the disk has refused so far.
	}
	_ = p.settings.Flush() // The options have told of the failure.
}

// involve lets a recording hold a game's files.
func (p *platformer) involve(id string) {
	if !slices.Contains(p.involved, id) {
		p.involved = append(p.involved, id)
		p.redact()
	}
}

// redact keeps the scores and keys of other games out of a recording.
func (p *platformer) redact() {
	save.Redact(p.bus.Disk(), func(name string, data []byte) ([]byte, bool) {
		if name != settingsFile {
			return data, slices.ContainsFunc(p.involved, func(id string) bool {
				suffix, named := strings.CutPrefix(name, id)
				return named && slices.Contains([]string{scoresSuffix, saveSuffix, leftSuffix, placeSuffix}, suffix)
			})
		}
		s, _ := settingsFormat().Decode(data) // The game too goes by what can be understood.
		s.unbind(func(game string) bool { return !slices.Contains(p.involved, game) })
		data, err := settingsFormat().Encode(s)
		return data, err == nil
	})
}
