package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// An effect is what a thing does to a wizard. game.xml says which thing has which.
type effect string

const (
	kills     effect = "kills"
	drowns    effect = "drowns"
	charms    effect = "charms"
	holds     effect = "holds"
	spends    effect = "spends"
	slows     effect = "slows"
	hastens   effect = "hastens"
	carries   effect = "carries"
	sells     effect = "sells"
	ends      effect = "ends"
	flings    effect = "flings"
	catapults effect = "catapults"
	shoves    effect = "shoves"
	gives     effect = "gives-" // and a potion
)

var allEffects = []effect{
	kills, drowns, charms, holds, spends, slows, hastens, carries, sells, ends, flings, catapults, shoves,
	gives + effect(level.Speed), gives + effect(level.HighJump), gives + effect(level.SlowFall), gives + effect(level.Shield),
}

// targets are the tags of wizards that an effect can be meant for.
var targets = []string{"wizard", "snake", "snail", "player", "rival"}

// An effectTable is indexed by the type of a thing, and then by that of a wizard.
type effectTable [][][]effect

// readEffects gathers the tags of the form EFFECT:WHO.
func readEffects(g *engine.Game) (effectTable, error) {
	table := make(effectTable, len(g.Types))
	for _, thing := range g.Types[1:] {
		table[thing.ID] = make([][]effect, len(g.Types))
		for _, tag := range thing.Tags() {
			name, who, ok := strings.Cut(tag, ":")
			if !ok {
				continue
			}
			if !slices.Contains(allEffects, effect(name)) || !slices.Contains(targets, who) {
				return nil, fmt.Errorf("game.xml: %s has the tag %q; expected EFFECT:WHO, as listed at the top of the file", thing.Name, tag)
			}
			for _, t := range g.Types[1:] {
				if t.Is("wizard") && t.Is(who) {
					table[thing.ID][t.ID] = append(table[thing.ID][t.ID], effect(name))
				}
			}
		}
	}
	return table, nil
}

// has reports whether a thing has an effect on a wizard.
func (d *data) has(what effect, thing, wizard *engine.Type) bool {
	return slices.Contains(d.effects[thing.ID][wizard.ID], what)
}
