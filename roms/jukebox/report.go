package jukebox

import (
	"fmt"
	"io"
	"strings"

	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// report writes what `check` prints about a file.
func report(w io.Writer, name string, file music.File) {
	line := func(label, value string) {
		if value != "" {
			fmt.Fprintf(w, "  %-8s %s\n", label, value)
		}
	}
	if s := file.Score; s != nil {
		fmt.Fprintf(w, "%s: score\n", name)
		line("title", s.Title)
		line("author", s.Author)
		for _, t := range s.Tunes {
			line("tune", t.Name+", "+length(s.Record(t.Name)))
		}
		for _, e := range s.Effects {
			line("effect", e.Name+", "+length(s.Record(e.Name)))
		}
		for _, warning := range s.Warnings {
			fmt.Fprintln(w, warning)
		}
		return
	}

	t := file.Tune
	fmt.Fprintf(w, "%s: %s\n", name, t.Format)
	line("title", t.Title)
	line("author", t.Author)
	line("game", t.Game)
	line("comment", t.Comment)
	line("length", length(t))
	line("clock", fmt.Sprintf("%.0f Hz, %s", t.Clock, chipName(t)))
	if frames := len(t.Frames()); frames > 0 {
		line("frames", fmt.Sprintf("%d at %.0f Hz", frames, t.FrameRate))
		line("effects", t.Effects.String())
	}
	for _, warning := range t.Warnings {
		line("warning", warning)
	}
}

func length(t *tune.Tune) string {
	if t.Loop == tune.NoLoop {
		return fmt.Sprintf("%.3f s, no loop", t.Seconds(t.Length))
	}
	return fmt.Sprintf("%.3f s, loops to %.3f s", t.Seconds(t.Length), t.Seconds(t.Loop))
}

func chipName(t *tune.Tune) string {
	if t.Model == ym2149.AY8910 {
		return "AY-3-8910"
	}
	return "YM2149"
}

// summary is the line about a tune on the screen.
func summary(t *tune.Tune) string {
	if len(t.Warnings) > 0 {
		return "Note: " + strings.Join(t.Warnings, "; ")
	}
	parts := []string{strings.TrimSuffix(t.Format, ", packed"), fmt.Sprintf("%s at %.2f MHz", chipName(t), t.Clock/1e6)}
	if t.Clock == 2e6 { // The deck leaves its periods as they are, and an ST's clock is a little faster.
		parts = append(parts, "4.6 cents sharp")
	}
	if t.Effects != 0 {
		parts = append(parts, t.Effects.String())
	}
	return strings.Join(parts, " · ")
}
