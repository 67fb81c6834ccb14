package jukebox

import (
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// summary is the line about a tune on the screen.
func summary(t *tune.Tune) string {
	if len(t.Warnings) > 0 {
		return "Note: " + strings.Join(t.Warnings, "; ")
	}
	parts := []string{strings.TrimSuffix(t.Format, ", packed"), fmt.Sprintf("%s at %.2f MHz", t.Model, t.Clock/1e6)}
	if t.Clock == 2e6 { // The deck leaves its periods as they are, and an ST's clock is a little faster.
		parts = append(parts, "4.6 cents sharp")
	}
	if t.Effects != 0 {
		parts = append(parts, t.Effects.String())
	}
	return strings.Join(parts, " · ")
}
