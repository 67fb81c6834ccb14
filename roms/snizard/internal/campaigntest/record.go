package campaigntest

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// RecordWins writes each level's route down as its stored script. A route that does not win
// keeps its old script.
func RecordWins() error {
	var failures []error
	for _, a := range attempts() {
		if err := a.record(); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", a.name(), err))
		}
	}
	return errors.Join(failures...)
}

func (a attempt) record() error {
	layout, err := a.buildLayout()
	if err != nil {
		return err
	}
	run, err := a.newRun(layout)
	if err != nil {
		return err
	}
	h := hand{run: run, lag: func() int { return slowestLag / 2 }}
	h.follow(a.route())
	if !won(run) {
		return fmt.Errorf("the route does not win: %s", describe(run))
	}
	return os.WriteFile(a.path(".play"), encodeScript(a.level.Title, h.played), 0o644)
}

func encodeScript(title string, frames []rules.Keys) []byte {
	text := fmt.Appendf(nil, "# %s. Frame 1 is the first frame of play.\n# Not a test: it expects nothing.\nversion 1\n\n", title)
	var held rules.Keys
	for i, now := range frames {
		for _, key := range slices.Sorted(maps.Keys(keyboard)) {
			switch {
			case now&^held&keyboard[key] != 0:
				text = fmt.Appendf(text, "%d down %v\n", i+1, key)
			case held&^now&keyboard[key] != 0:
				text = fmt.Appendf(text, "%d up %v\n", i+1, key)
			}
		}
		held = now
	}
	return fmt.Appendf(text, "%d end\n", len(frames))
}
