package rules

import (
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// Version 1 kept a wizard's jump and a minion's patrol beside their entities. An entity's
// Health stood for its pose or for being stuck, and Climbing also stood for Pinned.
type savedRunVersion1 struct {
	savedRun
	Wizards []wizardVersion1
	Beats   []struct {
		Cell  engine.Vec
		Tiles int32
	}
}

type wizardVersion1 struct {
	wizardState
	Safe    [2]engine.Vec
	Flags   []string
	Numbers struct {
		timers
		Lives, TouchedAt, Deaf, Gliding, Footing, Wish, Thrown int
		Gait, ToX, ToY, TakeOff, Aim, Cost, RouteFrames        int
	}
}

func (z wizardVersion1) has(flag string) bool { return slices.Contains(z.Flags, flag) }

func (z wizardVersion1) migrated() wizardState {
	s, n := z.wizardState, z.Numbers
	s.timers = n.timers
	s.Beaten, s.SafeSpots, s.SpareLives = z.has("beaten"), z.Safe, n.Lives
	s.TouchedAt, s.CharmProof, s.GlideLeft = n.TouchedAt, n.Deaf, n.Gliding
	s.Route = route{Begun: z.has("begun"), Aloft: z.has("aloft"), Stuck: z.has("stuck"), Frames: n.RouteFrames}
	s.Route.move = move{gait(n.Gait), engine.Vec{n.ToX, n.ToY}, n.TakeOff, n.Aim, z.has("boards"), n.Cost}
	return s
}

func migrateVersion1(body []byte) ([]byte, error) {
	old, err := unpack[savedRunVersion1](body)
	if err != nil {
		return nil, err
	}
	sv := &old.savedRun
	sv.World.Variables = []string{"icy", "sticky", "rival", "casting", "beaten", "stuck", "patrol"}
	const icy, sticky, rival, casting, beaten, stuck, patrol = 0, 1, 2, 3, 4, 5, 6
	const run, jump = 0, 2 // These are their places among a wizard's behaviours.

	for i := range sv.World.Scene.Entities {
		e := &sv.World.Scene.Entities[i]
		if i < len(old.Wizards) {
			z := old.Wizards[i]
			sv.Wizards = append(sv.Wizards, z.migrated())
			e.SetFlag(icy, z.has("slippery"))
			e.SetFlag(sticky, z.has("slowed"))
			e.SetFlag(rival, i > 0)
			e.SetFlag(casting, e.Health == 2)
			e.SetFlag(beaten, e.Health == 3)
			e.Memory[run][0] = engine.Truth(z.has("skidding"))
			e.Memory[jump] = [3]int{z.Numbers.Footing, z.Numbers.Wish, engine.Truth(z.has("rising"))}
			e.Thrown = z.Numbers.Thrown * engine.Truth(!z.has("beaten"))
			e.Pinned = e.Climbing && (z.has("beaten") || z.Numbers.Gliding > 0)
		} else {
			e.SetFlag(stuck, e.Health == 2)
			e.Pinned = e.Climbing
		}
		e.Health, e.Climbing = 1, e.Climbing && !e.Pinned
		for _, beat := range old.Beats {
			if beat.Cell == engine.CellOf(e.Home) {
				e.Variables[patrol] = beat.Tiles // Only a minion heeds it.
			}
		}
	}
	return pack(sv), nil
}
