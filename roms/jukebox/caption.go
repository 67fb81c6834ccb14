package jukebox

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// A caption is the text about the tune that is playing.
type caption struct {
	title, author, detail, count string
	warning                      bool
}

// caption describes the current tune.
func (p *programme) caption() caption {
	name, t := p.queue.current().name, p.deck.tune
	c := caption{title: name, count: fmt.Sprintf("%d/%d", p.queue.at+1, len(p.queue.order))}
	if t != nil {
		c.title, c.author, c.detail = cmp.Or(t.Title, name), cmp.Or(t.Author, "Author unknown"), summary(t)
		c.warning = len(t.Warnings) > 0 || t.TwoChips
	}
	if subtunes := p.album.subtunes; subtunes != nil {
		if own := subtunes[p.subtune-1].Name; !strings.Contains(c.title, own) {
			c.title += ": " + own
		}
		part := fmt.Sprintf("♪%d/%d", p.subtune, len(subtunes))
		if len(p.queue.order) > 1 {
			part += "  " + c.count
		}
		c.count = part
	}
	if p.trouble != nil {
		c.author, c.detail, c.warning = "This tune cannot be played:", p.trouble.Error(), true
	}
	return c
}

func summary(t *tune.Tune) string {
	notes := t.Warnings
	if t.TwoChips {
		notes = append([]string{"an ST plays only the first of its two chips"}, notes...)
	}
	if len(notes) > 0 {
		return "Note: " + strings.Join(notes, "; ")
	}
	parts := []string{strings.TrimSuffix(t.Format, ", packed"), fmt.Sprintf("%s at %.2f MHz", t.Model, t.Clock/1e6)}
	if t.Stereo.IsStereo() {
		parts = append(parts, "stereo, played in mono")
	}
	if t.Effects != 0 {
		parts = append(parts, t.Effects.String())
	}
	return strings.Join(parts, " · ")
}
