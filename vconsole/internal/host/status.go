package host

import (
	"cmp"
	"fmt"
	"strings"
)

func (s *session) title() string {
	if s.atMenu() {
		return "vconsole"
	}
	info := s.cartridge.Info()
	return cmp.Or(info.Title, info.Name) + " - vconsole"
}

// status names what the console is doing, other than playing.
func (s *session) status() string {
	var parts []string
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	if r := s.replay; r != nil {
		add(true, fmt.Sprintf("Going back: %d%%", 100*r.player.Frame()/r.target))
	}
	if s.paused {
		add(true, fmt.Sprint("Paused at frame ", s.player.Frame()))
	}
	add(s.fast && !s.paused, "▶▶")
	add(s.playingScript(), "Playing a script")
	add(s.recording != nil, "Recording")
	add(s.clip != nil, "GIF")
	return strings.Join(parts, " · ")
}
