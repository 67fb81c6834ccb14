package session

import (
	"cmp"
	"fmt"
	"strings"
)

// Title is for the window. A program with no menu is its game, and goes by that name alone.
func (s *Session) Title() string {
	if s.AtMenu() {
		return "vconsole"
	}
	info := s.cartridge.Info()
	title := cmp.Or(info.Title, info.Name)
	if s.HasMenu() {
		title += " - vconsole"
	}
	return title
}

// Status names what the console is doing, other than playing.
func (s *Session) Status() string {
	var parts []string
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	if r := s.replay; r != nil && r.version != nil {
		add(true, fmt.Sprintf("Replaying: %d%%", 100*r.Frame()/max(r.target, 1)))
	} else if r != nil && !s.loop.running() {
		add(true, fmt.Sprintf("Going back: %d%%", 100*r.Frame()/max(r.target, 1)))
	}
	if s.paused {
		add(true, fmt.Sprint("Paused at frame ", s.guest.Frame()))
	}
	add(s.fast && !s.paused, "▶▶")
	add(s.loop.running(), "Looping")
	add(s.loop.from > 0 && !s.loop.running(), "Marking a loop")
	add(s.playingScript() && s.redo == nil, "Playing a script")
	add(!s.playingScript() && !s.guest.disk.saves() && len(s.guest.disk.known) > 0, "Not saving")
	add(s.recording != nil, "Recording")
	add(s.clip != nil, "GIF")
	return strings.Join(parts, " · ")
}
