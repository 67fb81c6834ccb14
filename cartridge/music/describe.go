package music

import (
	"errors"
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// Describe returns what the check command prints about a file with a name.
// It plays each piece of an SNDH file through, and the error tells of those that fail.
func (f File) Describe(name string) (string, error) {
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
		return w.String(), nil
	}

	t := f.Tune
	fmt.Fprintf(w, "%s: %s\n", name, t.Format)
	line("title", t.Title)
	line("author", t.Author)
	line("game", t.Game)
	line("comment", t.Comment)
	if t.Subtunes == nil {
		line("length", lengthOf(t))
	}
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
	var problems []error
	for i := range max(len(t.Subtunes), 1) {
		piece, err := t.Subtune(i + 1)
		if err == nil {
			err = piece.Check()
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", name, err))
			continue
		}
		if t.Subtunes != nil {
			line("tune", strings.TrimSpace(fmt.Sprint(i+1, " ", t.Subtunes[i].Name))+", "+lengthOf(piece))
		}
		for _, warning := range piece.Warnings {
			line("warning", warning)
		}
	}
	return w.String(), errors.Join(problems...)
}

// lengthOf does not deny a loop to an SNDH tune, whose file never tells of one.
func lengthOf(t *tune.Tune) string {
	if strings.HasPrefix(t.Format, "SNDH") {
		return strings.TrimSuffix(length(t.Info), ", no loop")
	}
	return length(t.Info)
}

func length(t tune.Info) string {
	if t.Loop == tune.NoLoop {
		return fmt.Sprintf("%.3f s, no loop", t.Seconds(t.Length))
	}
	return fmt.Sprintf("%.3f s, loops to %.3f s", t.Seconds(t.Length), t.Seconds(t.Loop))
}
