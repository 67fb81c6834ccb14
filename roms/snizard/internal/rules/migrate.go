package rules

import (
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// Version 1 kept a wizard's jump and a minion's patrol beside their entities. An entity's
// Health stood for its pose or for being stuck, and Climbing also stood for Pinned.
type savedRunVersion1 struct {
	savedRun
	Beats []struct {
		Cell  engine.Vec
		Tiles int32
	}
}

func migrateVersion1(body []byte) ([]byte, error) {
	sv, err := unpack[savedRunVersion1](body)
	if err != nil {
		return nil, err
	}
	const icy, sticky, rival, casting, beaten, stuck, patrol = 0, 1, 2, 3, 4, 5, 6
	sv.World.Variables = []string{"icy", "sticky", "rival", "casting", "beaten", "stuck", "patrol"}
	const run, jump = 0, 2 // These are their places among a wizard's behaviours.

	for i := range sv.World.Scene.Entities {
		e := &sv.World.Scene.Entities[i]
		if i < len(sv.Wizards) {
			numbers := sv.Wizards[i].Numbers
			has := func(name string) int32 { return oneIf(slices.Contains(sv.Wizards[i].Flags, name)) }
			e.Variables[icy], e.Variables[sticky], e.Variables[rival] = has("slippery"), has("slowed"), oneIf(i > 0)
			e.Variables[casting], e.Variables[beaten] = oneIf(e.Health == 2), oneIf(e.Health == 3)
			e.Memory[run][0] = int(has("skidding"))
			e.Memory[jump] = [3]int{numbers["footing"], numbers["wish"], int(has("rising"))}
			e.Thrown = numbers["thrown"] * int(1-has("beaten"))
			e.Pinned = e.Climbing && (has("beaten") == 1 || numbers["gliding"] > 0)
		} else {
			e.Variables[stuck], e.Pinned = oneIf(e.Health == 2), e.Climbing
		}
		e.Health, e.Climbing = 1, e.Climbing && !e.Pinned
		for _, beat := range sv.Beats {
			if beat.Cell == (engine.Vec{e.Home[x] / tile, e.Home[y] / tile}) {
				e.Variables[patrol] = beat.Tiles // Only a minion heeds it.
			}
		}
	}
	return pack(&sv.savedRun), nil
}
