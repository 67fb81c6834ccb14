package jukebox

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// subtunes is the scene that lists the tunes within one file.
type subtunes struct {
	listing
	track *track
	note  string
}

// newSubtunes lists those of the track that is playing. Back leads to a list, or with nil to the player.
func newSubtunes(m *machine, list []*track, t *track, from listScene) *subtunes {
	s := &subtunes{track: t, note: countOf(m.album.count())}
	if from == nil {
		s.init(m, s.backToPlayer)
	} else {
		s.init(m, func() { m.showList(from) })
	}
	for i, subtune := range m.album.subtunes {
		number := i + 1
		s.add(entry{icon: tuneIcon, name: cmp.Or(subtune.Name, fmt.Sprint("Tune ", number)), note: strconv.Itoa(number), track: t, subtune: number, choose: func() {
			if t == m.queue.current() && number == m.subtune {
				m.deck.paused = false
				m.showPlayer()
			} else {
				m.choose(list, t, number)
			}
		}})
	}
	s.list.Selected = m.subtune - 1
	return s
}

// Draw draws the subtunes.
func (s *subtunes) Draw(screen gfx.Bitmap) {
	s.draw(screen)
	s.drawHeading(screen, albumIcon, s.track.title(), s.note)
	s.drawHelp(screen)
}
