package music

import (
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// Describe returns what the check command prints about a file with a name.
func (f File) Describe(name string) string {
	w := new(strings.Builder)
	line := func(label, value string) {
		if value != "" {
			fmt.Fprintf(w, "  %-8s %s\n", label, value)
		}
	}
	if s := f.Score; s != nil {
		fmt.Fprintf(w, "%s: score\n", name)
		line("title", s.Title)
		line("author", s.Author)
		for _, t := range s.Tunes {
			line("tune", t.Name+", "+length(t.timing()))
		}
		for _, e := range s.Effects {
			line("effect", e.Name+", "+length(e.timing()))
		}
		for _, warning := range s.Warnings {
			fmt.Fprintln(w, warning)
		}
		return w.String()
	}

	t := f.Tune
	fmt.Fprintf(w, "%s: %s\n", name, t.Format)
	line("title", t.Title)
	line("author", t.Author)
	line("game", t.Game)
	line("comment", t.Comment)
	line("length", length(t.Info))
	line("clock", fmt.Sprintf("%.0f Hz, %s", t.Clock, t.Model))
	if t.TwoChips {
		line("chips", "two")
	}
	if t.Stereo.IsStereo() {
		line("sound", "stereo")
	}
	if frames := len(t.Frames()); frames > 0 {
		line("frames", fmt.Sprintf("%d at %.0f Hz", frames, t.FrameRate))
		line("effects", t.Effects.String())
	}
	for _, warning := range t.Warnings {
		line("warning", warning)
	}
	return w.String()
}

func length(t tune.Info) string {
	if t.Loop == tune.NoLoop {
		return fmt.Sprintf("%.3f s, no loop", t.Seconds(t.Length))
	}
	return fmt.Sprintf("%.3f s, loops to %.3f s", t.Seconds(t.Length), t.Seconds(t.Loop))
}
