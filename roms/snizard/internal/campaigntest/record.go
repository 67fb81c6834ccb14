package campaigntest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// Options say what [Retake] does beside storing a level's win.
type Options struct {
	Difficulty level.Difficulty // The attempt that is told and drawn has this one.
	Tell       io.Writer        // If it is set, it is told what happens.
	Pictures   string           // If it is set, this folder gets an overview of each attempt.
	Check      bool             // This applies the tests' checks too.
}

// ReadCampaigns reads the campaigns under roms/snizard from the disk, so that a change needs no
// compiling. If some IDs are given, it reads only those levels, and leaves the others nil.
func ReadCampaigns(folder string, ids ...string) ([]level.Campaign, error) {
	campaigns, unread := level.Campaigns(), slices.Clone(ids)
	for i := range campaigns {
		c := &campaigns[i]
		dir := filepath.Join(folder, "internal", "level", "campaigns", c.Name)
		order, err := os.ReadFile(filepath.Join(dir, "order.txt"))
		if err != nil {
			return nil, err
		}
		names := strings.Fields(string(order))
		c.Levels = make([]*level.Level, len(names))
		for place, name := range names {
			id := c.Name + "/" + name
			if len(ids) > 0 && !slices.Contains(ids, id) {
				continue
			}
			unread = slices.DeleteFunc(unread, func(other string) bool { return other == id })
			c.Levels[place], err = readLevel(filepath.Join(dir, name+".json"), id)
			if err != nil {
				return nil, err
			}
		}
	}
	if len(unread) > 0 {
		return nil, fmt.Errorf("no campaign's order.txt lists %s; a level is named like snakes/1", unread[0])
	}
	return campaigns, nil
}

// readLevel also writes the file again in the one form that the tests ask for.
func readLevel(file, id string) (*level.Level, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	l, err := level.Parse(file, data)
	if err != nil {
		return nil, err
	}
	l.ID = id
	if bytes.Equal(data, l.Encode()) {
		return l, nil
	}
	return l, os.WriteFile(file, l.Encode(), 0o644)
}

// Retake plays each level's first solution, and stores its layout and its script. One that
// does not win keeps what was stored.
func Retake(folder string, campaigns []level.Campaign, o Options) error {
	var failures []error
	for _, c := range campaigns {
		for place, l := range c.Levels {
			if l == nil {
				continue
			}
			attempts, err := attemptsAt(folder, c, l, place)
			failures = append(failures, err)
			for _, a := range attempts {
				if err := a.retake(o); err != nil {
					failures = append(failures, fmt.Errorf("%s: %w", a.name(), err))
				}
			}
		}
	}
	return errors.Join(failures...)
}

func (a attempt) retake(o Options) error {
	if o.Tell != nil {
		if err := a.on(o.Difficulty).show(o); err != nil {
			return err
		}
	}
	h, err := a.solve(a.ways()[0])
	if err != nil {
		return err
	}
	errs := []error{
		os.WriteFile(a.path(".json"), encodeLayout(a.layout()), 0o644),
		os.WriteFile(a.path(".play"), encodeScript(a.level.Title, h.played), 0o644),
	}
	for _, c := range checks {
		if !o.Check {
			break
		}
		if err := c.test(a, h.played); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", c.name, err))
		}
	}
	return errors.Join(errs...)
}

func encodeLayout(rows []level.Row) []byte {
	lines := make([]string, len(rows))
	for i, r := range rows {
		facing := ""
		if r.Facing == level.Left {
			facing = `, "facing": 1`
		}
		lines[i] = fmt.Sprintf(`    {"object": %q, "x": %d, "y": %d, "length": %d%s}`, r.Object, r.X, r.Y, r.Length, facing)
	}
	return []byte("{\n  \"rows\": [\n" + strings.Join(lines, ",\n") + "\n  ]\n}\n")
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
