package platformer

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

var phaseNames = [...]string{
	engine.Cover: "cover", engine.Card: "card", engine.Playing: "play", engine.Dying: "dying",
	engine.Cleared: "cleared", engine.OnMap: "map", engine.Telling: "story",
	engine.GameOver: "gameOver", engine.Finished: "finished", engine.Ended: "finished",
}

func (p *play) SceneName() string {
	if p.pause != nil {
		return "pause"
	}
	return phaseNames[p.session.Phase]
}

// offerValues names what a script may expect of the game, in place of the last game's.
func (p *play) offerValues() {
	p.withdrawValues()
	p.offer("level", func() int { return p.session.Level + 1 })
	p.offer("player.x", func() int { return p.playerPixel(engine.X) })
	p.offer("player.y", func() int { return p.playerPixel(engine.Y) })
	for i, counter := range p.game.Counters {
		name := counter.Name
		if name == "scene" || slices.Contains(p.offered, name) {
			name = "counter." + name
		}
		p.offer(name, func() int { return p.session.Counter(i) })
	}
}

// playerPixel returns where the first player's middle is in the level, or 0 if there is no player.
func (p *play) playerPixel(axis int) int {
	w := p.session.World
	if w == nil || w.Player(0) == nil {
		return 0
	}
	return w.Middle(w.Player(0))[axis] / engine.Pixel
}

func (p *platformer) offer(name string, read func() int) {
	cartridge.Offer(p.bus, name, read)
	p.offered = append(p.offered, name)
}

func (p *platformer) withdrawValues() {
	for _, name := range p.offered {
		cartridge.Withdraw(p.bus, name)
	}
	p.offered = nil
}
